// Makes puzzles of any seed. A puzzle turns on its answer: the card's move solves it, and most others do not.
import type { Coach } from "../engine/coach.ts";
import type { Edition, Move, Prompt } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import type { Random } from "../engine/random.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { luckOf } from "../engine/seeds.ts";
import { costOfAnswer } from "./answer.ts";
import { positionAt } from "./puzzle-position.ts";
import { type Position, scout } from "./scouting.ts";

const PUZZLE_STREAM = -4;
/** Of one topic's positions. */
const MOST_WEIGHED = 60;
/** Where there are more legal moves, this many stand for them, evenly spread. */
const MOST_ANSWERS = 17;
/** With fewer, a guess is too likely to solve it. */
const FEWEST_ANSWERS = 5;

/** How often a puzzle that the easy move solves is taken, before other topics are tried for a harder one. */
const EASY_PERCENT = 35;

/** How good a puzzle a position makes, the worst first. */
const QUALITY = {
  /** The right move is right, but many others come within the coach's error of it. */
  blunt: 1,
  /** Few moves solve it, but so does the easy one, and the others are plainly silly. */
  obvious: 2,
  /** Few moves solve it, and some that do not are tempting. */
  sharp: 3,
  /** Few moves solve it, and the easy one does not. */
  trap: 4,
} as const;

const NO_PUZZLE = refuse(
  "These rules gave no puzzle: no position turned on one move. A longer game, or one with more to choose from, may give one.",
);

interface Weighed extends Position {
  readonly quality: number;
  /** What the wrong answers cost at least, but for a few. */
  readonly stakes: number;
  /** What the easy move costs. */
  readonly lapse: number;
}

/** Sorts the better puzzle first. */
type Order = (a: Weighed, b: Weighed) => number;

const BY_QUALITY: Order = (a, b) =>
  b.quality - a.quality || (a.quality === QUALITY.blunt ? b.stakes - a.stakes : 0);

/** For a lesson, a position must first of all show what the topic is worth. */
const BY_LESSON: Order = (a, b) =>
  Math.max(a.quality, b.quality) === QUALITY.trap ? BY_QUALITY(a, b) : b.lapse - a.lapse || BY_QUALITY(a, b);

function spread<Item>(items: readonly Item[], most: number): readonly Item[] {
  if (items.length <= most) return items;
  return Array.from(
    { length: most },
    (_, index) => items[Math.round((index * (items.length - 1)) / (most - 1))] as Item,
  );
}

/** Null for a position that is not worth asking, or that cannot reach the quality `least`. */
function weigh(position: Position, coach: Coach, lost: number, least: number): Weighed | null {
  const match = positionAt(position.match, position.at);
  const { view, prompt, edition } = match;
  const { tolerance } = coach;
  const costOf = (move: Move): number => costOfAnswer(match, coach, move);
  const { value } = coach.best(view, prompt as Prompt);
  if (value < lost || costOf(position.right) > tolerance / 2) return null;
  const lapse = String(position.easy) === position.right ? 0 : costOf(position.easy);
  const isTrap = lapse > tolerance;
  if (!isTrap && least === QUALITY.trap) return null;
  const legal = match.legalActions();
  const costs = spread(legal, MOST_ANSWERS)
    .map((action) => costOf(edition.spell(action)))
    // A route to a site that cannot be paid for is legal, but no answer.
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const stakes = costs[Math.max(1, Math.floor(costs.length / (legal.length > MOST_ANSWERS ? 4 : 3)))] ?? 0;
  if (stakes === 0) return null;
  // "Nothing" and "as much as I can" are what anyone would try first.
  const atAnEnd = [prompt?.min, prompt?.max].includes(Number(position.right));
  const tempting =
    !atAnEnd &&
    costs.length >= FEWEST_ANSWERS &&
    costs.some((cost) => cost > tolerance && cost < Math.abs(value) / 2);
  const quality = stakes <= tolerance ? "blunt" : isTrap ? "trap" : tempting ? "sharp" : "obvious";
  return { ...position, quality: QUALITY[quality], stakes, lapse };
}

