import { BOUNDS } from "../bounds.ts";
import type { GameConsole, Turn } from "./consoles.ts";
import { type Figures, figuresIn } from "./figures.ts";
import { ORDERS, type Order, type Question, questionIn, soundsLikeRefusal } from "./questions.ts";

/** What came of an answer. "lost" means that the checker no longer knows where the game stands. */
export type Outcome = "taken" | "refused" | "skipped" | "ended" | "failed" | "lost";

export type Orders = Readonly<Record<Order, number>>;

export interface Year {
  readonly before: Figures;
  /** What came before the first answer. */
  readonly textBefore: string;
  readonly orders: Orders;
  /** "taken" when the next year has begun. */
  readonly outcome: Outcome;
  readonly after: Figures;
  /** What followed the last answer. */
  readonly text: string;
  /** The answers of the whole game so far. */
  readonly shownBy: string;
}

const MOST_ASIDES = 8;
/** About the length of a report with its question. */
const SAME_ENDING = 300;
/** A refusal need not repeat the question, so after an impossible answer a short silence is enough. */
const SECONDS_FOR_A_REFUSAL = 0.4;

const isOrder = (kind: string): kind is Order => (ORDERS as readonly string[]).includes(kind);
const rank = (order: Order): number => ORDERS.indexOf(order);

/** One game of a solution, played through its console. */
export class Game {
  turn: Turn = { text: "", state: "asking" };
  question: Question = { kind: "unknown" };
  /** The figures at the start of this year. */
  figures: Figures = {};
  /** All that came before the first question. */
  openingText = "";
  askedToSellAfterBuying = false;
  private readonly console: GameConsole;
  /** The questions as this solution has worded them after possible answers, in any game. */
  private readonly wordings: Set<string>;
  private readonly answers: string[][] = [[]];
  private answered: Order | undefined;
  private bought = false;

  constructor(console: GameConsole, wordings: Set<string>) {
    this.console = console;
    this.wordings = wordings;
  }

  async start(): Promise<void> {
    const isComplete = (text: string): boolean => questionIn(text).kind !== "unknown";
    await this.take(await this.console.start({ isComplete, seconds: BOUNDS.startSeconds }));
    this.learnWording();
    this.openingText = this.turn.text;
    this.figures = figuresIn(this.turn.text);
  }

  /** Such as "Answering buy 0, sell 0, feed 2000, plant 24". */
  get shownBy(): string {
    const years = this.answers.filter((year) => year.length > 0).map((year) => year.join(", "));
    if (years.length <= 1) return `Answering ${years[0] ?? "nothing"}`;
    const numbered = years.map((answers, at) => `in year ${at + 1} ${answers}`);
    return `Answering ${(years.length > 3 ? ["for some years, then", numbered.at(-1)] : [numbered.join("; ")]).join(" ")}`;
  }

  /** The last line that the program printed, in quotes. */
  get lastLine(): string {
    const last = this.turn.text.trim().split("\n").at(-1)?.trim() ?? "";
    return `"${last.length > 120 ? `...${last.slice(-117)}` : last}"`;
  }

  /** Answers a year's questions. One whose answer is 0 need not be asked. */
  async playYear(orders: Orders): Promise<Year> {
    const [before, textBefore] = [this.figures, this.turn.text];
    const outcome = await this.give(orders);
    const { text } = this.turn;
    const after = figuresIn(text);
    const year = { before, textBefore, orders, outcome, after, text, shownBy: this.shownBy };
    this.figures = after;
    this.answers.push([]);
    this.answered = undefined;
    this.bought = false;
    return outcome === "taken" && this.startedOver() ? { ...year, outcome: "lost" } : year;
  }

  /** A program that begins a second game has ended the first, but nothing tells that from one that is stuck. */
  private startedOver(): boolean {
    const first = figuresIn(this.openingText);
    const shown = (["people", "grain", "acres"] as const).filter((name) => first[name] !== undefined);
    if (shown.length > 1) return shown.every((name) => this.figures[name] === first[name]);
    return this.figures.people === undefined && this.turn.text.endsWith(this.openingText.slice(-SAME_ENDING));
  }

