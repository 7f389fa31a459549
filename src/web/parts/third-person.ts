// The coach speaks to the player. In the review of someone else's game, its sentences are retold about them.

/** The name on the coach's own game. */
export const THE_COACH = "The coach";

/** "You" is an object after one of these words, and at the end of a clause. */
const BEFORE_OBJECT = /\b(leaves?|left|gets?|gives?|gave|lets?|forces?|costs?|to|for|of|with|against) $/;
const PRONOUNS: Readonly<Record<string, string>> = { you: "they", your: "their", yours: "theirs" };

/**
 * With no `player`, the text stays as it is. "They" takes the same verbs as "you". A name does so only in the past
 * tense, so it stands only there.
 */
export function inThirdPerson(text: string, player: string | null): string {
  if (player === null) return text;
  return text.replace(/\byou(rs?)?\b/gi, (word, _, at: number) => {
    const [before, after] = [text.slice(0, at), text.slice(at + word.length)];
    const pronoun = word.toLowerCase();
    const opens = /(^|[.!?] )$/.test(before);
    // A capital inside a sentence belongs to a name from a rules file.
    if (word !== pronoun && !opens) return word;
    const name = player === THE_COACH && !opens ? player.toLowerCase() : player;
    if (pronoun === "you" && /^ (chose|made|found)\b/.test(after)) return name;
    if (pronoun === "your" && after.startsWith(" choices ")) return `${name}'s`;
    const isObject = pronoun === "you" && (BEFORE_OBJECT.test(before) || !after.startsWith(" "));
    const retold = isObject ? "them" : (PRONOUNS[pronoun] ?? word);
    return word === pronoun ? retold : `T${retold.slice(1)}`;
  });
}
