// A first guess at what a prompt wants, for where no method's name says so. Other languages are learnt by trying answers.
import { TOPICS, type Topic } from "../brief.ts";

export interface Guess {
  /** A "choice" is a menu or a yes-or-no, a "pause" wants any line, "again" offers another game, and "trade" sells for a negative number. */
  readonly kind: Topic | "trade" | "choice" | "pause" | "again" | "unknown";
  /** The sentence that asks, without its numbers. */
  readonly wording: string;
  /** It asks "how many" or "how much", which no menu does. */
  readonly wantsAmount: boolean;
}

const WORDS: Readonly<Record<Topic, RegExp>> = {
  buy: /\b(buy|purchas|acquir)/,
  sell: /\bsell/,
  feed: /\b(feed|food|fed\b|ration|eat\b|give|spare|distribut|allocate.*people)/,
  plant: /\b(plant|sow|seed|farm|cultivat|till\b)/,
};
const AMOUNT = /how (many|much)/;
const REQUEST = /\?|^\W*(\w+\W+){0,4}(how (many|much)|enter\b|input\b)(?!.*\.$)|^(how m|enter)/;
/** The options of a menu stand on lines of their own, or in a row. */
const BETWEEN_OPTIONS = /[\n|,;?]| or |\s(?=[[(]\w[\])]|\d[).]\s)/;
const KEY = /[[(](\w)[\])]|^\s*([a-z])[).:]|['"](\w+)['"]|^\D*\b(\d)\b\D*$/;
/** A question comes at the end of the text, with a few lines of figures after it at most. */
const LAST_SENTENCES = 6;
const LAST_CHARACTERS = 1500;

export const withoutNumbers = (text: string): string =>
  text
    .replace(/-?\d[\d,.]*/g, "#")
    .replace(/\s+/g, " ")
    .trim();

function topicOf(sentence: string): Topic | "choice" | undefined {
  const plain = sentence.replace(/(?<!^)\(.*?\)/g, "");
  if (/buy\W+(or\W+)?sell/.test(plain) && !AMOUNT.test(plain)) return "choice";
  const request = plain.slice(Math.max(0, plain.search(AMOUNT)));
  for (const words of [request, plain]) {
    const named = TOPICS.filter(
      (topic) => WORDS[topic].test(words) && !(topic === "feed" && /acres/.test(request)),
    );
    named.sort((a, b) => words.search(WORDS[a]) - words.search(WORDS[b]));
    // "How many acres of farmland will you buy?" is about trade.
    const topic = named.find((one) => one === "buy" || one === "sell") ?? named[0];
    if (topic) return topic;
  }
  return /^how (many bushels|much grain)(?!.*acre)/.test(request) ? "feed" : undefined;
}

function offersTrade(text: string): boolean {
  const options = text
    .trim()
    .split("\n")
    .slice(-8)
    .join("\n")
    .split(BETWEEN_OPTIONS)
    .filter((option) => KEY.test(option));
  const offers = (topic: Topic, other: Topic): boolean =>
    options.some((option) => WORDS[topic].test(option) && !WORDS[other].test(option));
  return offers("buy", "sell") && offers("sell", "buy");
}

export function guessAt(whole: string): Guess {
  const text = whole.slice(-LAST_CHARACTERS).toLowerCase();
  const sentences = text
    .split(/[\r\n|]+|(?<=[.?!])\s+/)
    .map((sentence) => sentence.trim())
    .filter((sentence) => /[\p{L}\d]/u.test(sentence))
    .slice(-LAST_SENTENCES);
  const last = sentences.at(-1) ?? "";
  const ending = AMOUNT.test(last) || last.includes("?") ? last : sentences.slice(-2).join(" ");
  const guess = (kind: Guess["kind"], sentence = last): Guess => ({
    kind,
    wording: withoutNumbers(sentence),
    wantsAmount: AMOUNT.test(sentence) && !/\b1\b.*\b2\b/.test(last),
  });
  if (/(play|rule|reign) again|another (game|term|round)/.test(ending) || /restart|replay/.test(last))
    return guess("again");
  const isSigned = /(negative|minus).{0,30}sell|sell.{0,30}(negative|minus)/.test(last);
  if ((isSigned && WORDS.buy.test(sentences.slice(-2).join())) || /how many.*buy\W+(or\W+)?sell/.test(last))
    return guess("trade");
  if (!AMOUNT.test(ending)) {
    if (/any key to (?!skip)|(press|hit)\W+(enter|return)\b/.test(last) && !offersTrade(text))
      return guess("pause");
    if (/\b(y|yes|j|ja)\W*(\/|or|,)\W*(n|no|nein)\b/.test(ending) || offersTrade(text))
      return guess("choice", ending);
  }
  for (const sentence of sentences.toReversed()) {
    const isPrompt = sentence === last && /[:>]$|^\D*[^\d.!]$/.test(sentence);
    const topic = REQUEST.test(sentence) || isPrompt ? topicOf(sentence) : undefined;
    if (topic) return guess(topic, sentence);
    if (sentence.endsWith("?")) break;
  }
  return guess("unknown", ending);
}

/** How the exercise's own report, and those close to it, word each figure. # stands for the number. */
const LABELS = {
  year: /\b(you are|we are|you're) (now )?in year #/,
  people: /\bpopulation(\W+(is|now|currently|to))*\W+#/,
  grain:
    /\bleav\w+( us with)? # bushel|# (bushels )?(of grain )?(left |remaining )?in (the )?stor|storage( is|:) #/,
  acres: /\bowns? # acres|acres owned: #/,
  price: /\b(worth|trading at|priced at) #/,
  starved: /# (people |citizens )?(have )?(starved|died (of|from) starv)|starv\w*( deaths| to death)?: #/,
  arrived: /# (new )?(people |citizens |immigrants )?(have )?(entered|came|immigrated|arrived)|immigrants: #/,
  harvest: /\bharvest(ed|:) #(?! (bushels )?(per |an )?acre)/,
  yield: /\bharvest[^.]*# (bushels )?(per|an) acre/,
  rats: /\brats (have )?(destroyed|ate|eaten|claimed) #|by rats: #/,
} as const;
export type Label = keyof typeof LABELS;

/** What the words around a number say that it is, if they say one thing. A total is no figure of one year. */
export function labelOf(context: string): Label | undefined {
  const labels = (Object.keys(LABELS) as Label[]).filter((label) => LABELS[label].test(context));
  return labels.length === 1 && !/total|so far|# ?(%|percent)|\?/.test(context) ? labels[0] : undefined;
}
