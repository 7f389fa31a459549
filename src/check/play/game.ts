import { FIGURES, isCalculation, RULES, TOPICS, type Topic } from "../brief.ts";
import type { Call, GameConsole, Line, Seeds, Store, Turn } from "./consoles.ts";
import type { Dialogue, Prompt } from "./dialogue.ts";
import { slotsIn } from "./slots.ts";
import { type Answers, isCall, type Readings, type Shown, storesOf, type Year } from "./year.ts";

export type Outcome = "taken" | "refused" | "ended" | "failed" | "lost";

/** The prompts of one year: enough for its questions with their menus and refusals. */
const MOST_PROMPTS = 40;
const MOST_ASIDES = 12;
const TRANSCRIPT_LINES = 40;
const MOST_LINES = 500;
const LONGEST_LINE = 200;

/** One game of a solution, played through its console and written down year by year. */
export class Game {
  readonly years: Year[] = [];
  /** What was done, and shown, before the first question. */
  readonly setUp: (Call | Store)[] = [];
  opening: Shown = { shownBy: "" };
  /** Every line so far, with its luck, from which another game can come to the same place. */
  readonly typed: [line: string, seeds: Seeds][] = [];
  /** Each prompt that was taken for a question, with how many lines had been typed before it. */
  readonly questions: [turn: Turn, typed: number][] = [];
  readonly firstSeeds: Seeds;
  /** Sent with the next line. */
  seeds: Seeds;
  year: Year;
  turn: Turn = { text: "", lines: [], events: [], state: "asking", stack: [] };
  prompt: Prompt = { kind: "unknown" };
  private readonly console: GameConsole;
  private readonly dialogue: Dialogue;
  private readonly variables = new Map<string, number>();
  private readonly given: string[][] = [];
  /** Printed since the last answer. */
  private lines: Line[] = [];
  private screen = "";
  /** The ways taken from each menu this year. */
  private tried = new Map<Prompt, Set<string | undefined>>();

  constructor(console: GameConsole, dialogue: Dialogue, seeds: Seeds) {
    this.console = console;
    this.dialogue = dialogue;
    this.firstSeeds = seeds;
    this.seeds = seeds;
    this.year = this.beginYear();
  }

  /** The last line that the program printed, in quotes. */
  get lastLine(): string {
    const last = this.turn.text.trim().split("\n").at(-1)?.trim() ?? "";
    return `"${last.length > 120 ? `...${last.slice(-117)}` : last}"`;
  }

  /** The answers so far, such as "Answering buy 0, sell 0, feed 2000, plant 24", and the screen. */
  get shown(): Shown {
    const years = this.given.filter((year) => year.length > 0).map((year) => year.join(", "));
    const last = years.at(-1) ?? "nothing";
    const lines = this.screen.trimEnd().split("\n").slice(-TRANSCRIPT_LINES);
    return {
      shownBy: years.length > 1 ? `Answering ${last} in year ${years.length}` : `Answering ${last}`,
      transcript: lines.map((line) => line.slice(-LONGEST_LINE).trimEnd()).join("\n"),
    };
  }

  /** The question that should come next. */
  get due(): Topic | undefined {
    const { asked, answers } = this.year;
    const last = [...asked.keys()].at(-1);
    const isPassed = (topic: Topic): boolean =>
      (topic === "sell" && answers.buy > 0) ||
      [...this.tried.keys()].some((menu) => menu.kind === "menu" && topic in menu.keys);
    return TOPICS.slice(last ? TOPICS.indexOf(last) + 1 : 0).find((topic) => !isPassed(topic));
  }

  async start(): Promise<void> {
    this.take(await this.console.start(this.dialogue.cue(true), this.seeds));
    this.seeds = {};
    await this.passAsides();
    this.open();
    if (this.turn.state !== "asking") this.close(this.turn.state);
  }

  /** Gives the answers to the end of the year, or until the question `until` is up. True if it is. */
  async play(answers: Answers, until?: Topic): Promise<boolean> {
    const { year } = this;
    const amounts = { ...answers };
    for (let prompts = 0; year.end === "open"; prompts++) {
      const { prompt } = this;
      const key = prompt.kind === "menu" ? this.choose(prompt, amounts) : undefined;
      if (prompts > MOST_PROMPTS || (prompt.kind !== "question" && key === undefined)) this.close("lost");
      else if (prompt.kind !== "question") {
        await this.type(key ?? "");
        await this.passAsides();
        if (this.turn.state !== "asking") this.close(this.turn.state);
        else if (year.number === 1 && year.asked.size === 0) this.open();
      } else if (prompt.topic === until) return true;
      else if (prompt.sells && amounts.sell > 0) {
        if ((await this.answer("buy", -amounts.sell, true)) === "refused") amounts.sell = 0;
        else Object.assign(year.answers, { buy: 0, sell: amounts.sell });
      } else if ((await this.answer(prompt.topic, amounts[prompt.topic], true)) === "refused") {
        // A solution that wrongly refuses an answer can still be played with a smaller one, or with 1 for 0.
        const tries = year.refused.filter(({ topic }) => topic === prompt.topic).length;
        const amount = amounts[prompt.topic];
        amounts[prompt.topic] = amount === 0 ? 1 : tries === 1 ? amount - 1 : amount >> 1;
      }
    }
    return false;
  }

