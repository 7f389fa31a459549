import type { Edition, Move } from "../../engine/edition.ts";
import { type Host, Match } from "../../engine/match.ts";
import { readNumber } from "../../engine/numbers.ts";
import type { Question } from "../../engine/port.ts";
import type { Random } from "../../engine/random.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { luckOf } from "../../engine/seeds.ts";
import { applyAnswer, largestAnswer, questionAfter } from "./answers.ts";
import {
  copyCity,
  foundCity,
  type HammurabiEvent,
  type HammurabiPrompt,
  type HammurabiView,
  type LastYear,
  type QuestionId,
  type YearEnded,
  yearEnded,
} from "./city.ts";
import {
  acresSeededBy,
  arrivals,
  percentOf,
  plagueVictims,
  revolts,
  seedFor,
  tollOf,
  unfed,
} from "./formulas.ts";
import { objection, readTyped } from "./questions.ts";
import type { Rules } from "./rules.ts";
import { starsFor, verdictOf } from "./verdict.ts";

/** @internal */
export interface HammurabiEdition extends Edition<HammurabiView, HammurabiEvent, number, HammurabiPrompt> {
  readonly parameters: Rules;
  start(seed: string): Hammurabi;
}

/** What a question of the game adds to a bare request for a number. */
export interface Asking {
  readonly question: Question;
  readonly id: QuestionId;
  readonly city: HammurabiView;
}

/**
 * What the `ask…` and `print…` methods need of the conversation.
 * @internal
 */
export interface Court extends Host {
  askAbout(id: QuestionId, given: Partial<HammurabiView>): Promise<number>;
  getNumber(message: string, asking?: Asking): Promise<number>;
  printSummary(city: HammurabiView): void;
  finalSummary(): void;
}

/** The methods that decide what happens. A game in which one is replaced is another game. */
const CALCULATIONS = [
  "plagueDeaths",
  "starvationDeaths",
  "uprising",
  "immigrants",
  "harvest",
  "grainEatenByRats",
  "newCostOfLand",
] as const;

/** A reign as ruler of Sumer. */
export class Hammurabi extends Match<HammurabiView, HammurabiEvent, number, HammurabiPrompt> {
  /** @internal */
  readonly parameters: Rules;
  /** @internal */
  protected readonly random: Random;
  /** @internal */
  protected city: HammurabiView;
  /** @internal */
  asking: QuestionId = "buy";
  /** The largest answer to the question at hand. */
  private most = 0;
  private drawnYield = 0;
  /** @internal */
  readonly chronicle: YearEnded[] = [];

  /** @internal */
  constructor(edition: HammurabiEdition, seed: string) {
    super(edition, seed);
    this.parameters = edition.parameters;
    this.random = luckOf(seed);
    this.city = foundCity(this.parameters);
    if (this.parameters.firstPrice === null) this.city.price = this.newCostOfLand();
    this.turnTo("buy");
  }

  get view(): HammurabiView {
    return copyCity(this.city);
  }

  get prompt(): HammurabiPrompt | null {
    return this.over ? null : { id: this.asking, min: 0, max: this.most };
  }

  /** @internal */
  override get customised(): string | null {
    const plain = this.edition.start(this.seed) as Hammurabi;
    const replaced = CALCULATIONS.find((name) => this[name] !== plain[name]);
    if (replaced) return `It has its own ${replaced}().`;
    for (const answer of this.actions) plain.apply(answer);
    return JSON.stringify(plain.city) === JSON.stringify(this.city)
      ? null
      : "Some of its luck was drawn outside its moves, as a call of harvest() does.";
  }

  /**
   * Puts the game at a question of any city, so that the coach can try out what may follow.
   * @internal
   */
  jumpTo(id: QuestionId, city: HammurabiView): this {
    this.city = copyCity(city);
    this.turnTo(id);
    return this;
  }

  /** @internal */
  override standAt(city: HammurabiView, { id }: HammurabiPrompt): void {
    this.jumpTo(id, city);
  }

  // The calculations. None reads or prints, and each draws the same amount of luck whatever it is given.

  plagueDeaths(population: number): number {
    const rules = this.parameters;
    return this.random.chance(rules.plaguePercent) ? plagueVictims(rules, population) : 0;
  }

  starvationDeaths(population: number, bushelsFedToPeople: number): number {
    return unfed(this.parameters, population, bushelsFedToPeople);
  }

  uprising(population: number, howManyPeopleStarved: number): boolean {
    return revolts(this.parameters, population, howManyPeopleStarved);
  }

  immigrants(population: number, acresOwned: number, grainInStorage: number): number {
    return arrivals(population, acresOwned, grainInStorage, 1);
  }

  /** The bushels harvested. The year's yield is noted for the report, which shows it even for empty fields. */
  harvest(acres: number, bushelsUsedAsSeed: number = seedFor(this.parameters, acres)): number {
    const perAcre = this.random.between(1, this.parameters.bestYield);
    this.drawnYield = perAcre;
    return perAcre * Math.min(acres, acresSeededBy(this.parameters, bushelsUsedAsSeed));
  }

  grainEatenByRats(bushels: number): number {
    const { rats } = this.parameters;
    const infested = this.random.chance(rats.percent);
    const percent = this.random.between(rats.least, rats.most);
    return infested ? percentOf(bushels, percent) : 0;
  }

