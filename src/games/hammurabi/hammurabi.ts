import { answerIn } from "../../engine/commands.ts";
import type { Edition, Move, Prompt } from "../../engine/edition.ts";
import { Match } from "../../engine/match.ts";
import { type Measure, readNumber } from "../../engine/numbers.ts";
import type { Random } from "../../engine/random.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { luckOf } from "../../engine/seeds.ts";
import {
  copyCity,
  foundCity,
  type HammurabiEvent,
  type HammurabiView,
  type LastYear,
  type QuestionId,
  type YearEnded,
  yearEnded,
} from "./city.ts";
import type { Asking, HammurabiConversation } from "./conversation.ts";
import type { Lore } from "./instructions.ts";
import { arrivals, type Laws, largest, RATS, revolts, TERM, tollOf, unfed } from "./laws.ts";
import { measureOf, objection, outOfTurn } from "./questions.ts";
import { DEPOSED, judge } from "./verdict.ts";

/** @internal */
export interface HammurabiEdition extends Edition<HammurabiView, HammurabiEvent, number> {
  readonly laws: Laws;
  readonly lore: Lore;
}

/** Ten years as ruler of Sumer, under the standard rules. */
export class Hammurabi extends Match<HammurabiView, HammurabiEvent, number> {
  /** @internal */
  readonly laws: Laws;
  /** @internal */
  protected readonly random: Random;
  /** @internal */
  protected readonly city: HammurabiView = foundCity();
  /** @internal */
  readonly lore: Lore;
  /** @internal */
  readonly chronicle: YearEnded[] = [];
  /** @internal */
  asking: QuestionId = "buy";
  private drawnYield = 0;

  /** @internal */
  constructor(edition: HammurabiEdition, seed: string) {
    super(edition, seed);
    this.laws = edition.laws;
    this.lore = edition.lore;
    this.random = luckOf(seed);
  }

  get view(): HammurabiView {
    return copyCity(this.city);
  }

  get prompt(): Prompt | null {
    return this.over ? null : { id: this.asking, min: 0, max: largest(this.laws, this.asking, this.city) };
  }

  // The calculations. None reads or prints, and each draws the same amount of luck whatever it is given.

  plagueDeaths(population: number): number {
    return this.random.chance(this.laws.plaguePercent) ? this.laws.plagueVictims(population) : 0;
  }

  starvationDeaths(population: number, bushelsFedToPeople: number): number {
    return unfed(population, bushelsFedToPeople);
  }

  uprising(population: number, howManyPeopleStarved: number): boolean {
    return revolts(population, howManyPeopleStarved);
  }

  immigrants(population: number, acresOwned: number, grainInStorage: number): number {
    return arrivals(population, acresOwned, grainInStorage, 1);
  }

  /** The bushels harvested. The year's yield is noted for the report, which shows it even for empty fields. */
  harvest(acres: number, bushelsUsedAsSeed: number = this.laws.seedFor(acres)): number {
    const perAcre = this.random.between(1, this.laws.bestYield);
    this.drawnYield = perAcre;
    return perAcre * Math.min(acres, this.laws.acresSeededBy(bushelsUsedAsSeed));
  }

  grainEatenByRats(bushels: number): number {
    const infested = this.random.chance(RATS.percent);
    const percent = this.random.between(RATS.least, RATS.most);
    return infested ? Math.floor((bushels * percent) / 100) : 0;
  }

  newCostOfLand(): number {
    return this.random.between(this.laws.lowestPrice, this.laws.highestPrice);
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
    year.harvest = this.harvest(planted, this.laws.seedFor(planted));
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
    if (!inOffice) this.end(DEPOSED);
    else if (city.year === TERM) this.end(judge(city.toll, city.acres, city.population));
    else city.year++;
    return ended;
  }

  /** @internal */
  legalActions(): number[] {
    return Array.from({ length: largest(this.laws, this.asking, this.city) + 1 }, (_, answer) => answer);
  }

  /** @internal */
  protected parse(move: Move): number | Refusal {
    return this.readAnswer(move, this.asking, this.city);
  }

  /** @internal */
  protected carryOut(answer: number): HammurabiEvent[] {
    const { city, asking } = this;
    switch (asking) {
      case "buy":
        city.acres += answer;
        city.grain -= answer * city.price;
        this.asking = answer > 0 ? "feed" : "sell";
        return [{ type: "bought", acres: answer, bushels: answer * city.price }];
      case "sell":
        city.acres -= answer;
        city.grain += answer * city.price;
        this.asking = "feed";
        return [{ type: "sold", acres: answer, bushels: answer * city.price }];
      case "feed":
        city.fed = answer;
        city.grain -= answer;
        this.asking = "plant";
        return [{ type: "fed", bushels: answer }];
      case "plant": {
        const seed = this.laws.seedFor(answer);
        city.grain -= seed;
        this.asking = "buy";
        return [{ type: "planted", acres: answer, bushels: seed }, this.endYear(answer)];
      }
    }
  }

  /** @internal */
  readAnswer(move: Move, id: QuestionId, city: HammurabiView): number | Refusal {
    const answer =
      typeof move === "number" ? readNumber(move) : this.readTyped(move, id, measureOf(this.laws, id, city));
    return typeof answer === "number" ? (objection(this.laws, id, city, answer) ?? answer) : answer;
  }

  private readTyped(typed: string, id: QuestionId, measure: Measure): number | Refusal {
    const answer = answerIn(typed, id, this.edition.commands);
    return isRefusal(answer) ? (outOfTurn(typed, id) ?? answer) : readNumber(answer, measure);
  }

  // The conversation. A question that the player leaves unanswered rejects with `GameLeft`.

  /** @internal */
  protected override get conversation(): HammurabiConversation {
    return super.conversation as HammurabiConversation;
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
