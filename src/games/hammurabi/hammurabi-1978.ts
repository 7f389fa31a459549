import type { LastYear } from "./city.ts";
import { Hammurabi, type HammurabiEdition } from "./hammurabi.ts";
import { arrivals } from "./laws.ts";

/** The game as printed in BASIC Computer Games: other odds, and another order to the year. */
export class Hammurabi1978 extends Hammurabi {
  constructor(edition: HammurabiEdition, seed: string) {
    super(edition, seed);
    this.city.price = this.newCostOfLand();
  }

  /** The listing halves the living and rounds down, so an odd person out dies. */
  override plagueDeaths(population: number): number {
    return this.random.chance(this.laws.plaguePercent) ? Math.ceil(population / 2) : 0;
  }

  override immigrants(population: number, acresOwned: number, grainInStorage: number): number {
    return arrivals(population, acresOwned, grainInStorage, this.random.between(1, 5));
  }

  override grainEatenByRats(bushels: number): number {
    const roll = this.random.between(1, 5);
    return roll % 2 === 0 ? Math.floor(bushels / roll) : 0;
  }

  protected override passYear(year: LastYear, planted: number): boolean {
    const { city } = this;
    this.reap(year, planted);
    year.rats = this.grainEatenByRats(city.grain);
    city.grain += year.harvest - year.rats;
    const newcomers = this.immigrants(city.population, city.acres, city.grain);
    if (!this.starve(year)) return false;
    year.immigrants = newcomers;
    city.population += newcomers;
    year.plagueDeaths = this.plagueDeaths(city.population);
    city.population -= year.plagueDeaths;
    return true;
  }
}
