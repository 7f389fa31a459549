import { listed } from "../../engine/wording.ts";
import { sentencesOf } from "./questions.ts";

type Figure =
  "year" | "starved" | "arrived" | "rats" | "yield" | "harvest" | "price" | "people" | "grain" | "acres";

/** What a report says. A figure that it does not plainly give is left out, never guessed. */
export type Figures = Partial<Record<Figure, number>>;

interface Reader {
  readonly figure: Figure;
  /** The sentence must match this, */
  readonly about?: RegExp;
  /** and must not match this, up to the end of the figure's clause. */
  readonly unless?: RegExp;
  readonly patterns: readonly RegExp[];
}

/** In a pattern, `#` is the figure: a whole number, and no percentage. */
const patterns = (...sources: string[]): RegExp[] =>
  sources.map(
    (source) => new RegExp(source.replace("#", String.raw`(?<![\d.])(-?\d+)(?!\d|\.\d| ?%| percent)`), "dg"),
  );

const FOLK = "(?:people|persons?|citizens?|subjects?|souls?|residents?|villagers?|peasants?)";
const PER_ACRE = "(?: bushels?)?(?: of \\w+)? ?(?:per|an|each|/) ?acre";
const IS = "(?: ?[:=]| is| are| stands at)(?: now| currently)?:? ?";
const HAVE = "\\b(?:have|has|owns?|holds?|controls?|possess(?:es)?)(?: now| only| a total of)* ";
/** Advice, instructions and sums over the years are full of numbers that are no figures of this year. */
const NO_FIGURE =
  /\b(needs?|takes|requires?|at least|at most|up to|can|could|would|enough|(start|started|began|begin) with|so far|overall|average|per person|will|must|if)\b/;
const TOTAL = /\b(total|altogether|in all|reign|to date)\b/;

/** In order: a number that one reader takes is hidden from those after it. */
const READERS: readonly Reader[] = [
  { figure: "year", patterns: patterns(`(?<!(?:previous|last|past|this) )\\byear:? #(?! ${FOLK})`) },
  {
    figure: "starved",
    unless: TOTAL,
    patterns: patterns(
      `#(?: of \\w+)?(?: ${FOLK})?(?: have| has)? (?:starved|died (?:of|from) (?:starvation|hunger))`,
      "(?:starv|died (?:of|from) hunger)[a-z ]*: ?#",
    ),
  },
  {
    figure: "arrived",
    unless: TOTAL,
    patterns: patterns(
      `#(?: new)?(?: ${FOLK})?(?: have| has)? (?:entered|came|arrived|immigrated|joined|moved (?:in|to))`,
      "#(?: new)? (?:immigrants?|newcomers?)",
      "(?:immigra|newcomers|arrivals|moved in)[a-z ]*: ?#",
    ),
  },
  {
    figure: "rats",
    about: /\brats?\b/,
    unless: TOTAL,
    patterns: patterns(
      "(?:ate|eaten|destroyed|devoured|consumed|took|(?<=rats )got|stole|lost|ruined):? #",
      "\\brats(?: ?:|(?<=by rats)) ?#",
      "# bushels?(?: of grain)? (?:were |was |ha\\w+ been )?(?:eaten|destroyed|lost)",
    ),
  },
  {
    figure: "yield",
    about: /harvest|yield|reap|crop/,
    unless: TOTAL,
    patterns: patterns(`#${PER_ACRE}`, "(?:per acre|harvest rate)[a-z ]*: ?#"),
  },
  {
    figure: "harvest",
    unless: TOTAL,
    patterns: patterns(
      "(?:harvest(?:ed)?|reaped)(?: was| of| yielded| brought(?: in)?| produced| ?:)? #(?! acres)",
      "^crop: ?#(?! acres)",
      "# bushels?(?: of grain)? (?:were |was )?harvest",
    ),
  },
  {
    figure: "price",
    about: /\b(land|acres?)\b/,
    unless: /bought|sold|purchased|\bwas\b|last year|previous|seed|plant|farm|between/,
    patterns: patterns(
      "(?:worth|costs?|priced?|trad(?:es|ing)|valued?|sell(?:s|ing) (?:for|at))[a-z :=]*#(?! acres)",
    ),
  },
  {
    figure: "people",
    patterns: patterns(
      `(?<!(?:starting|initial|previous) )population(?:${IS}| in now | of )#`,
      `(?:^|[,;] |  )${FOLK}: ?#`,
      `(?:${HAVE}|(?:rule|reign) over |oversee )#(?: (?!new|more|fewer|dead|sick|hungry|starv)\\w+)? ${FOLK}(?! (?:who|that|starv|di|dead))`,
    ),
  },
  {
    figure: "grain",
    patterns: patterns(
      "leaving(?: us| you)?(?: with)? #(?! acres| people)",
      "#(?: bushels?)?(?: of \\w+)?(?: left| remaining)? in (?:the |our |your )?(?:stor|stock|granar|reserve|silo|barn)",
      "# (?:bushels?(?: of \\w+)? (?:left|remain)|available bushels)",
      `${HAVE}# bushels`,
      `(?:storage|granary|barn|silo|\\bstores?|(?:bushels|grain) (?:owned|stored|left|remaining))${IS}#`,
      "(?:^|[,;] |  |current )(?:grain|bushels)(?: of grain)?: ?#",
    ),
  },
  {
    figure: "acres",
    unless: /plant|sow|bought|sold|purchased/,
    patterns: patterns(
      `(?:${HAVE}|(?:kingdom|city) (?:is|spans|covers) |totaling )# acres`,
      "(?:^|[,;] |  |current )(?:acres|land)(?: of land)?(?: owned)?: ?#(?! bushel)",
    ),
  },
];