  newCostOfLand(): number {
    return this.random.between(this.parameters.lowestPrice, this.parameters.highestPrice);
  }

  // The year.

  /**
   * What befalls the city once the fields are planted, noted in `year`. False after an uprising.
   * @internal
   */
  protected passYear(year: LastYear, planted: number): boolean {
    const { city } = this;
    year.plagueDeaths = this.plagueDeaths(city.population);
    city.population -= year.plagueDeaths;
    if (!this.starve(year)) return false;
    if (year.starved === 0) year.immigrants = this.immigrants(city.population, city.acres, city.grain);
    city.population += year.immigrants;
    this.reap(year, planted);
    city.grain += year.harvest;
    year.rats = this.grainEatenByRats(city.grain);
    city.grain -= year.rats;
    return true;
  }

  /**
   * Buries those who had no food. False when the rest rise up.
   * @internal
   */
  protected starve(year: LastYear): boolean {
    const { city } = this;
    const living = city.population;
    year.starved = this.starvationDeaths(living, city.fed);
    city.toll += tollOf(living, year.starved);
    city.population -= year.starved;
    return !this.uprising(living, year.starved);
  }

  /** @internal */
  protected reap(year: LastYear, planted: number): void {
    year.harvest = this.harvest(planted, seedFor(this.parameters, planted));
    // Dividing keeps the report true when a subclass brings in its own harvest.
    year.yield = planted > 0 ? Math.floor(year.harvest / planted) : this.drawnYield;
  }

  private endYear(planted: number): YearEnded {
    const { city } = this;
    const last: LastYear = { plagueDeaths: 0, starved: 0, immigrants: 0, yield: 0, harvest: 0, rats: 0 };
    const inOffice = this.passYear(last, planted);
    if (inOffice) city.price = this.newCostOfLand();
    city.lastYear = last;
    city.fed = 0;
    const ended = yearEnded(city);
    this.chronicle.push(ended);
    if (inOffice && city.year < this.parameters.years) {
      city.year++;
    } else {
      const score = inOffice ? starsFor(this.parameters, city.toll, city.acres, city.population) : 0;
      this.end({ verdict: verdictOf(score), score });
    }
    return ended;
  }

  /** @internal */
  legalActions(): number[] {
    return Array.from({ length: this.most + 1 }, (_, answer) => answer);
  }

  /** @internal */
  protected parse(move: Move): number | Refusal {
    // Bots answer with a possible number millions of times a second. Adding zero turns -0 into 0.
    if (typeof move === "number" && Number.isInteger(move) && move >= 0 && move <= this.most) return move + 0;
    return this.readAnswer(move, this.asking, this.city);
  }

  /** @internal */
  protected carryOut(answer: number): HammurabiEvent[] {
    const id = this.asking;
    const bushels = applyAnswer(this.parameters, id, this.city, answer);
    const events: HammurabiEvent[] =
      id === "plant"
        ? [{ type: "planted", acres: answer, bushels }, this.endYear(answer)]
        : id === "feed"
          ? [{ type: "fed", bushels }]
          : [{ type: id === "buy" ? "bought" : "sold", acres: answer, bushels }];
    this.turnTo(questionAfter(id, answer));
    return events;
  }

  private turnTo(id: QuestionId): void {
    this.asking = id;
    this.most = largestAnswer(this.parameters, id, this.city);
  }

  /** @internal */
  readAnswer(move: Move, id: QuestionId, city: HammurabiView): number | Refusal {
    const rules = this.parameters;
    const answer =
      typeof move === "number" ? readNumber(move) : readTyped(rules, id, city, move, this.edition.commands);
    return typeof answer === "number" ? (objection(rules, id, city, answer) ?? answer) : answer;
  }

  // The conversation. A question that the player leaves unanswered rejects with `GameLeft`.

  /** @internal */
  protected override get conversation(): Court {
    return super.conversation as Court;
  }

  askHowManyAcresToBuy(price: number, bushels: number): Promise<number> {
    return this.conversation.askAbout("buy", { price, grain: bushels });
  }

  askHowManyAcresToSell(acresOwned: number): Promise<number> {
    return this.conversation.askAbout("sell", { acres: acresOwned });
  }

  askHowMuchGrainToFeedPeople(bushels: number): Promise<number> {
    return this.conversation.askAbout("feed", { grain: bushels });
  }

  askHowManyAcresToPlant(acresOwned: number, population: number, bushels: number): Promise<number> {
    return this.conversation.askAbout("plant", { acres: acresOwned, population, grain: bushels });
  }

  /** Shows `message` and asks until it gets a whole number. */
  getNumber(message: string): Promise<number>;
  /** @internal */
  getNumber(message: string, asking: Asking): Promise<number>;
  getNumber(message: string, asking?: Asking): Promise<number> {
    return this.conversation.getNumber(message, asking);
  }

  /** Prints the report on the year just past. */
  printSummary(city: HammurabiView = this.view): void {
    this.conversation.printSummary(city);
  }

  /** Prints the years so far and the verdict or, before the end, the figures that it will rest on. */
  finalSummary(): void {
    this.conversation.finalSummary();
  }
}
