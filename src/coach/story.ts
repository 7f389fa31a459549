import type { Summary } from "../engine/coach.ts";
import type { TableSource } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { type Player, YOU } from "../engine/player.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { capitalised, listed } from "../engine/wording.ts";
import { type CostRow, costRows, type Finding } from "./cost-rows.ts";
import { type Findings, findingsOf } from "./findings.ts";
import { gradeMeaning } from "./grade-words.ts";
import { isWonOrLost, shiftInWords, sizeInWords } from "./outlook-words.ts";
import { type CardAdvice, lessonsFrom, type Review, reviewFrom } from "./review.ts";
import { coachsGameInWords, luckInWords, rounded, summaryOf } from "./summary.ts";
import type { WeighedStep } from "./weigh.ts";

/** The one thing to do next time. */
export interface NextTime {
  /** The id of the card's rule or, without a card, the kind of decision. Puzzles can be asked on it. */
  readonly topic: string;
  /** A rule, or a few that pay only together, or a rule of thumb. */
  readonly rules: readonly string[];
  readonly reason: string | null;
  /** Where it went wrong, what that cost, and what mending it should gain. */
  readonly evidence: string;
}

/** The expected result before each move, and last the result itself, with the ends of an axis to draw it on. */
export interface Curve {
  readonly points: readonly { readonly moment: string; readonly value: number }[];
  readonly low: number;
  readonly high: number;
}

/** A review in words, for any front end. */
export interface Story extends Summary {
  /** The grade, and what it means. */
  readonly grade: string;
  readonly coachsGame: string;
  readonly nextTime: NextTime | null;
  /** What to say when there is nothing to do next time. */
  readonly nothingToMend: string;
  /** The costliest move. Null when there is neither a clear mistake nor anything to do next time. */
  readonly worst: Finding | null;
  /** The moves that have words of their own, the costliest first. */
  readonly findings: readonly Finding[];
  readonly costsTitle: string;
  /** The costliest first. */
  readonly costs: readonly CostRow[];
  /** By a move's index, why one that lowered the outlook is no mistake. */
  readonly excuses: Readonly<Record<number, string>>;
  /** The biggest first. */
  readonly turnsOfLuck: readonly { readonly index: number; readonly good: boolean; readonly text: string }[];
  /** Says that the figures are estimates, unless they are exact. */
  readonly caveat: string | null;
  readonly curve: Curve;
}

const MOST_TURNS_OF_LUCK = 3;
const MOST_MOMENTS = 5;
/** A chart is at least this many of the scale's steps high, so that a flat game looks flat. */
const LEAST_HEIGHT = 20;

/** "once (Year 1)", or "9 times (Day 1, Day 2, Day 5 and on to Day 30)". */
function timesInWords({ moves }: Findings, indices: readonly number[]): string {
  const moments = [...new Set(indices.map((index) => moves[index]?.moment ?? ""))];
  const shown =
    moments.length > MOST_MOMENTS
      ? [...moments.slice(0, MOST_MOMENTS - 2), `on to ${moments.at(-1)}`]
      : moments;
  return `${["once", "twice"][indices.length - 1] ?? `${indices.length} times`} (${listed(shown, "and")})`;
}

function ruleToKeep(
  findings: Findings,
  advice: CardAdvice,
  rows: readonly CostRow[],
  player: Player,
): NextTime {
  const { match, coach, conduct } = findings;
  const { scale } = match.edition.voice;
  const cost = rows.find(({ id }) => id === advice.rule)?.cost ?? 0;
  // The two are rounded apart, which must not make the gain look the larger.
  const gain =
    advice.gain < cost + scale.step
      ? Math.min(cost, rounded(advice.gain, scale))
      : rounded(advice.gain, scale);
  const [rules, it] =
    advice.with.length > 0 ? ["these rules, which pay only together,", "them"] : ["this rule", "it"];
  const broken = `${capitalised(player.name)} broke ${rules} ${timesInWords(findings, advice.moves)}`;
  const amount = gain > 0 ? `about ${scale.change(gain)}` : "a little";
  const charged = cost > 0 ? `That cost ${sizeInWords(coach, scale, cost)}` : "That cost nothing";
  const costlier = rows.find((row) => row.id !== null && row.cost > cost);
  const humane = conduct?.card.humane?.rules.every(({ id }) => id !== advice.rule);
  const evidence = [
    `${broken}.`,
    isWonOrLost(coach)
      ? `Keeping ${it} should gain ${amount}.`
      : gain > cost || cost === 0
        ? `${charged} in this game, but it varies: keeping ${it} should add ${amount} to an average one.`
        : `${charged}. Keeping ${it} should win back ${amount} in an average game.`,
    costlier && `"${costlier.name}" cost more in this game, but mending that first would gain less.`,
    humane && "The card also has a version that feeds everyone.",
  ]
    .filter(Boolean)
    .join(" ");
  const taught = [advice.rule, ...advice.with].flatMap(
    (id) => conduct?.card.rules.find((rule) => rule.id === id) ?? [],
  );
  return {
    topic: advice.rule,
    rules: taught.map(({ text }) => text),
    reason: taught[0]?.reason ?? null,
    evidence,
  };
}

