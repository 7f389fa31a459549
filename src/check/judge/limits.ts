import { type City, OPENING, RULES, TOPICS, type Topic } from "../brief.ts";
import type { Game } from "../play/game.ts";
import { cityAfter, largestAnswer, NOTHING } from "../play/player.ts";
import { isVariable } from "../play/slots.ts";
import { QUIET } from "../play/survey.ts";
import { type Answers, callsOf, type Year } from "../play/year.ts";
import { type Finding, holds, unless, type Verdict } from "../verdict.ts";
import { merged } from "./answers.ts";
import type { Books } from "./books.ts";
import type { Evidence } from "./evidence.ts";

/** A place where one limit decides the largest answer. */
interface Edge {
  readonly topic: Topic;
  /** Where the question has several limits. */
  readonly name?: string;
  /** The year's other answers. */
  readonly answers: Partial<Answers>;
  /** It lies in the year after these answers. */
  readonly after?: Answers;
  readonly negative?: boolean;
}

const EDGES: readonly Edge[] = [
  { topic: "buy", answers: {}, negative: true },
  { topic: "sell", answers: {}, negative: true },
  { topic: "feed", answers: {}, negative: true },
  { topic: "plant", name: "the seed's limit on planting", answers: { feed: 2600 }, negative: true },
  { topic: "feed", answers: { buy: 10 } },
  { topic: "plant", name: "the land's limit on planting", answers: { sell: 300 } },
  { topic: "plant", name: "the people's limit on planting", answers: { buy: 15, feed: 100 } },
  // This leaves a round store, all of which can be spent on land at 20.
  { topic: "buy", name: "buying in a later year", answers: {}, after: { ...QUIET, plant: 120 } },
  { topic: "plant", name: "planting in a later year", answers: { feed: 100 }, after: QUIET },
  { topic: "sell", name: "selling in a later year", answers: {}, after: { ...QUIET, sell: 100 } },
];

/** Whether the year's answers so far have left a figure where the rules have it. */
function isSound({ evidence, grain }: Books, year: Year, figure: "grain" | "acres"): boolean {
  const given = TOPICS.filter((topic) => year.answers[topic] > 0);
  if (figure === "grain")
    return (
      given.every((topic) => grain.isSound(topic)) &&
      callsOf(year, "harvest").length + callsOf(year, "grainEatenByRats").length === 0
    );
  return evidence
    .spans("acres")
    .every(
      ({ year: { answers }, before, after }) =>
        given.every((topic) => answers[topic] === 0 || (topic !== "buy" && topic !== "sell")) ||
        after.acres === before.acres + answers.buy - answers.sell,
    );
}

const LIMITS: Readonly<Record<Topic, (city: City) => string>> = {
  buy: ({ grain, price }) => `${grain} bushels and land at ${price}`,
  sell: ({ acres }) => `${acres} acres`,
  feed: ({ grain }) => `${grain} bushels`,
  plant: ({ acres, people, grain }) => `${acres} acres, ${people} people and ${grain} bushels`,
};

/**
 * A new game with the edge's question up, and the city as it then stands. Where a fault that has been named has
 * moved a figure, the limit moves with the solution's own variable.
 */
async function arrive(
  books: Books,
  { topic, answers, after }: Edge,
  luck = books.evidence.player.luck(),
): Promise<[Game, City] | undefined> {
  const { evidence } = books;
  const { player } = evidence;
  const game = await player.newGame(false, luck);
  if (after && (await player.playYear(game, after, { price: 20 })).end !== "next") return undefined;
  const { year } = game;
  game.seeds = luck;
  if (!(await game.play({ ...QUIET, ...answers, [topic]: 1 }, topic)) || !evidence.trusts(year))
    return undefined;
  const city = cityAfter(
    { ...OPENING, grain: Number.NaN, price: Number.NaN, ...player.before(year) },
    year.answers,
  );
  for (const figure of ["grain", "acres"] as const) {
    const key = player.gauges[figure] ?? '"';
    const isMisprinted = after && !isVariable(key) && evidence.isBroken("seed", "trading", "report");
    if (!isSound(books, year, figure) || isMisprinted)
      city[figure] = (isVariable(key) ? game.read().get(key) : undefined) ?? Number.NaN;
  }
  // People who starve before the planting is asked for, which is another check's fault, cannot work.
  if (isVariable(player.gauges.people))
    city.people = game.read().get(player.gauges.people ?? "") ?? city.people;
  const needsPrice = topic === "buy" || year.answers.buy + year.answers.sell > 1;
  const lacksPrice = needsPrice && !player.gauges.price && evidence.isBroken("opening");
  return !(largestAnswer(topic, city) > 0) || lacksPrice || year.refused.some(({ amount }) => amount > 0)
    ? undefined
    : [game, city];
}

