// What the exercise asks for: its methods, and its city.
import { distance } from "fastest-levenshtein";
import { HAMMURABI } from "../games/hammurabi/editions.ts";
import type { Rules } from "../games/hammurabi/rules.ts";
import { CALCULATIONS, type Calculation } from "./verdict.ts";

export const RULES: Rules = HAMMURABI.parameters;
export const OPENING = { people: 100, grain: 2800, acres: 1000, price: 19 } as const;
export type Figure = keyof typeof OPENING;
export type City = Record<Figure, number>;
export const FIGURES = Object.keys(OPENING) as Figure[];

/** The four questions of a year, in the order that they are asked. */
export const TOPICS = ["buy", "sell", "feed", "plant"] as const;
export type Topic = (typeof TOPICS)[number];

/** The part that a method plays. */
export type Role = Calculation | Topic | "main" | "playGame" | "printSummary" | "finalSummary";

export interface JavaMethod {
  /** By which a probe names it. */
  readonly index: number;
  readonly owner: string;
  readonly name: string;
  readonly returns: string;
  readonly takes: readonly string[];
  readonly where: string;
}

interface Required {
  readonly signature: string;
  /** What a renamed one is likely to be called. */
  readonly alias?: RegExp;
}

export const REQUIRED: Readonly<Record<Role, Required>> = {
  main: { signature: "public static void main(String[] args)" },
  playGame: { signature: "void playGame()" },
  buy: {
    signature: "int askHowManyAcresToBuy(int price, int bushels)",
    alias: /^(?!.*sell)(ask)?how.*(buy|purchase)/i,
  },
  sell: { signature: "int askHowManyAcresToSell(int acresOwned)", alias: /^(?!.*buy)(ask)?how.*sell/i },
  feed: { signature: "int askHowMuchGrainToFeedPeople(int bushels)", alias: /^(ask)?how.*feed/i },
  plant: {
    signature: "int askHowManyAcresToPlant(int acresOwned, int population, int bushels)",
    alias: /^(ask)?how.*plant/i,
  },
  plagueDeaths: { signature: "int plagueDeaths(int population)", alias: /plague/i },
  starvationDeaths: {
    signature: "int starvationDeaths(int population, int bushelsFedToPeople)",
    alias: /starv/i,
  },
  uprising: {
    signature: "boolean uprising(int population, int howManyPeopleStarved)",
    alias: /upris|revol|rebel/i,
  },
  immigrants: {
    signature: "int immigrants(int population, int acresOwned, int grainInStorage)",
    alias: /migra|newcomer|arriv/i,
  },
  harvest: { signature: "int harvest(int acres, int bushelsUsedAsSeed)", alias: /harvest/i },
  grainEatenByRats: {
    signature: "int grainEatenByRats(int bushels)",
    alias: /^rats?(?![a-z])|Rats?(?![a-z])/,
  },
  newCostOfLand: {
    signature: "int newCostOfLand()",
    alias: /(cost|price|value).*land|land.*(cost|price|value)|new(cost|price)/i,
  },
  printSummary: { signature: "void printSummary(...)" },
  finalSummary: { signature: "void finalSummary(...)" },
};

export const ROLES = Object.keys(REQUIRED) as Role[];
export const isCalculation = (role: string): role is Calculation =>
  CALCULATIONS.some((name) => name === role);
export const nameOf = (role: Role): string => /(\w+)\(/.exec(REQUIRED[role].signature)?.[1] ?? role;

/** The methods of the required name, or else of that name misspelt. */
export function methodsNamed(role: Role, all: readonly JavaMethod[]): JavaMethod[] {
  const wanted = nameOf(role);
  const exact = all.filter(({ name }) => name === wanted);
  if (exact.length > 0 || role === "main") return exact;
  return all.filter(
    ({ name }) => distance(name.toLowerCase(), wanted.toLowerCase()) <= (wanted.length > 8 ? 2 : 1),
  );
}

/** The methods that may play a role under a name of their own. */
export function methodsLike(role: Role, all: readonly JavaMethod[]): JavaMethod[] {
  return all.filter(({ name }) => REQUIRED[role].alias?.test(name));
}

const NUMBER = /^(int|Integer|long|Long|double|Double)$/;

/** Whether a method can be called as this calculation or question. */
export function fits(id: Calculation | Topic, { returns, takes }: JavaMethod): boolean {
  const arity = REQUIRED[id].signature.split(/[(,]int |, int /).length - 1;
  return (
    (id === "uprising" ? /^boolean$/i : NUMBER).test(returns) &&
    (takes.length === arity || (id === "harvest" && takes.length === 1)) &&
    takes.every((type) => NUMBER.test(type))
  );
}

export const declarationOf = ({ returns, name, takes }: JavaMethod): string =>
  `${returns} ${name}(${takes.join(", ")})`;
