/** The four questions of a year, in the order that they are asked. */
export const ORDERS = ["buy", "sell", "feed", "plant"] as const;
export type Order = (typeof ORDERS)[number];

export type Question =
  /** `wording` is its sentence, without the numbers. */
  | { readonly kind: Order; readonly wording: string }
  /** A choice that leads to a question, with what to type for each. */
  | { readonly kind: "menu"; readonly keys: Partial<Record<Order | "skip", string>> }
  /** No part of the rules: a name, a pause, "are you ready?". */
  | { readonly kind: "aside"; readonly reply: string }
  | { readonly kind: "again" | "unknown" };

const TOPICS: Readonly<Record<Order, RegExp>> = {
  buy: /\b(buy|purchas|acquir)/,
  sell: /\bsell/,
  feed: /\b(feed|food|fed\b|ration|eat\b|give|spare|distribut|allocate.*people)/,
  plant: /\b(plant|sow|seed|farm|cultivat|till\b)/,
};
const REQUEST = /\?|how (many|much)|\b(enter|input)\b/;
/** The options of a menu stand on lines of their own, or in a row. */
const BETWEEN_OPTIONS = /[\n|,;?]| or |\s(?=[[(]\w[\])]|\d[).]\s)/;
const KEY = /[[(](\w)[\])]|^\s*([a-z])[).:]|['"](\w+)['"]|^\D*\b(\d)\b\D*$/;
const SKIP = /skip|neither|nothing|none|continue|pass|done|keep|hold|no\b/;
/** A question comes at the end of the text, with a few lines of figures after it at most. */
const LAST_SENTENCES = 6;
const LAST_CHARACTERS = 1500;

export function sentencesOf(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[\r\n|]+|(?<=[.?!])\s+/)
    .map((sentence) => sentence.trim())
    .filter((sentence) => /[a-z\d]/.test(sentence));
}

export const withoutNumbers = (text: string): string => text.replace(/-?\d[\d,]*/g, "#");

/** What a sentence asks about: "combined" for buying and selling in one answer. */
function topicOf(sentence: string): Order | "combined" | undefined {
  const plain = sentence.replace(/(?<!^)\(.*?\)/g, "");
  if (/buy\W+(or\W+)?sell/.test(plain) || /negative.*sell|sell.*negative/.test(sentence)) return "combined";
  const request = plain.slice(Math.max(0, plain.search(/how (many|much)/)));
  for (const words of [request, plain]) {
    const named = ORDERS.filter(
      (order) => TOPICS[order].test(words) && !(order === "feed" && /acres/.test(request)),
    );
    named.sort((a, b) => words.search(TOPICS[a]) - words.search(TOPICS[b]));
    // "How many acres of farmland will you buy?" is about trade.
    const topic = named.find((order) => order === "buy" || order === "sell") ?? named[0];
    if (topic) return topic;
  }
  return /^how (many bushels|much grain)(?!.*acre)/.test(request) ? "feed" : undefined;
}

function menuIn(lines: string): Question | undefined {
  const options = lines.split(BETWEEN_OPTIONS).flatMap((option) => {
    const key = KEY.exec(option)?.slice(1).find(Boolean);
    return key ? [{ key, label: option.replace(/[[(](\w)[\])](?=\w)/, "$1") }] : [];
  });
  const keyFor = (pattern: RegExp): string | undefined =>
    options.findLast(({ label }) => pattern.test(label))?.key;
  const [buy, sell, skip] = [keyFor(TOPICS.buy), keyFor(TOPICS.sell), keyFor(SKIP)];
  if (buy && sell && buy !== sell)
    return keyFor(TOPICS.plant)
      ? { kind: "unknown" }
      : { kind: "menu", keys: { buy, sell, ...(skip && { skip }) } };
  const start = options.length > 1 ? keyFor(/\b(start|play|begin|new game)\b/) : undefined;
  return start ? { kind: "aside", reply: start } : undefined;
}

function yesOrNo(ending: string): Question | undefined {
  const [, yes] = /\b(y|yes)\W*(?:\/|or|,)\W*(?:n|no)\b/.exec(ending) ?? [];
  if (!yes) return undefined;
  const no = yes === "y" ? "n" : "no";
  const topic = topicOf(ending);
  if (topic === "combined") return { kind: "unknown" };
  if (topic) return { kind: "menu", keys: { [topic]: yes, skip: no } };
  return { kind: "aside", reply: /\b(quit|exit|stop|save)\b/.test(ending) ? no : yes };
}

/** The question with which a text ends. */
export function questionIn(whole: string): Question {
  const text = whole.slice(-LAST_CHARACTERS).toLowerCase();
  const sentences = sentencesOf(text).slice(-LAST_SENTENCES);
  const last = sentences.at(-1) ?? "";
  const ending = /how (many|much)|\?/.test(last) ? last : sentences.slice(-2).join(" ");
  if (
    /(play|rule|reign) again|another (game|term|round)/.test(ending) ||
    /restart|replay|^\W*game over\W*$/.test(last)
  )
    return { kind: "again" };
  if (
    /any key to (?!skip)|(press|hit)\W+(enter|return)\W+(to|when|for)\b/.test(last) &&
    !/how m/.test(ending)
  )
    return { kind: "aside", reply: "" };
  if (/\bname\b|call you/.test(last) && /[?:>]$|\b(enter|type)\b/.test(last) && !topicOf(last))
    return { kind: "aside", reply: "Hammurabi" };
  const choice = /how (many|much)/.test(last)
    ? undefined
    : (yesOrNo(ending) ?? menuIn(text.trim().split("\n").slice(-8).join("\n")));
  if (choice) return choice;
  for (const sentence of sentences.toReversed()) {
    const isPrompt = sentence === last && /[:>]$|^\D*[^\d.!]$/.test(sentence);
    const topic = REQUEST.test(sentence) || isPrompt ? topicOf(sentence) : undefined;
    if (topic === "combined") break;
    if (topic) return { kind: topic, wording: withoutNumbers(sentence) };
  }
  return { kind: "unknown" };
}

/** Whether a text that asks nothing recognisable at least turns an answer down. */
export function soundsLikeRefusal(text: string): boolean {
  return /jest|again|enough|can'?t|cannot|invalid|another|too (many|much)|(do not|don'?t) (have|own)/i.test(
    text,
  );
}