  /** Gives possible answers, until one is not taken. */
  async give(orders: Partial<Orders>): Promise<Outcome> {
    for (const order of ORDERS) {
      const amount = orders[order];
      if (amount === undefined) continue;
      const outcome = (await this.reach(order, amount)) ?? (await this.answer(order, amount, true));
      if (outcome === "skipped" && amount !== 0) return "lost";
      if (outcome !== "taken" && outcome !== "skipped") return outcome;
    }
    return "taken";
  }

  /** Moves on to a question, past menus and earlier questions. Gives what stood in the way, if anything did. */
  async reach(order: Order, amount: number): Promise<Outcome | undefined> {
    const fed = this.answered !== undefined && rank(this.answered) >= rank("feed");
    for (let step = 0; step < ORDERS.length + 2; step++) {
      const { question, turn } = this;
      if (turn.state !== "asking") return turn.state;
      if (question.kind === order) {
        this.askedToSellAfterBuying ||= order === "sell" && this.bought && step === 0;
        return undefined;
      }
      if (question.kind === "menu") {
        const { keys } = question;
        if (fed ? !keys[order] : rank(order) < rank("feed") && amount === 0) return "skipped";
        await this.type(keys[order] ?? keys.skip ?? keys.buy ?? "", undefined, true);
      } else if (!isOrder(question.kind)) return "lost";
      else if (fed || rank(question.kind) > rank(order)) return "skipped";
      else if (question.kind === "feed") return "lost";
      else if ((await this.answer(question.kind, 0, true)) === "refused") return "lost";
    }
    return "lost";
  }

  /** Answers the question that is being asked, which must be `order`. */
  async answer(order: Order, amount: number, possible: boolean): Promise<Outcome> {
    this.answers.at(-1)?.push(`${order} ${amount}`);
    await this.type(String(amount), order, possible);
    const { question, turn } = this;
    if (turn.state !== "asking") return turn.state;
    if (question.kind === order) return "refused";
    if (question.kind === "unknown") return !possible || soundsLikeRefusal(turn.text) ? "refused" : "lost";
    const onward = "wording" in question && rank(question.kind) > rank(order);
    const { people, harvest } = figuresIn(turn.text);
    const reported = rank(order) >= rank("feed") && (people ?? harvest) !== undefined;
    // A refusal may speak of other things ("who would feed them?"), so only a known question shows progress.
    const known = !("wording" in question) || this.wordings.has(question.wording);
    if (!possible && !known) {
      this.question = { kind: "unknown" };
      return "refused";
    }
    if (!possible && !onward && !reported) return "lost";
    if (order === "sell" && question.kind === "buy") return "lost";
    this.answered = order;
    this.bought ||= order === "buy" && amount > 0;
    return "taken";
  }

  private async type(line: string, answering: Order | undefined, possible: boolean): Promise<void> {
    const isComplete = (text: string): boolean => {
      const { kind } = questionIn(text);
      // The same question after a possible answer is a fault, so it is believed only after a long silence.
      return kind !== "unknown" && !(possible && kind === answering);
    };
    const seconds = possible ? BOUNDS.silentSeconds : SECONDS_FOR_A_REFUSAL;
    await this.take(await this.console.type(line, { isComplete, seconds }));
    if (possible) this.learnWording();
  }

  private learnWording(): void {
    if ("wording" in this.question) this.wordings.add(this.question.wording);
  }

  /** Notes a turn, and answers whatever it asks that is no part of the rules. */
  private async take(first: Turn): Promise<void> {
    let turn = first;
    let question = questionIn(turn.text);
    const cue = {
      isComplete: (text: string) => questionIn(text).kind !== "unknown",
      seconds: BOUNDS.silentSeconds,
    };
    for (
      let asides = 0;
      turn.state === "asking" && question.kind === "aside" && asides < MOST_ASIDES;
      asides++
    ) {
      const next = await this.console.type(question.reply, cue);
      question = questionIn(next.text);
      turn = { ...next, text: `${turn.text}\n${next.text}` };
    }
    this.question = question.kind === "aside" ? { kind: "unknown" } : question;
    this.turn = turn.state === "asking" && question.kind === "again" ? { ...turn, state: "ended" } : turn;
  }
}