  /** Answers the question that is up. */
  async answer(topic: Topic, amount: number, possible: boolean): Promise<Outcome> {
    const { year, turn, dialogue } = this;
    const eventsBefore = year.events.length;
    if (possible && !year.refused.some((refusal) => refusal.topic === topic)) {
      dialogue.remember(turn, this.prompt);
      this.questions.push([turn, this.typed.length]);
    }
    year.between.push(...this.lines);
    this.lines = [];
    this.given.at(-1)?.push(`${topic} ${amount}`);
    const doubted = possible ? undefined : topic;
    await this.type(String(amount), doubted);
    await this.passAsides(doubted);
    if (possible && this.asksAnew(turn)) {
      // A question that two lines ask in turn is no refusal, and takes the same answer again.
      const { shown, turn: second } = this;
      await this.type(String(amount));
      await this.passAsides();
      if (this.turn.topic !== topic) year.twice ??= { where: second.askedAt, shown };
    }
    const calls = year.events.slice(eventsBefore).filter(isCall);
    const hasRestarted = possible && this.turn.state === "asking" && this.showsOpening();
    dialogue.repeatsOpening ||= hasRestarted && dialogue.learning;
    year.restarted = hasRestarted && !dialogue.repeatsOpening;
    const last = dialogue.sequence.at(-1);
    const mayBeLast = dialogue.learning || topic === last || (topic === "buy" && last === "sell");
    const isOnly = dialogue.learning ? possible && year.asked.size === 0 : dialogue.sequence.length === 1;
    const calculated = calls.some(({ role }) => isCalculation(role));
    const yearHasPassed = (mayBeLast && calculated) || (isOnly && this.repeatsReport());
    // Whatever is said in the middle of a year, and is no question that we know, turns the answer down.
    if (
      this.prompt.kind === "unknown" &&
      !dialogue.learning &&
      !yearHasPassed &&
      !(mayBeLast && year.number >= RULES.years)
    )
      this.prompt = { kind: "question", topic };
    const { prompt } = this;
    const backAtMenu = prompt.kind === "menu" && this.tried.has(prompt) && !possible && !mayBeLast;
    const isAsked = backAtMenu || (prompt.kind === "question" && prompt.topic === topic);
    if (this.turn.state === "asking" && isAsked && !yearHasPassed && !year.restarted) {
      const { lastLine: retort, shown } = this;
      year.refused.push({ topic, amount, retort, where: turn.readAt, after: { ...year.answers }, shown });
      return "refused";
    }
    year.answers[topic] = amount;
    year.asked.set(topic, turn.askedAt);
    if (this.turn.state !== "asking") return this.close(this.turn.state);
    if (year.restarted) return this.close("ended");
    if (prompt.kind !== "question" && prompt.kind !== "menu") {
      // In any language, what follows the end of a game is an offer of another.
      const isOver =
        year.number >= RULES.years ||
        calls.some(({ role, result }) => role === "finalSummary" || (role === "uprising" && result));
      return this.close(prompt.kind === "again" || isOver ? "ended" : "lost");
    }
    // Calculations and a new report together end a year, whatever is asked next.
    if (
      this.beginsYear(prompt, topic) ||
      (calculated && year.asked.has("feed") && year.asked.has("plant") && this.repeatsReport())
    ) {
      this.close("next");
      this.year = this.beginYear();
      this.open();
    }
    return "taken";
  }

  /** Whether the same question has come again without a word of complaint, from another call of its method. */
  private asksAnew(first: Turn): boolean {
    const { state, topic, askedAt, text } = this.turn;
    return (
      state === "asking" &&
      !!topic &&
      topic === first.topic &&
      askedAt !== first.askedAt &&
      first.text.endsWith(text)
    );
  }

  /** Whether most of the year's opening report has been printed again. */
  private repeatsReport(): boolean {
    const report = new Set(slotsIn(this.year.intro).map(({ key }) => key));
    return (
      report.size >= FIGURES.length &&
      slotsIn(this.lines).filter(({ key }) => report.has(key)).length >=
        Math.min(report.size, 2 * FIGURES.length)
    );
  }

