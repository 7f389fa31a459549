// Does the review teach? Two proofs for each set of rules, on seeds that neither the cards' search nor the review's
// own simulation has seen.
import { teachingFor } from "../src/coach/advice.ts";
import { cardBot } from "../src/coach/cards.ts";
import { loadCoach } from "../src/coach/coaches.ts";
import { findingsOf } from "../src/coach/findings.ts";
import { plainBotOf, playOut } from "../src/engine/bots.ts";
import { type Card, type CardRule, rulingOf } from "../src/engine/card.ts";
import { type Bot, type Edition, editionTitle } from "../src/engine/edition.ts";
import { orThrow } from "../src/engine/refusal.ts";
import { EDITIONS } from "../src/games/index.ts";
import { readTable } from "../src/node/tables.ts";
import type { Finding } from "./measure.ts";

/** A bot's mean score is taken over about this many moves. */
const MOVES_MEASURED = 500_000;
const MOST_GAMES = 10_000;
/** Games reviewed for each broken rule, and at each step of learning. Scrap's take far longer. */
const REVIEWS = { long: 15, short: 40 };
/** A rule that seldom comes up is looked for in this many times as many games. */
const PATIENCE = 20;

class Subject {
  readonly edition: Edition;
  readonly card: Card;
  readonly reviews: number;
  private readonly games: number;
  private readonly means = new Map<string, number>();

  constructor(edition: Edition, card: Card) {
    this.edition = edition;
    this.card = card;
    const length = playOut(edition, "teaching", cardBot(edition, card.rules)).actions.length;
    this.games = Math.min(MOST_GAMES, Math.round(MOVES_MEASURED / length));
    this.reviews = length > 100 ? REVIEWS.long : REVIEWS.short;
  }

  /** Over the same seeds for every bot. */
  meanOf(bot: Bot, games = this.games): number {
    let sum = 0;
    for (let game = 0; game < games; game++)
      sum += playOut(this.edition, `proof-${game}`, bot).outcome?.score ?? 0;
    return sum / games;
  }

  meanWith(rules: readonly CardRule[]): number {
    const key = rules.map(({ id }) => id).join();
    const mean = this.means.get(key) ?? this.meanOf(cardBot(this.edition, rules));
    this.means.set(key, mean);
    return mean;
  }

  /** The reviews' advice on games in which a bot did not play as the card does. */
  async adviceOn(bot: Bot, name: string) {
    const { edition, card, reviews } = this;
    const advice = [];
    for (let game = 0; advice.length < reviews && game < PATIENCE * reviews; game++) {
      const match = playOut(edition, `${name}-${game}`, bot);
      if (match.moves.join() === playOut(edition, match.seed, cardBot(edition, card.rules)).moves.join())
        continue;
      const taught = teachingFor(orThrow(await findingsOf(match, readTable)));
      advice.push(
        taught && { ids: [taught.rule, ...taught.partners].map(({ id }) => id), gain: taught.gain },
      );
    }
    return advice;
  }
}

/** Plays the card, but where one rule decides, another bot moves. */
function breaking({ edition, card }: Subject, broken: CardRule, instead: Bot): Bot {
  const whole = cardBot(edition, card.rules);
  return (view, prompt, random) =>
    (rulingOf(card.rules, view, prompt)?.rule === broken ? instead : whole)(view, prompt, random);
}

/** Each rule is left out. One that the plain bot keeps anyway is broken by random moves instead. */
async function breakEachRule(subject: Subject): Promise<Finding[]> {
  const { edition, card } = subject;
  const { tolerance } = await loadCoach(edition, readTable);
  const whole = subject.meanWith(card.rules);
  const findings: Finding[] = [];
  for (const rule of card.rules) {
    const others = card.rules.filter((other) => other !== rule);
    const harmless = subject.meanWith(others) === whole;
    const bot = harmless ? breaking(subject, rule, edition.bots.random as Bot) : cardBot(edition, others);
    const cost = whole - (harmless ? subject.meanOf(bot) : subject.meanWith(others));
    const what = `${editionTitle(edition)}: "${rule.id}" ${harmless ? "played at random" : "left out"}`;
    const costs = `costs ${edition.voice.scale.change(Math.max(0, cost))}`;
    if (cost <= tolerance) {
      findings.push([what, `${costs}, within the tolerance`]);
      continue;
    }
    const advice = await subject.adviceOn(bot, rule.id);
    const named = advice.filter((one) => one?.ids[0] === rule.id).length;
    findings.push([
      what,
      `${costs}, named in ${named} of ${advice.length}`,
      "four in five",
      named >= 0.8 * advice.length,
    ]);
  }
  return findings;
}

/** At each step the advice of every review is tried, and that of the first is kept. */
async function learnFromPlain(subject: Subject): Promise<Finding[]> {
  const { edition, card } = subject;
  const { change } = edition.voice.scale;
  const findings: Finding[] = [];
  let kept: readonly CardRule[] = [];
  for (let step = 1; ; step++) {
    const advice = await subject.adviceOn(
      step === 1 ? plainBotOf(edition) : cardBot(edition, kept),
      `step-${step}`,
    );
    const tried = advice.flatMap((one) => {
      if (!one) return [];
      const rules = card.rules.filter((rule) => kept.includes(rule) || one.ids.includes(rule.id));
      return { ...one, rules, gained: subject.meanWith(rules) - subject.meanWith(kept) };
    });
    const [first] = tried;
    if (!first || first.rules.length === kept.length) {
      const left = subject.meanWith(card.rules) - subject.meanWith(kept);
      const figure =
        advice.length === 0 ? "plays every move as the card does" : `${change(Math.abs(left))} from the card`;
      return [...findings, [`${editionTitle(edition)}: the end`, figure, "the card", advice.length === 0]];
    }
    const least = Math.min(...tried.map(({ gain, gained }) => gained / gain));
    findings.push([
      `${editionTitle(edition)}: step ${step}, "${first.ids.join('" and "')}"`,
      `promised ${change(first.gain)}, gained ${change(first.gained)}; at worst ${least.toFixed(2)} of the promise in ${tried.length} reviews`,
      "half",
      least >= 0.5,
    ]);
    kept = first.rules;
  }
}

export async function teaching(editions: readonly Edition[] = EDITIONS): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const edition of editions) {
    const card = await edition.loadCard?.();
    if (!card) throw new Error(`${editionTitle(edition)} has no card.`);
    const subject = new Subject(edition, card);
    findings.push(...(await breakEachRule(subject)), ...(await learnFromPlain(subject)));
  }
  return findings;
}
