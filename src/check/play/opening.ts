import { listed } from "../../engine/wording.ts";
import { broken, holds, unchecked, type Verdict } from "../verdict.ts";
import { figuresIn, mentions } from "./figures.ts";
import { type City, OPENING, type Player } from "./player.ts";

const RULE = "The first report shows 100 people, 2800 bushels, 1000 acres and land at 19.";
/** A first price that is drawn at random is 19 in one game of seven. */
const GAMES = 3;
const NAMES = Object.keys(OPENING) as (keyof City)[];

const worded = (name: keyof City, figure: number | undefined): string =>
  ({
    people: `${figure} people`,
    grain: `${figure} bushels`,
    acres: `${figure} acres`,
    price: `land at ${figure}`,
  })[name];

function judge(player: Player): Verdict {
  const { openingText } = player;
  const figures = figuresIn(openingText);
  const finding = { rule: RULE, shownBy: "Starting the game", where: player.known.where("playGame") };
  const missing = NAMES.filter((name) => !mentions(openingText, OPENING[name]));
  const wrong = missing.filter((name) => figures[name] !== undefined);
  const right = (names: readonly (keyof City)[]): string =>
    listed(
      names.map((name) => worded(name, OPENING[name])),
      "and",
    );
  if (wrong.length > 0)
    return broken({
      ...finding,
      expected: right(wrong),
      got: listed(
        wrong.map((name) => worded(name, figures[name])),
        "and",
      ),
    });
  if (missing.length > 0)
    return unchecked(
      `Nothing before the first question shows ${right(missing)}. Print the year's report first.`,
    );
  const doubtful = NAMES.find((name) => (figures[name] ?? OPENING[name]) !== OPENING[name]);
  if (doubtful)
    return unchecked(
      `The first report seems to show both ${right([doubtful])} and ${worded(doubtful, figures[doubtful])}. Word it like the exercise's sample.`,
    );
  return holds(`It starts with ${right(NAMES)}.`);
}

export async function checkOpening(player: Player): Promise<Verdict> {
  for (let games = 1; ; games++) {
    await player.newGame();
    const verdict = judge(player);
    if (verdict.result !== "holds" || games === GAMES) return verdict;
  }
}
