import { callText } from "../calls/caller.ts";
import { broken, type Finding, holds, unchecked, type Verdict } from "../verdict.ts";
import { mentions } from "./figures.ts";
import type { Game, Outcome, Year } from "./game.ts";
import { BUSHELS_A_PERSON, type Player, quietYear } from "./player.ts";

const REVOLT = "The game ends when more than 45% of the people starve in a year, and only then.";
/** A plague can leave so few mouths that nobody starves, so a famine may take several games to bring about. */
const MOST_GAMES = 8;

interface Famine {
  /** "spared" when it goes on, but no report shows that the people did starve. */
  readonly result: "ends" | "goes on" | "spared" | "unclear" | "fails";
  readonly year: Year;
  readonly game: Game;
}

const RESULTS: Partial<Record<Outcome, Famine["result"]>> = {
  ended: "ends",
  taken: "goes on",
  failed: "fails",
};

/** What a solution does when so many starve in its first year. */
async function famine(player: Player, starved: number): Promise<Famine> {
  const { people } = player.city;
  const seen: Famine["result"][] = [];
  for (let games = 1; ; games++) {
    const game = await player.newGame();
    const year = await game.playYear(quietYear(people - starved));
    const { after } = year;
    const result = RESULTS[year.outcome] ?? "unclear";
    const spared =
      result === "goes on" &&
      (after.starved === undefined ? after.people !== people - starved : after.starved < starved);
    if (spared && games >= MOST_GAMES) return { result: "spared", year, game };
    if (spared) continue;
    if (seen.includes(result)) return { result, year, game };
    seen.push(result);
  }
}

export async function checkRevolt(player: Player): Promise<Verdict> {
  const { people } = player.city;
  const { wrongCalls, where } = player.known;
  const most = Math.floor(0.45 * people);
  const third = Math.floor(0.35 * people);
  let cause: string | undefined;
  for (const starved of [third, most, most + 1, people]) {
    const food = BUSHELS_A_PERSON * (people - starved);
    const mustEnd = starved > most;
    const { result, year, game } = await famine(player, starved);
    if (mustEnd ? result === "ends" : result === "goes on" || result === "spared") continue;
    // Where the last have died before the planting, it is right to refuse any.
    if (result === "unclear" && starved === people) continue;
    if (result === "unclear" || result === "spared")
      return unchecked(
        "What follows a famine could not be read. Report how many starved, and end the program after an uprising.",
      );
    const { trouble } = game.turn;
    const calls = { uprising: [people, starved], starvationDeaths: [people, food] };
    const repeats =
      Object.entries(calls).find(([name, input]) => wrongCalls.has(callText(name, input)))?.[0] ??
      (trouble && player.calculationBehind(trouble));
    cause ??= repeats;
    if (repeats) continue;
    const hint =
      starved === third ? " (are the dead taken from the population before the two are compared?)" : "";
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

/** A famine in year 2, so that a count left over from a good year shows too; or else in year 1. */
async function hungryYear(
  player: Player,
  afterGoodYear: boolean,
): Promise<{ year: Year; fed: number } | undefined> {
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
  for (let games = 0; games < MOST_GAMES; games++) {
    const hungry = (await hungryYear(player, true)) ?? (await hungryYear(player, false));
    if (!hungry) continue;
    const { year, fed } = hungry;
    const { people, arrived = 0, starved = 0 } = year.after;
    const finding = {
      rule: "Nobody comes to the city in a year when people starve.",
      shownBy: year.shownBy,
      where: player.known.where("playGame"),
    };
    const grew = people !== undefined && people > fed && !mentions(year.text, fed);
    if (arrived > 0 && (starved > 0 || people === fed + arrived))
      findings.push({ ...finding, expected: "0 newcomers", got: `a report of ${arrived}` });
    else if (grew && !player.known.broken.has("starvationDeaths"))
      findings.push({
        ...finding,
        expected: `a population of ${fed}, as many as were fed`,
        got: String(people),
      });
    else if (people === fed || (starved > 0 && year.after.arrived === 0))
      return holds("Nobody came in a year when a tenth of the people starved.");
    if (findings[0] && findings.length > 1) return broken(findings[0]);
  }
  return unchecked(
    'No report after a famine gave the population or the newcomers. Word it like "The population is now 90".',
  );
}