type Trial = Finding | "right" | undefined;

type Impossible = "too large" | "negative";

/** Whether the game has gone back to an earlier question in the middle of its year. */
function wentBack({ player }: Evidence, year: Year, topic: Topic): boolean {
  const later = player.dialogue.sequence.slice(player.dialogue.sequence.indexOf(topic) + 1);
  return year.end === "next" && topic !== "feed" && later.includes("feed");
}

/** Gives one impossible answer after another, since a test with `if` in place of `while` lets the second through. */
async function tryImpossible(books: Books, edge: Edge, kinds: readonly Impossible[]): Promise<Trial> {
  const { evidence, grain } = books;
  const [game, city] = (await arrive(books, edge)) ?? [];
  if (!game || !city) return undefined;
  const { topic } = edge;
  const { year, turn, prompt } = game;
  if (kinds.includes("negative") && prompt.kind === "question" && prompt.sells) return "right";
  // A solution with seed too cheap may limit planting by that price, which is the same fault.
  const spent =
    topic === "plant" ? { ...city, grain: (2 * city.grain) / Math.min(2, grain.seedCost ?? 2) } : city;
  for (const [at, kind] of kinds.entries()) {
    if (at > 0 && !(await game.play({ ...NOTHING, [topic]: 1 }, topic))) return "right";
    const outcome = await game.answer(
      topic,
      kind === "negative" ? -1 : largestAnswer(topic, spent) + 1,
      false,
    );
    if (outcome === "refused") continue;
    if (outcome === "lost" || (year.trouble && !evidence.isNew(year.trouble))) return undefined;
    let rule =
      at > 0
        ? "A question is asked until its answer is possible."
        : `${kind === "negative" ? "A negative" : "An impossible"} answer is asked again.`;
    let got =
      outcome === "ended"
        ? "the end of the game"
        : year.end === "open"
          ? "the next one"
          : "the end of the year";
    if (year.trouble) got = `a failure: it ${year.trouble.what}`;
    else if (wentBack(evidence, year, topic))
      [rule, got] = ["A player cannot go back to an earlier question.", "an earlier one"];
    const finding = evidence.finding(
      game,
      rule,
      "the same question",
      got,
      year.trouble?.where ?? turn.readAt,
    );
    return kind === "negative"
      ? finding
      : { ...finding, shownBy: `${finding.shownBy}, with ${LIMITS[topic](city)}` };
  }
  return "right";
}

/** Plays a year with a refused answer in it, and the same year without. A method that calls itself to ask again often keeps the first answer. */
async function tryMended(books: Books, edge: Edge): Promise<Trial> {
  const { evidence } = books;
  const { player } = evidence;
  const { topic } = edge;
  const luck = player.luck();
  const cities: string[] = [];
  for (const isRefused of [false, true]) {
    const [game, city] = (await arrive(books, edge, luck)) ?? [];
    if (!game || !city) return undefined;
    const { year, turn } = game;
    if (isRefused && (await game.answer(topic, largestAnswer(topic, city) + 1, false)) !== "refused")
      return undefined;
    game.seeds = luck;
    await game.play({ ...QUIET, [topic]: QUIET[topic] || 7 });
    if (year.end !== "next" || year.refused.length > Number(isRefused)) return undefined;
    const { people, grain, acres } = player.after(year);
    cities.push(`${people} people, ${grain} bushels and ${acres} acres`);
    const [right = "", got = right] = cities;
    if (got !== right)
      return evidence.finding(
        year,
        "An answer that is refused has no effect.",
        `${right}, as without it`,
        got,
        turn.readAt,
      );
  }
  return "right";
}

