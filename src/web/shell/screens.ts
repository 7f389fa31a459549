import type { Edition } from "../../engine/edition.ts";
import { HAMMURABI_SCREEN } from "../../games/hammurabi/screen/screen.tsx";
import { HURKLE_SCREEN } from "../../games/hurkle/screen/screen.tsx";
import { SCRAP_SCREEN } from "../../games/scrap/screen/screen.tsx";
import type { Screen } from "../parts/screen.ts";

/** A new game's screen is added here. */
const SCREENS: Readonly<Record<string, Screen>> = {
  hammurabi: HAMMURABI_SCREEN,
  scrap: SCRAP_SCREEN,
  hurkle: HURKLE_SCREEN,
};

export function screenOf({ game }: Edition): Screen {
  const screen = SCREENS[game];
  if (!screen) throw new Error(`There is no screen for ${game}.`);
  return screen;
}
