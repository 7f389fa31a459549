import type { Edition } from "../../engine/edition.ts";
import { HAMMURABI_SCREEN } from "./hammurabi/screen.tsx";
import { HURKLE_SCREEN } from "./hurkle/screen.tsx";
import { SCRAP_SCREEN } from "./scrap/screen.tsx";
import type { Screen } from "./screen.ts";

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