function shuffled<Item>(items: Iterable<Item>, luck: Random): Item[] {
  return [...items]
    .map((item) => ({ item, place: luck.fraction() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

/** In a random order in which the sorts of answer take turns, so that the commonest does not crowd out the others. */
function inTurns(positions: readonly Position[], luck: Random): Position[] {
  const answers = shuffled(new Set(positions.map(({ answer }) => answer)), luck);
  const mixed = shuffled(positions, luck);
  return answers
    .flatMap((answer) =>
      mixed.filter((one) => one.answer === answer).map((position, turn) => ({ position, turn })),
    )
    .sort((a, b) => a.turn - b.turn)
    .map(({ position }) => position);
}

/** The best `count` puzzles among some positions, the best first. */
function bestOf(
  positions: readonly Position[],
  count: number,
  order: Order,
  coach: Coach,
  luck: Random,
): Weighed[] {
  const opening = positions[0]?.match.edition.start("");
  const expected = opening?.prompt ? coach.best(opening.view, opening.prompt).value : 0;
  // In a game that is all but lost, the best move only limits the damage, and teaches little.
  const lost = expected > 0 ? expected / 2 : -Infinity;
  const all: Weighed[] = [];
  const ranked = (): Weighed[] => all.sort(order);
  // Positions of one year or day are much alike, so the best of each comes before any second.
  const varied = (): Weighed[] =>
    ranked().filter((one) => all.find(({ moment }) => moment === one.moment) === one);
  for (const position of inTurns(positions, luck).slice(0, MOST_WEIGHED)) {
    const toBeat = varied()[count - 1]?.quality ?? 0;
    if (toBeat === QUALITY.trap) break;
    const weighed = weigh(position, coach, lost, toBeat + 1);
    if (weighed) all.push(weighed);
  }
  return [...new Set([...varied(), ...ranked()])].slice(0, count);
}

/** The puzzle of a seed, as a game that stands at its position. The topics are tried in a random order. */
export async function puzzleFor(edition: Edition, seed: string, coach: Coach): Promise<Match | Refusal> {
  const luck = luckOf(seed, PUZZLE_STREAM);
  // The opening would be the same puzzle for many seeds.
  const positions = scout(edition, coach, await edition.loadCard?.(), seed, luck).filter(
    ({ opening }) => !opening,
  );
  let best: Weighed | undefined;
  for (const topic of shuffled(new Set(positions.map((position) => position.topic)), luck)) {
    const [found] = bestOf(
      positions.filter((position) => position.topic === topic),
      1,
      BY_QUALITY,
      coach,
      luck,
    );
    if (found && found.quality > (best?.quality ?? QUALITY.blunt)) best = found;
    if (best?.quality === QUALITY.trap || (best?.quality === QUALITY.sharp && luck.chance(EASY_PERCENT)))
      break;
  }
  return best ? positionAt(best.match, best.at) : NO_PUZZLE;
}

/** Up to `count` different puzzles on one rule of the card, or one kind of decision. `seen` has keys of positions. */
export async function puzzlesOn(
  topic: string,
  edition: Edition,
  seed: string,
  coach: Coach,
  count: number,
  seen: ReadonlySet<string> = new Set(),
): Promise<Match[]> {
  const luck = luckOf(seed, PUZZLE_STREAM);
  const positions = scout(edition, coach, await edition.loadCard?.(), seed, luck).filter(
    (position) => position.topic === topic && !seen.has(position.key),
  );
  return bestOf(positions, count, BY_LESSON, coach, luck).map(({ match, at }) => positionAt(match, at));
}

/** A puzzle on a topic or, if none is to be had, on any. */
export async function puzzleOn(
  topic: string,
  edition: Edition,
  seed: string,
  coach: Coach,
  seen?: ReadonlySet<string>,
): Promise<Match | Refusal> {
  const [position] = await puzzlesOn(topic, edition, seed, coach, 1, seen);
  return position ?? puzzleFor(edition, seed, coach);
}