function kindToMend(findings: Findings, rows: readonly CostRow[], player: Player): NextTime | null {
  const { coach, blamed } = findings;
  const row = rows.find(({ id }) => id !== null);
  const lesson = lessonsFrom(findings, blamed, player).find(({ kind }) => kind === row?.id);
  if (!row || !lesson || lesson.cost <= coach.tolerance) return null;
  const several = findings.match.edition.kinds.length > 1;
  const evidence = several ? `Of the kinds of decision, "${row.name}" cost most: ${row.figure}.` : "";
  return { topic: lesson.kind, rules: [lesson.text], reason: null, evidence };
}

function nothingToMend({ conduct, blamed }: Findings, player: Player): string {
  const name = capitalised(player.name);
  if (blamed.length === 0)
    return conduct
      ? `${name} kept the card, or did as well, and made no mistakes.`
      : `${name} made no mistakes.`;
  return `${name} gave a little away, but no ${conduct ? "rule of the card" : "one habit"} would clearly add to an average game.`;
}

function excusesOf({ match, coach, steps, blamed }: Findings): Story["excuses"] {
  const held = new Set(blamed);
  return Object.fromEntries(
    steps
      .filter((step) => step.cost > coach.tolerance && !held.has(step))
      .map(({ index, cost }) => [
        index,
        `That keeps the card, or does as well. The coach's table finds ${sizeInWords(coach, match.edition.voice.scale, cost)} more.`,
      ]),
  );
}

/** A year or a day counts as one turn of luck, since a great day may be many good trips. Its largest roll is told. */
function turnsOfLuck({ match, coach, steps }: Findings, player: Player): Story["turnsOfLuck"] {
  const { moment, scale, chanceEvents } = match.edition.voice;
  const moments: [WeighedStep, ...WeighedStep[]][] = [];
  for (const step of steps.filter(({ events }) => events.some(({ type }) => chanceEvents.includes(type)))) {
    const latest = moments.at(-1);
    if (latest && moment(latest[0].view) === moment(step.view)) latest.push(step);
    else moments.push([step]);
  }
  return moments
    .map((rolls) => ({ rolls, whole: rolls.reduce((sum, { luck }) => sum + luck, 0) }))
    .filter(({ whole }) => Math.abs(whole) >= scale.step)
    .sort((a, b) => Math.abs(b.whole) - Math.abs(a.whole))
    .slice(0, MOST_TURNS_OF_LUCK)
    .map(({ rolls, whole }) => {
      const step = rolls.reduce((largest, roll) =>
        roll.luck * whole > largest.luck * whole ? roll : largest,
      );
      const { index, view, before, cost, luck } = step;
      const shift = shiftInWords(coach, scale, before - cost, before - cost + luck, player);
      const together =
        Math.abs(whole - luck) >= scale.step
          ? ` Over the whole of ${moment(view)}, luck ${luckInWords(scale, whole)}.`
          : "";
      const text = `${moment(view)}: ${coach.describeLuck(step, luck, player)}. That ${shift}.${together}`;
      return { index, good: whole > 0, text };
    });
}

function curveOf({ match: { edition }, moves, outcome }: Findings): Curve {
  const top = edition.topScore ?? Infinity;
  const points = [
    ...moves.map(({ moment, before }) => ({ moment, value: Math.min(top, before) })),
    { moment: "End", value: outcome.score },
  ];
  const most = points.reduce((high, { value }) => Math.max(high, value), -Infinity);
  const least = points.reduce((low, { value }) => Math.min(low, value), Infinity);
  // The axis grows downwards, but not past 0, and only then upwards, so that it shows no score that cannot be.
  const height = LEAST_HEIGHT * edition.voice.scale.step;
  const low = Math.min(least, Math.max(least < 0 ? -Infinity : 0, most - height));
  return { points, low, high: Math.min(top, Math.max(most, low + height)) };
}

export function storyFrom(findings: Findings, player: Player): { review: Review; story: Story } {
  const { conduct } = findings;
  const review = reviewFrom(findings, player);
  const { advice, decisions, grade, rating } = review;
  const { rows, found } = costRows(findings, advice, player);
  const nextTime = conduct
    ? advice && ruleToKeep(findings, advice, rows, player)
    : kindToMend(findings, rows, player);
  const [costliest = null] = found;
  const story: Story = {
    ...summaryOf(findings, player),
    grade: `${capitalised(player.possessive)} choices were ${grade}, rated ${Math.floor(rating)} of 100: ${gradeMeaning(findings.match.edition, grade)}.`,
    coachsGame: coachsGameInWords(findings, review.coach, player),
    nextTime,
    nothingToMend: nothingToMend(findings, player),
    worst: nextTime || decisions.some(({ mistake }) => mistake) ? costliest : null,
    findings: found,
    costsTitle: `What ${player.possessive} choices cost, by ${conduct ? "rule" : "kind"}`,
    costs: rows,
    excuses: excusesOf(findings),
    turnsOfLuck: turnsOfLuck(findings, player),
    caveat: review.exact ? null : "These figures are estimates. The solver's small error is counted as luck.",
    curve: curveOf(findings),
  };
  return { review, story };
}

/** A finished game's review, in figures and in words. */
export async function tellReview(
  match: Match,
  tables: TableSource,
  player: Player = YOU,
): Promise<{ review: Review; story: Story } | Refusal> {
  const findings = await findingsOf(match, tables);
  return isRefusal(findings) ? findings : storyFrom(findings, player);
}
