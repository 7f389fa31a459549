import type { LastYear } from "./city.ts";
import { arrivals, HIGHEST_ROLL, ratsOnRoll } from "./formulas.ts";
import { Hammurabi } from "./hammurabi.ts";

/** The game as printed in BASIC Computer Games: other odds, and another order to the year. */
export class Hammurabi1978 extends Hammurabi {
  override immigrants(population: number, acresOwned: number, grainInStorage: number): number {
    return arrivals(population, acresOwned, grainInStorage, this.random.between(1, HIGHEST_ROLL));
  }

  override grainEatenByRats(bushels: number): number {
    return ratsOnRoll(this.parameters, bushels, this.random.between(1, HIGHEST_ROLL));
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
