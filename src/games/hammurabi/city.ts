export type QuestionId = "buy" | "sell" | "feed" | "plant";

/** What befell the city in one year. Whatever an uprising cut short is 0. */
export interface LastYear {
  plagueDeaths: number;
  starved: number;
  immigrants: number;
  /** Bushels an acre. */
  yield: number;
  harvest: number;
  rats: number;
}

export interface HammurabiView {
  year: number;
  population: number;
  grain: number;
  acres: number;
  /** Bushels an acre. */
  price: number;
  /** The percent who starved in each year, rounded up, added over the years. */
  toll: number;
  /** Bushels given to the people so far this year. */
  fed: number;
  lastYear: LastYear;
}

/** A year's fortunes, and the city as they left it. */
export interface YearEnded extends LastYear {
  type: "year-ended";
  year: number;
  population: number;
  grain: number;
  acres: number;
  /** The price for the year to come. */
  price: number;
}

export type HammurabiEvent =
  | { type: "bought"; acres: number; bushels: number }
  | { type: "sold"; acres: number; bushels: number }
  | { type: "fed"; bushels: number }
  | { type: "planted"; acres: number; bushels: number }
  | YearEnded;

export function foundCity(): HammurabiView {
  return {
    year: 1,
    population: 100,
    grain: 2800,
    acres: 1000,
    price: 19,
    toll: 0,
    fed: 0,
    lastYear: { plagueDeaths: 0, starved: 0, immigrants: 5, yield: 3, harvest: 3000, rats: 200 },
  };
}

/** Field by field, because spreading is many times slower and bots take a copy for each move. */
export function copyCity(city: HammurabiView): HammurabiView {
  const last = city.lastYear;
  return {
    year: city.year,
    population: city.population,
    grain: city.grain,
    acres: city.acres,
    price: city.price,
    toll: city.toll,
    fed: city.fed,
    lastYear: {
      plagueDeaths: last.plagueDeaths,
      starved: last.starved,
      immigrants: last.immigrants,
      yield: last.yield,
      harvest: last.harvest,
      rats: last.rats,
    },
  };
}

export function yearEnded(city: HammurabiView): YearEnded {
  const last = city.lastYear;
  return {
    type: "year-ended",
    year: city.year,
    plagueDeaths: last.plagueDeaths,
    starved: last.starved,
    immigrants: last.immigrants,
    yield: last.yield,
    harvest: last.harvest,
    rats: last.rats,
    population: city.population,
    grain: city.grain,
    acres: city.acres,
    price: city.price,
  };
}
