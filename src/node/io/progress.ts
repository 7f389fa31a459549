import { grouped } from "../../engine/wording.ts";
import { lookOf } from "./screen.ts";

const REDRAW_MS = 200;

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** One line on standard error that is redrawn in place. It shows only on a terminal that can do that. */
export class Progress {
  /** Only the command turns this on: a library leaves its caller's standard error alone. */
  static enabled = false;
  private readonly began: number;
  private drawnAt = performance.now();
  private drawn = false;

  /** `began` is when the work did, by `performance.now()`. */
  constructor(began: number = performance.now()) {
    this.began = began;
  }

  update(done: number, total: number, things = "games"): void {
    this.show(done / total, `${grouped(done)} of ${grouped(total)} ${things}`);
  }

  /** `share` is from 0 to 1. */
  show(share: number, note: string): void {
    const now = performance.now();
    if (now - this.drawnAt < REDRAW_MS || share <= 0) return;
    this.drawnAt = now;
    const left = duration((((now - this.began) / 1000) * (1 - share)) / share);
    this.draw(`${Math.floor(100 * share)}%, about ${left} left (${note})`);
  }

  /** For work whose size is not known. */
  note(text: string): void {
    const now = performance.now();
    if (now - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = now;
    this.draw(text);
  }

  clear(): void {
    if (this.drawn) this.draw("");
  }

  private draw(text: string): void {
    const { stderr } = process;
    if (!Progress.enabled || !stderr.isTTY || process.env.TERM === "dumb") return;
    this.drawn = true;
    stderr.cursorTo(0);
    stderr.write(text.slice(0, lookOf(stderr).width));
    stderr.clearLine(1);
  }
}