const plainNumbers = (text: string): string => text.replace(/(?<=\d),(?=\d{3}\b)/g, "");
/** A report is short. Bounding the text keeps the patterns quick on whatever else a program prints. */
const LAST_CHARACTERS = 8000;

/** Reads a report, however it is worded. Where a figure comes twice, the later one stands. */
export function figuresIn(text: string): Figures {
  const figures: Figures = {};
  for (const whole of sentencesOf(plainNumbers(text.slice(-LAST_CHARACTERS)))) {
    if (/how (many|much)/.test(whole)) continue;
    let sentence = whole
      .replace(/^\(.*?\)/, "")
      .replace(/^[^a-z\d]+/, "")
      .replace(/(?<=:)\s+|\t/g, " ")
      .replace(/ *\.{2,} *(?=\d)/g, ": ");
    for (const { figure, about, unless, patterns } of READERS) {
      if (about?.test(whole) === false) continue;
      for (const pattern of patterns) {
        for (const match of sentence.matchAll(pattern)) {
          const [from, to] = match.indices?.[1] ?? [0, 0];
          const toEndOfClause = sentence.slice(0, to) + sentence.slice(to).replace(/[,;(].*/, "");
          if (NO_FIGURE.test(toEndOfClause) || unless?.test(toEndOfClause)) continue;
          figures[figure] = Number(match[1]);
          sentence = sentence.slice(0, from) + "_".repeat(to - from) + sentence.slice(to);
        }
      }
    }
  }
  return figures;
}

const SAMPLES = {
  people: ["the population", "The population is now 100"],
  grain: ["the grain in storage", "leaving 2800 bushels in storage"],
  harvest: ["the harvest", "We harvested 3000 bushels"],
  price: ["the price of land", "Land is currently worth 19 bushels per acre"],
} as const;

/** Says which of the figures that a check needs are not read in a report, and how to word them. */
export function unreadIn(report: string, needed: readonly (keyof typeof SAMPLES)[]): string | undefined {
  const figures = figuresIn(report);
  const unread = needed.filter((name) => figures[name] === undefined).map((name) => SAMPLES[name]);
  if (unread.length === 0) return undefined;
  const names = unread.map(([name]) => name);
  const samples = unread.map(([, sample]) => `"${sample}"`);
  return `The report does not plainly give ${listed(names, "or")}. Word it like ${listed(samples, "and")}.`;
}

/**
 * Whether a number stands anywhere in a text. No figure is called wrong while the right one is there too,
 * since the reader may have picked the wrong sentence.
 */
export function mentions(text: string, number: number): boolean {
  return new RegExp(`(?<![\\d-])${number}(?!\\d)`).test(plainNumbers(text).replace(/(?<=[^\s\d])-/g, " "));
}
