import { Random } from "./random.ts";

/** Lets every bit of a word change every other. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** 32 bits from a seed's text. Each `stream` gives unrelated bits. Saves depend on it for ever. */
export function hashSeed(seed: string, stream: number, isComposed = false): number {
  let hash = scramble(stream ^ 0x9e3779b9);
  for (let index = 0; index < seed.length; index++) {
    const code = seed.charCodeAt(index);
    // The same accented letter arrives composed from one keyboard and decomposed from another.
    if (code > 127 && !isComposed) return hashSeed(seed.normalize("NFC"), stream, true);
    hash = scramble(hash + code + 1);
  }
  return hash >>> 0;
}

/** A generator for one seed. Games use streams from 0 up; bots use a negative one. */
export function luckOf(seed: string, stream = 0): Random {
  return new Random(hashSeed(seed, stream));
}

/** The longest run of games. */
export const MOST_GAMES = 1_000_000_000;

/** The seed of game `index` (from 0) in a run. An underscore keeps spreadsheets from seeing a date. */
export function nthSeed(first: string, index: number): string {
  // A template would cache each number's text, and a long run's memory would grow.
  return index === 0 ? first : `${first}_${(index + 1).toFixed()}`;
}

/** A new seed that is easy to read aloud, such as `kabo-rimu-47`. The caller supplies the randomness. */
export function freshSeed(random: () => number): string {
  const one = (letters: string): string => letters.charAt(Math.floor(random() * letters.length));
  const syllable = (): string => one("bdghklmnrstvz") + one("aeiou");
  return `${syllable()}${syllable()}-${syllable()}${syllable()}-${one("23456789")}${one("23456789")}`;
}

/** What `freshSeed` makes, alone or as a run's later seed, once any spaces are taken out. */
const OWN_SHAPE =
  /^(?:(?:[bdghklmnrstvz][aeiou]){2}-){2}[2-9]{2}(?:_\d+)?$|^daily-[a-z\d-]+-\d{4}-\d\d-\d\d$/;

/**
 * A seed that a person typed or pasted, without what keyboards add: stray spaces and, in a seed of our own
 * shape, capitals and long dashes. Seeds in saves, links and the library are taken as they are.
 */
export function typedSeed(typed: string): string {
  const spaced = typed.replace(/[\s\u200b]+/g, " ").trim();
  const plain = spaced
    .toLowerCase()
    .replace(/[\u2010-\u2015]/g, "-")
    .replaceAll(" ", "");
  return OWN_SHAPE.test(plain) ? plain : spaced;
}
