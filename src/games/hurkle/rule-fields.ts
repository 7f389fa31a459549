import type { RuleFields } from "../../engine/fields.ts";
import { editionOf } from "./editions.ts";
import type { HurkleRules } from "./rules.ts";

export const HURKLE_FIELDS: RuleFields<HurkleRules> = {
  fields: ({ ground }) => [
    {
      type: "number",
      name: "places",
      label: ground === "line" ? "Places" : "Places along a side",
      summary: ground === "line" ? "The places on the line." : "The places along a side of the grid.",
      min: 2,
      // Larger boards fit neither a terminal nor a phone.
      max: ground === "line" ? 100 : 20,
    },
    { type: "number", name: "guesses", label: "Guesses", summary: "The guesses in a game.", min: 1, max: 20 },
  ],
  contradiction({ ground, places, guesses }) {
    const all = ground === "line" ? places : places * places;
    return guesses > all
      ? `"guesses" is ${guesses}, but there are only ${all} places to try. Lower it to ${all}, or raise "places".`
      : null;
  },
  edition: editionOf,
};
