import { expect, test } from "vitest";
import { weighSteps } from "../../../coach/weigh.ts";
import { playOut } from "../../../engine/bots.ts";
import { YOU } from "../../../engine/player.ts";
import { pick, Random } from "../../../engine/random.ts";
import { editionOf, HAMMURABI, HAMMURABI_1978 } from "../editions.ts";
import { HAMMURABI_FIELDS } from "../rule-fields.ts";
import { Grid } from "./solver/grid.ts";
import { solve } from "./solver/solver.ts";
import { packTable } from "./solver/table.ts";

/** Each field keeps the base's value or, one time in three, goes to a limit or anywhere between. */
function scrambled(base, fields, random) {
  const entries = fields.map(({ type, name, min, max, fields: inner }) => {
    if (type === "group") return [name, scrambled(base[name], inner, random)];
    return [
      name,
      random.chance(33) ? pick([min, max, random.between(min, max)], random.fraction()) : base[name],
    ];
  });
  return { ...base, ...Object.fromEntries(entries) };
}

function randomEdition(seed) {
  const random = new Random(seed);
  const base = seed % 2 ? HAMMURABI : HAMMURABI_1978;
  for (;;) {
    const fields = HAMMURABI_FIELDS.fields(base.parameters);
    const parameters = { ...scrambled(base.parameters, fields, random), years: random.between(1, 3) };
    if (!HAMMURABI_FIELDS.contradiction(parameters))
      return editionOf({ rules: "random", rulesVersion: 1, parameters });
  }
}

test.each(Array.from({ length: 12 }, (_, seed) => seed))(
  "the coach plays and speaks sense under random rules %i",
  async (seed) => {
    const edition = randomEdition(seed);
    const rules = JSON.stringify(edition.parameters);
    const coach = await edition.loadCoach(async () =>
      packTable(solve(edition, new Grid(edition.parameters, 5), 20)),
    );
    expect(coach.tolerance, rules).toBeLessThanOrEqual(0.1);
    const advised = (view, prompt) => coach.best(view, prompt).action;
    for (const bot of [advised, edition.bots.steward, edition.bots.random]) {
      for (const step of weighSteps(playOut(edition, "any", bot), coach)) {
        if (bot === advised)
          expect(edition.voice.warning(step.view, step.prompt, step.action), rules).toBeNull();
        const words = [
          ...coach.explain(step.view, step.prompt, coach.best(step.view, step.prompt)),
          ...(step.cost > coach.tolerance
            ? [coach.why(step, YOU), coach.ruleOfThumb(step.kind, [step], YOU)]
            : []),
          ...(Math.abs(step.luck) > 0.01 ? [coach.describeLuck(step, step.luck, YOU)] : []),
        ];
        expect(step.before, rules).toBeLessThan(4.001);
        const worth = coach.worth(step.view, step.prompt, step.action);
        expect(worth - step.before, rules).toBeLessThanOrEqual(coach.tolerance);
        for (const sentence of words)
          expect(sentence, rules).not.toMatch(/^$|NaN|undefined|Infinity|-\d|\d\.\d{3}|\d{4}/);
      }
    }
  },
);
