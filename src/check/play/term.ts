import { count } from "../../engine/wording.ts";
import { isHang } from "../java/bridge.ts";
import { broken, holds, unchecked, type Verdict } from "../verdict.ts";
import { unreadIn } from "./figures.ts";
import type { Year } from "./game.ts";
import { BUSHELS_A_PERSON, type Player, SEED_AN_ACRE } from "./player.ts";
import { sentencesOf, withoutNumbers } from "./questions.ts";

const TERM = 10;
const RULE = "The game lasts ten years, and ends with a final summary.";
const MOST_GAMES = 8;
/** The sales allow for a solution that pays less for land than it shows, or charges double for seed. */
const LOW_PRICE = 16;

/** Feeds everyone, selling land as needed, for ten years or until the game ends. Undefined if it cannot. */
export async function reign(player: Player): Promise<Year[] | undefined> {
  const game = await player.newGame();
  const years: Year[] = [];
  let { people, grain, acres } = player.city;
  while (years.length < TERM) {
    const feed = BUSHELS_A_PERSON * people;
    const field = Math.min(400, 4 * people, Math.floor(acres / 2));
    const price = Math.min(LOW_PRICE, game.figures.price ?? LOW_PRICE);
    const sell = Math.max(0, Math.ceil((feed + 2 * SEED_AN_ACRE * field + 1 - grain) / price));
    const plant = Math.min(field, acres - sell);
    if (!(plant > 0)) return undefined;
    const year = await player.ordinaryYear(game, { buy: 0, sell, feed, plant });
    years.push(year);
    const { after } = year;
    // If anyone starved, or more than a plague's half seem gone, then the population has been misread.
    if (year.outcome === "ended") return after.starved && years.length < TERM ? undefined : years;
    if (year.outcome !== "taken" || after.people === undefined || after.people < people / 2 - 1)
      return undefined;
    people = after.people;
    grain = after.grain ?? 0;
    acres -= sell;
  }
  return years;
}

function hasSummary(years: readonly Year[]): boolean {
  const [last = [], ...earlier] = years.toReversed().map(({ text }) => sentencesOf(withoutNumbers(text)));
  const usual = new Set(earlier.flat());
  return last.some((sentence) => !usual.has(sentence));
}

function crash(player: Player): Verdict | undefined {
  const { mishaps, known } = player;
  const hangs = mishaps.filter(({ trouble }) => isHang(trouble));
  const mishap = mishaps.find(({ trouble }) => !isHang(trouble)) ?? hangs[1];
  if (!mishap) return undefined;
  const { trouble, shownBy } = mishap;
  const blamed = player.calculationBehind(trouble);
  if (blamed) return unchecked(`The game fails in ${blamed}. Fix that first.`);
  const where = trouble.where ?? known.where("playGame");
  return broken({
    rule: RULE,
    shownBy,
    expected: "the game to go on",
    got: `a failure: it ${trouble.what}`,
    where,
  });
}

function whyUnsettled({ known, openingText }: Player, [fault]: readonly string[]): string {
  if (fault)
    return `Games ended in different ways, though everyone was fed: one came to ${fault}. Let only an uprising or the tenth year end it.`;
  const advice = known.broken.has("trading")
    ? "That takes selling land, so fix trading first."
    : (unreadIn(openingText, ["people", "grain"]) ??
      "Report the population each year, and take every possible answer.");
  return `No game could be played to its end. ${advice}`;
}

export async function checkTerm(player: Player): Promise<Verdict> {
  const faults: string[] = [];
  for (let games = 0; games < MOST_GAMES && !crash(player); games++) {
    const years = await reign(player);
    if (!years) continue;
    let got = `the end after ${count(years.length, "year")}`;
    if (years.at(-1)?.outcome !== "ended") got = "the questions of an eleventh year";
    else if (years.length === TERM && hasSummary(years))
      return holds("It ended after ten years, with a summary.");
    else if (years.length === TERM) got = "ten years and no summary";
    // An end that comes at a different time in each game is an uprising, and no matter of counting.
    if (faults.filter((fault) => fault === got).length === 2) {
      const shownBy = "Feeding everyone each year, and selling land to do so";
      return broken({
        rule: RULE,
        shownBy,
        expected: "ten years and a summary",
        got,
        where: player.known.where("playGame"),
      });
    }
    faults.push(got);
  }
  return crash(player) ?? unchecked(whyUnsettled(player, faults));
}
