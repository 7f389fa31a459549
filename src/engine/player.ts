/**
 * Whose game a sentence is about. The pronouns take the same verbs as "you" in every tense. `name` does so only
 * in the past tense: "Ada chose", but "they have".
 */
export interface Player {
  /** "you" or "Ada". */
  readonly name: string;
  /** "your" or "Ada's". */
  readonly possessive: string;
  readonly they: "you" | "they";
  readonly them: "you" | "them";
  readonly their: "your" | "their";
  readonly theirs: "yours" | "theirs";
}

export const YOU: Player = {
  name: "you",
  possessive: "your",
  they: "you",
  them: "you",
  their: "your",
  theirs: "yours",
};

/** The name on the coach's own game. */
export const THE_COACH = "The coach";

/** Someone else, or with no name the reader. */
export function playerNamed(given: string | null): Player {
  if (given === null) return YOU;
  const name = given === THE_COACH ? "the coach" : given;
  return { name, possessive: `${name}'s`, they: "they", them: "them", their: "their", theirs: "theirs" };
}