async function tryLargest(books: Books, edge: Edge): Promise<Trial> {
  const { evidence, grain } = books;
  // Seed that is too dear limits planting too, which is the same fault.
  if (edge.topic === "plant" && (grain.seedCost ?? 2) > 2) return undefined;
  // Rats in an empty store are a common cause of a crash.
  const [game, city] = (await arrive(books, edge, evidence.player.luck({ rats: true }))) ?? [];
  if (!game || !city) return undefined;
  const { topic } = edge;
  const { year, turn } = game;
  const outcome = await game.answer(topic, largestAnswer(topic, city), true);
  const withLimit = (finding: Finding | undefined): Trial =>
    finding && { ...finding, shownBy: `${finding.shownBy}, with ${LIMITS[topic](city)}` };
  // With no grain left, a game may pass over its other questions, and end in an uprising.
  const mayPass = topic === "buy" && city.grain % city.price === 0;
  if (outcome === "refused" || (!mayPass && wentBack(evidence, year, topic)))
    return withLimit(
      evidence.finding(
        game,
        "A possible answer is taken.",
        "the game to go on",
        `a refusal: ${game.lastLine}`,
        turn.readAt,
      ),
    );
  const rule = "The game goes on after a possible answer.";
  if (
    outcome === "ended" &&
    !mayPass &&
    evidence.player.dialogue.sequence.slice(0, -1).includes(topic) &&
    evidence.whole.some(({ end }) => end === "next") &&
    topic !== "plant"
  )
    return withLimit(
      evidence.finding(game, rule, "the next question", "the end of the game", year.asked.get(topic)),
    );
  // With nothing left, the questions that follow must still let the year end.
  // Whoever has sold all the land can feed the people, so that no uprising hides the rest of the year.
  if (year.end === "open" && !evidence.isBroken("zero"))
    await game.play({
      ...NOTHING,
      feed: topic === "sell" ? Math.min(city.grain, RULES.food * city.people) : 0,
    });
  if (year.trouble) return withLimit(evidence.failure(year, rule));
  // An answer may be dropped without a word.
  const { acres } = evidence.player.after(year);
  const isTrade = topic === "buy" || topic === "sell";
  if (isTrade && acres === city.acres && year.end === "next" && isSound(books, year, "acres"))
    return withLimit(
      evidence.finding(
        year,
        "A possible answer is taken.",
        "the land to change hands",
        `${acres} acres still`,
        turn.readAt,
      ),
    );
  return outcome === "lost" ? undefined : "right";
}

/** An answer that the checker took for possible, in any year of any game, and that was refused. */
function refusedInPlay(evidence: Evidence): [Topic, Finding][] {
  if (evidence.isBroken("trading", "seed", "report", "opening")) return [];
  return evidence.years.flatMap((year) =>
    year.refused.flatMap((refusal): [Topic, Finding][] => {
      const { topic, amount, after, retort, where } = refusal;
      const city = cityAfter(
        {
          people: Number.NaN,
          grain: Number.NaN,
          acres: Number.NaN,
          price: Number.NaN,
          ...evidence.player.before(year),
        },
        after,
      );
      if (!(amount > 0 && amount <= largestAnswer(topic, city))) return [];
      const finding = evidence.finding(
        refusal,
        "A possible answer is taken.",
        "the game to go on",
        `a refusal: ${retort}`,
        where,
      );
      return [[topic, { ...finding, shownBy: `${finding.shownBy}, with ${LIMITS[topic](city)}` }]];
    }),
  );
}

/** The exercise offers a method that asks again after a word. Its rules do not speak of one, so this costs no marks. */
async function noteOnWords({ player }: Evidence): Promise<string[]> {
  const [game] = player.games;
  const [, typed] = game?.questions[0] ?? [];
  const trouble = game && typed !== undefined ? (await player.branch(game, "ten", typed)).trouble : undefined;
  if (!trouble || trouble.timedOut) return [];
  return [
    `Given a word in place of a number, it ${trouble.what}${trouble.where ? ` (${trouble.where})` : ""}.`,
  ];
}

export async function checkLimits(books: Books, notes: string[]): Promise<Verdict> {
  const { evidence } = books;
  const edges = EDGES.filter(({ topic }) => evidence.player.dialogue.sequence.includes(topic));
  const trials: [string, Trial][] = [];
  for (const attempt of [
    (edge: Edge) => tryImpossible(books, edge, ["too large", "too large"]),
    (edge: Edge) => tryLargest(books, edge),
  ]) {
    const failed = new Set<Topic>();
    for (const edge of edges) {
      // What fails in year 1 need not be shown again in year 2.
      const trial = edge.after && failed.has(edge.topic) ? undefined : await attempt(edge);
      if (typeof trial === "object") failed.add(edge.topic);
      trials.push([edge.name ?? edge.topic, trial]);
    }
  }
  for (const edge of edges.filter(({ negative }) => negative)) {
    const trial = await tryImpossible(books, edge, ["negative", "negative"]);
    // A loop for each limit in turn never looks back at the first.
    const hasPassed = trial === "right" && trials[edges.indexOf(edge)]?.[1] === "right";
    trials.push([
      edge.topic,
      hasPassed ? await tryImpossible(books, edge, ["too large", "negative", "too large"]) : trial,
    ]);
    const mended = evidence.player.watched ? await tryMended(books, edge) : undefined;
    if (mended) trials.push([edge.topic, mended]);
  }
  notes.push(...(await noteOnWords(evidence)));
  const right = trials.filter(([, trial]) => trial === "right").length;
  const findings = merged([
    ...trials.map(([topic, trial]) => [topic, trial === "right" ? undefined : trial] as const),
    ...refusedInPlay(evidence),
  ]);
  const enough = right > 0 && right >= 0.5 * trials.length;
  return unless(
    findings,
    enough
      ? holds(`It was right on ${right} answers at the edge of the possible, or just past it.`)
      : evidence.lacking(),
  );
}