  /** Whether the first screen, with its figures, has been printed again to the letter. */
  private showsOpening(): boolean {
    const intro = this.years[0]?.intro ?? [];
    const printed = this.lines.map(({ text }) => text).join("\n");
    return (
      slotsIn(intro).length >= FIGURES.length && intro.every(({ text }) => printed.includes(text.trim()))
    );
  }

  private beginsYear(prompt: Prompt, answered: Topic): boolean {
    if (prompt.kind !== "question")
      return this.tried.has(prompt) && answered !== "buy" && answered !== "sell";
    const { sequence, learning } = this.dialogue;
    const place = sequence.indexOf(prompt.topic);
    return (
      this.year.asked.has(prompt.topic) || (!learning && place >= 0 && place < sequence.indexOf(answered))
    );
  }

  /** The way to a trade that is wanted, or else onwards. No way is taken twice in a year, unless a refusal has led back. */
  private choose(menu: Prompt & { kind: "menu" }, amounts: Answers): string | undefined {
    const { asked, refused } = this.year;
    const tried = this.tried.get(menu) ?? new Set();
    this.tried.set(menu, tried);
    const wanted = (["buy", "sell"] as const).filter((topic) => amounts[topic] !== 0 && !asked.has(topic));
    const again = wanted.filter((topic) => refused.at(-1)?.topic === topic);
    const others = ([...wanted, "feed", "further", "plant", "sell", "buy"] as const).filter(
      (way) => !tried.has(way),
    );
    const way = [...again, ...others].find((one) => menu.keys[one] !== undefined);
    tried.add(way);
    return way && menu.keys[way];
  }

  private async type(line: string, doubted?: Topic): Promise<void> {
    const { seeds } = this;
    this.seeds = {};
    this.typed.push([line, seeds]);
    this.screen += `${line}\n`;
    this.take(await this.console.type(line, this.dialogue.cue(!doubted), seeds), doubted);
  }

  private take(turn: Turn, doubted?: Topic): void {
    this.turn = turn;
    this.prompt = this.dialogue.promptIn(turn, doubted);
    this.screen = (this.screen + turn.text).slice(-TRANSCRIPT_LINES * LONGEST_LINE);
    this.lines = this.lines.concat(turn.lines.slice(-MOST_LINES));
    this.year.events.push(...turn.events);
    for (const { variable, value } of storesOf(turn)) this.variables.set(variable, value);
  }

  private async passAsides(doubted?: Topic): Promise<void> {
    for (let asides = 0; asides < MOST_ASIDES && this.turn.state === "asking"; asides++) {
      const { prompt, turn } = this;
      const isMute =
        turn.text.trim() === "" && (prompt.kind === "unknown" || this.dialogue.mutes.has(turn.stack[0]));
      if (prompt.kind !== "aside" && !isMute) return;
      const { preambles, learning } = this.dialogue;
      const hasBegun = this.given[0]?.length !== 0;
      if (learning && hasBegun) preambles.set(prompt, false);
      else if (learning && !preambles.has(prompt)) preambles.set(prompt, true);
      if (hasBegun && preambles.get(prompt)) {
        this.prompt = { kind: "again" };
        return;
      }
      if (isMute && asides === 0 && turn.stack[0]) {
        this.year.mute = { where: turn.stack[0], shown: this.shown };
        this.dialogue.mutes.add(turn.stack[0]);
      }
      await this.type(prompt.kind === "aside" ? prompt.reply : "0", doubted);
    }
  }

  read(): Readings {
    return new Map([
      ...this.variables,
      ...slotsIn(this.lines).map(({ key, value }): [string, number] => [key, value]),
    ]);
  }

  private beginYear(): Year {
    const previous = this.years.at(-1);
    const year: Year = {
      number: this.years.length + 1,
      previous,
      answers: { buy: 0, sell: 0, feed: 0, plant: 0 },
      asked: new Map(),
      refused: [],
      before: new Map(),
      after: new Map(),
      events: [],
      intro: [],
      between: [],
      report: [],
      end: "open",
      shown: { shownBy: "" },
    };
    this.years.push(year);
    this.given.push([]);
    this.tried = new Map();
    return year;
  }

  /** In year 1 this is done again after a menu, which may be one that starts the game. */
  private open(): void {
    const { year } = this;
    this.setUp.push(...year.events.splice(0));
    year.before = this.read();
    year.intro = this.lines;
    year.shown = this.shown;
    if (year.number === 1) this.opening = year.shown;
  }

  private close(end: "next" | "ended" | "failed" | "lost"): Outcome {
    Object.assign(this.year, {
      end,
      after: this.read(),
      report: this.lines,
      trouble: this.turn.trouble,
      shown: this.shown,
    });
    return end === "next" ? "taken" : end;
  }
}
