// The contract asks a game for its name, its matches and its coach. These are the defaults for all the rest.

import type { Coach } from "./coach.ts";
import { COMMON_COMMANDS } from "./commands.ts";
import { DEFAULT_RULES, type Edition, type GameEvent, type TableSource } from "./edition.ts";
import { GAP, line, type Passage, table } from "./passage.ts";
import { coachWith, type Little } from "./plain-coach.ts";
import { pick } from "./random.ts";
import type { Manual, Scale, Voice } from "./voice.ts";
import { capitalised, grouped, listed, printable } from "./wording.ts";

/** "1,250.5": no more decimals than `places`, and none that say nothing. */
export function rounded(value: number, places: number): string {
  const [whole = "", decimals] = String(Number(Math.abs(value).toFixed(places))).split(".");
  const text = grouped(Number(whole)) + (decimals ? `.${decimals}` : "");
  return value < 0 && text !== "0" ? `-${text}` : text;
}

const MOST_MOVES_LISTED = 40;

/** "roll or stop". Many moves are cut short, and ones that are themselves lists are set apart. */
export function movesInWords(moves: readonly string[]): string {
  const names = moves.some((move) => /[\s,]/.test(move)) ? moves.map((move) => `"${move}"`) : moves;
  if (names.length <= MOST_MOVES_LISTED) return listed(names, "or");
  return `${names.slice(0, MOST_MOVES_LISTED / 2).join(", ")} and so on, up to ${names.at(-1)}`;
}

/** "diceLeft" and "dice_left" as "dice left". */
function labelOf(field: string): string {
  const spaced = field.replace(/([a-z\d])([A-Z])/g, "$1 $2").replaceAll("_", " ");
  return printable(spaced.toLowerCase());
}

function inWords(value: unknown, nested = false): string {
  if (typeof value === "number") return rounded(value, 4);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object" || value === null) return printable(String(value ?? "")) || "none";
  const parts = Array.isArray(value)
    ? value.map((part) => inWords(part, true))
    : fieldsInWords(value).map((field) => field.join(" "));
  return nested && parts.length > 0 ? `(${parts.join(", ")})` : parts.join(", ") || "none";
}

/** Each field of a position, as a label and a value that are safe to show. */
export function fieldsInWords(view: object): [label: string, value: string][] {
  return Object.entries(view)
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => [labelOf(field), inWords(value)]);
}

export function positionOf({ voice }: Edition, view: object): Passage {
  const rows = fieldsInWords(view).map(([label, value]) => [capitalised(label), value]);
  return voice.position?.(view) ?? [table([], "ll", rows)];
}

export function plainManual(edition: Edition): Manual {
  return {
    rules: () => [...edition.voice.primer.map((text) => line(text)), GAP, line(edition.voice.answers)],
    status: (view) => positionOf(edition, view),
  };
}

/** A score in some unit, such as "point", of which a thousandth is worth telling. */
export function plainScale(one = "point", many = `${one}s`): Scale {
  const amount = (value: number): string => {
    const text = rounded(value, 3);
    return `${text} ${text === "1" || text === "-1" ? one : many}`;
  };
  return {
    step: 0.001,
    score: amount,
    level: amount,
    prospect: (level) => `averages ${level}`,
    change: amount,
    result: ({ score }) => amount(score),
  };
}

/** What a game must say of itself, and whatever else it cares to. */
export type Sketch<View extends object, Event extends GameEvent, Action> = Pick<
  Edition<View, Event, Action>,
  "game" | "start"
> &
  Partial<Omit<Edition<View, Event, Action>, "voice" | "loadCoach">> & {
    loadCoach(tables: TableSource): Promise<Little<Coach<View, Event, Action>>>;
    readonly voice?: Partial<Voice<View, Event, Action>>;
    /** The moves of a position, from which the bot `random` picks. */
    movesOf(view: View): readonly Action[];
  };

export function withDefaults<View extends object, Event extends GameEvent, Action>(
  sketch: Sketch<View, Event, Action>,
): Edition<View, Event, Action> {
  const { game, title = capitalised(game.replace(/[-_]/g, " ")), spell = String } = sketch;
  const { tagline = "Score as much as you can." } = sketch;
  const scale = sketch.voice?.scale ?? plainScale();
  const edition: Edition<View, Event, Action> = {
    rules: DEFAULT_RULES,
    rulesTagline: "",
    rulesVersion: 1,
    parameters: {},
    verdicts: ["finished"],
    topScore: null,
    kinds: ["move"],
    commands: COMMON_COMMANDS,
    bots: { random: (view, _prompt, random) => spell(pick(sketch.movesOf(view), random())) },
    plainBot: "random",
    ...sketch,
    title,
    tagline,
    spell,
    loadCoach: async (tables) => coachWith(edition, await sketch.loadCoach(tables)),
    voice: {
      primer: [tagline],
      answers: "Type one of the moves that are listed.",
      scale,
      chanceEvents: [],
      narrate: () => [],
      verdict: (_view, outcome) => [line(`The game is over. Score: ${scale.result(outcome)}.`, "heading")],
      warning: () => null,
      moment: (view) =>
        capitalised(
          fieldsInWords(view)
            .map((field) => field.join(" "))
            .join("; "),
        ),
      describeMove: (_view, _prompt, action) => `play "${spell(action)}"`,
      shareLine: (_view, outcome) => scale.result(outcome),
      ...sketch.voice,
    },
  };
  return edition;
}
