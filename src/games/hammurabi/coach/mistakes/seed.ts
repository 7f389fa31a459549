import type { Player } from "../../../../engine/player.ts";
import { grouped } from "../../../../engine/wording.ts";
import { seedFor } from "../../formulas.ts";
import { acres, bushels } from "../../units.ts";
import { gainAnAcre, meanYield } from "../solver/dice.ts";
import type { Comparison, Mistake } from "./mistake.ts";
import { chancesOfVerdict, lostCrop } from "./phrases.ts";

const plantings = ({ made }: Comparison, { they, their }: Player): string =>
  `${they} planted ${grouped(made.planted)} of ${their} ${acres(made.acres)}`;

const lastPlanting: Mistake = {
  kind: "seed",
  fits: ({ rules, city }) => city.year === rules.years,
  why: (comparison, player) =>
    `The last harvest comes too late to buy land with, and ${comparison.rules.style === "standard" ? "grain left unsown" : "a fuller store"} draws newcomers to share it. ${chancesOfVerdict(comparison, player)}`,
  advice: ({ rules }) =>
    rules.style === "standard"
      ? "In the last year sow any spare grain: left in store, it only draws newcomers."
      : "In the last year plant nothing: the harvest only draws newcomers.",
  example: plantings,
};

const bareFields: Mistake = {
  kind: "seed",
  fits: ({ made, best }) => made.planted < best.planted,
  why: (comparison) =>
    gainAnAcre(comparison.rules) > 0
      ? lostCrop(comparison)
      : `Only a good harvest can help now, and best play stakes ${bushels(seedFor(comparison.rules, comparison.best.planted))} of seed on one.`,
  advice: ({ rules }) => `Plant all that you can: an acre yields ${bushels(meanYield(rules))} on average.`,
  example: plantings,
};

const plantedTooMuch: Mistake = {
  kind: "seed",
  fits: () => true,
  why: ({ rules, made, best }) =>
    seedFor(rules, made.planted) > made.planted
      ? `Planting ${acres(made.planted - best.planted)} more takes ${bushels(seedFor(rules, made.planted) - seedFor(rules, best.planted))} of seed, and the worst harvest returns only 1 an acre. Here that risk outweighs what a good one would add.`
      : `The harvest of ${acres(made.planted - best.planted)} more draws more newcomers, and leaves fewer acres for each person.`,
  advice: () => "When you have just enough for the verdict, do not stake it on one more harvest.",
  example: plantings,
};

export const SEED_MISTAKES: readonly Mistake[] = [lastPlanting, bareFields, plantedTooMuch];
