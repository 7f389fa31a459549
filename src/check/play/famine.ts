import { callText } from "../calls/caller.ts";
import { broken, type Finding, holds, unchecked, type Verdict } from "../verdict.ts";
import { mentions } from "./figures.ts";
import type { Game, Outcome, Year } from "./game.ts";
import { BUSHELS_A_PERSON, type Player, quietYear } from "./player.ts";

const REVOLT = "The game ends when more than 45% of the people starve in a year, and only then.";
/**
 * A plague can leave so few mouths that nobody starves, and a report need not mention it. A correct game is
 * saved that way this many times in a row with a chance of 0.15 ** 8, or 2.6e-7.
 */
const GAMES_TO_RULE_OUT_PLAGUE = 8;

interface Famine {
  readonly result: "ends" | "goes on" | "unclear" | "fails";
  readonly year: Year;
  readonly game: Game;
}

const RESULTS: Partial<Record<Outcome, Famine["result"]>> = { ended: "ends", taken: "goes on", failed: "fails" };

/** What a solution does when so many starve in its first year. */
async function famine(player: Player, starved: number): Promise<Famine> {
  const { people } = player.city;
  const seen: Famine[] = [];
  for (;;) {
    const game = await player.newGame();
    const year = await game.playYear(quietYear(people - starved));
    const result = RESULTS[year.outcome] ?? "unclear";
    seen.push({ result, year, game });
    const times = seen.filter((one) => one.result === result).length;
    const noPlague = year.after.starved === starved && year.after.people === people - starved;
    if (result === "goes on" ? times === GAMES_TO_RULE_OUT_PLAGUE || (noPlague && times > 1) : times > 1) return { result, year, game };
  }
}

export async function checkRevolt(player: Player): Promise<Verdict> {
  const { people } = player.city;
  const { wrongCalls, where, broken: already } = player.known;
  const most = Math.floor(0.45 * people);
  const third = Math.floor(0.35 * people);
  let cause: string | undefined;
  for (const starved of [third, most, most + 1, people]) {
    const food = BUSHELS_A_PERSON * (people - starved);
    const mustEnd = starved > most;
    const { result, year, game } = await famine(player, starved);
    if (result === (mustEnd ? "ends" : "goes on")) continue;
    if (result === "unclear") return unchecked("What follows a famine could not be read. End the program after an uprising.");
    const { trouble } = game.turn;
    const calls = { uprising: [people, starved], starvationDeaths: [people, food] };
    const repeats =
      Object.entries(calls).find(([name, input]) => wrongCalls.has(callText(name, input)))?.[0] ??
      (trouble && player.blamesCalculation(trouble) ? trouble.method : undefined) ??
      (result === "goes on" && year.after.starved !== starved && already.has("plagueDeaths") ? "plagueDeaths" : undefined);
    cause ??= repeats;
    if (repeats) continue;
    const hint = starved === third ? " (are the dead taken from the population before the two are compared?)" : "";
    return broken({
      rule: REVOLT,
      shownBy: `${year.shownBy}, so that ${starved} of ${people} starve`,
      expected: mustEnd ? "the end of the game" : "a second year",
      got: trouble ? `neither: it ${trouble.what}` : mustEnd ? "a second year" : `the end of the game${hint}`,
      where: trouble?.where ?? where("playGame"),
    });
  }
  if (cause) return unchecked(`The game repeats the fault in ${cause}. Fix that first.`);
  return holds(`The game went on when ${most} of ${people} starved, and ended when ${most + 1} did.`);
}

/** Enough that a plague in every one, which hides a famine, is rare. */
const GAMES_FOR_ARRIVALS = 8;

/** A famine in year 2, so that a count left over from a good year shows too; or else in year 1. */
async function hungryYear(player: Player, afterGoodYear: boolean): Promise<{ year: Year; fed: number } | undefined> {
  const game = await player.newGame();
  let people: number | undefined = player.city.people;
  if (afterGoodYear) {
    const good = await player.ordinaryYear(game, quietYear(people, { sell: 200 }));
    people = good.outcome === "taken" ? good.after.people : undefined;
  }
  if (people === undefined) return undefined;
  const fed = Math.floor(0.9 * people);
  const year = await player.ordinaryYear(game, quietYear(fed));
  return year.outcome === "taken" ? { year, fed } : undefined;
}

export async function checkArrivals(player: Player): Promise<Verdict> {
  const findings: Finding[] = [];
  for (let games = 0; games < GAMES_FOR_ARRIVALS; games++) {
    const hungry = (await hungryYear(player, true)) ?? (await hungryYear(player, false));
    if (!hungry) continue;
    const { year, fed } = hungry;
    const { people, arrived = 0, starved = 0 } = year.after;
    const finding = { rule: "Nobody comes to the city in a year when people starve.", shownBy: year.shownBy, where: player.known.where("playGame") };
    const grew = people !== undefined && people > fed && !mentions(year.text, fed);
    if (arrived > 0 && (starved > 0 || people === fed + arrived))
      findings.push({ ...finding, expected: "0 newcomers", got: `a report of ${arrived}` });
    else if (grew && !player.known.broken.has("starvationDeaths"))
      findings.push({ ...finding, expected: `a population of ${fed}, as many as were fed`, got: String(people) });
    else if (people === fed || (starved > 0 && year.after.arrived === 0)) return holds("Nobody came in a year when a tenth of the people starved.");
    if (findings[0] && findings.length > 1) return broken(findings[0]);
  }
  return unchecked('No report after a famine gave the population or the newcomers. Word it like "The population is now 90".');
}
