import { existsSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import type { Match } from "../../engine/match.ts";
import { LARGEST_SAVE, writeSave } from "../../engine/save.ts";
import { makeFolder, readCapped, writeWhole } from "./disk.ts";
import { withLock } from "./lock.ts";
import { firstFree, type Place, type Places } from "./places.ts";

/** Keeps one game's save up to date, and never writes over what another terminal wrote. */
export class Keeper {
  place: Place;
  private readonly places: Places;
  /** The file as this game last read or wrote it. */
  private known: Buffer | null;

  constructor(places: Places, place: Place, known: Buffer | null = null) {
    this.places = places;
    this.place = place;
    this.known = known;
  }

  /** False, with nothing written, when the file is no longer this game's. */
  keep(match: Match): boolean {
    const text = writeSave(match);
    if (Buffer.byteLength(text) > LARGEST_SAVE)
      throw new Error("it has grown past the 1 MB that a save may be");
    const { playing, finished } = this.place;
    makeFolder(dirname(playing));
    return withLock(playing, () => {
      const current = [finished, playing].find((path) => existsSync(path));
      if (current !== undefined && !this.known?.equals(readCapped(current))) return false;
      writeWhole(playing, text);
      this.known = Buffer.from(text);
      if (match.outcome && finished !== playing) {
        makeFolder(dirname(finished));
        renameSync(playing, finished);
      }
      return true;
    });
  }

  /** Leaves the file to the other terminal, and takes a free place. */
  moveOn(): void {
    this.place = this.places(firstFree(this.places));
    this.known = null;
  }
}
