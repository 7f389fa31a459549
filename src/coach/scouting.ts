// Plausible positions to make puzzles of, from games that are played partly well and partly not.
import { plainBotOf } from "../engine/bots.ts";
import { type Card, rulingOf } from "../engine/card.ts";
import type { Coach } from "../engine/coach.ts";
import type { Bot, Edition, Move } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { pick, type Random } from "../engine/random.ts";
import { nthSeed } from "../engine/seeds.ts";

const MOST_GAMES = 80;
/** Games are played until so many moves have been seen. A card plays far quicker than a coach. */
const MOVES_SCOUTED = { card: 3000, coach: 700 };
/** Who plays a year or a day is drawn from these. */
const HANDS = ["guide", "guide", "guide", "guide", "guide", "plain", "plain", "random"] as const;

/** A game after its first `at` moves. */
export interface Position {
  readonly match: Match;
  readonly at: number;
  /** The same for positions that look the same. */
  readonly key: string;
  /** The id of the card's rule that decides it or, without a card, the kind of decision. */
  readonly topic: string;
  /** The card's move or, without a card, the coach's. */
  readonly right: string;
  /** The move of one who has not learnt the topic: the card's without that rule, or else the plain bot's. */
  readonly easy: Move;
  /** The question and its answer, without amounts: "sell some", "command route Vault". */
  readonly answer: string;
  readonly moment: string;
  /** In the first year or day, which is alike in every game. */
  readonly opening: boolean;
}

export function positionKey({ view, prompt }: Pick<Match, "view" | "prompt">): string {
  return JSON.stringify([prompt, view]);
}

export function scout(
  edition: Edition,
  coach: Coach,
  card: Card | undefined,
  seed: string,
  luck: Random,
): Position[] {
  const random = (): number => luck.fraction();
  const found = new Map<string, Position>();
  const most = card ? MOVES_SCOUTED.card : MOVES_SCOUTED.coach;
  for (let game = 0, moves = 0; game < MOST_GAMES && moves < most; game++) {
    // The prefix keeps a puzzle from showing the luck of the game with the same seed.
    const match = edition.start(nthSeed(`puzzle-${seed}`, game));
    const first = edition.voice.moment(match.view);
    let [moment, hand] = ["", pick(HANDS, 0)];
    for (let prompt = match.prompt; prompt && moves < most; prompt = match.prompt, moves++) {
      const { view, actions } = match;
      const now = edition.voice.moment(view);
      if (now !== moment) [moment, hand] = [now, pick(HANDS, random())];
      const ruling = card && rulingOf(card.rules, view, prompt);
      const right = edition.spell(ruling ? ruling.action : coach.best(view, prompt).action);
      const plain = plainBotOf(edition)(view, prompt, random);
      const others = card?.rules.filter((rule) => rule !== ruling?.rule) ?? [];
      const unlearnt = rulingOf(others, view, prompt);
      const easy = unlearnt ? edition.spell(unlearnt.action) : plain;
      // Just after a move that is still to be settled, the position would give half of the answer away.
      if (actions.length === 0 || (coach.settle?.(view, actions.at(-1)) ?? null) === null) {
        const key = positionKey({ view, prompt });
        const topic = ruling ? ruling.rule.id : coach.blame({ view, prompt, action: match.read(easy) }).kind;
        const answer = `${prompt.id} ${right.replace(/[1-9]\d*/g, "some")}`;
        found.set(key, {
          match,
          at: actions.length,
          key,
          topic,
          right,
          easy,
          answer,
          moment,
          opening: now === first,
        });
      }
      const move =
        hand === "guide"
          ? right
          : hand === "plain"
            ? plain
            : (edition.bots.random as Bot)(view, prompt, random);
      if (match.play(move).refusal !== null) break;
    }
  }
  return [...found.values()];
}
