import { GAP, line, type Passage, table } from "../../engine/passage.ts";
import { listed } from "../../engine/wording.ts";
import { editionsOf, GAMES } from "../../games/index.ts";
import { HINDSIGHT, type Synopsis, type Usage } from "./usage.ts";

function gamesTable(withRules: boolean): Passage {
  const rows = GAMES.map(({ game, tagline }) => {
    const [, ...others] = editionsOf(game).map(({ rules }) => rules);
    return [
      game,
      withRules && others.length > 0 ? `${tagline} Also --rules ${listed(others, "or")}.` : tagline,
    ];
  });
  return [GAP, table(["GAME", ""], "ll", rows)];
}

export function helpFor({ name, operands, summary, flags, notes = [] }: Usage): Passage {
  const rows = flags.map((flag) => [`--${flag.name} ${flag.value ?? ""}`.trim(), flag.summary]);
  const call = [HINDSIGHT, name, operands ?? [], flags.length > 0 ? "[options]" : []].flat();
  return [
    line(`Usage: ${call.join(" ")}`, "heading"),
    line(summary),
    ...(rows.length > 0 ? [GAP, table([], "ll", rows)] : []),
    ...notes.flatMap((note) => [GAP, line(note)]),
    ...(operands?.includes("GAME") ? gamesTable(flags.some((flag) => flag.name === "rules")) : []),
  ];
}

/** Fits a window of 80 by 24, with a line to spare for the shell's prompt. */
export function generalHelp(commands: readonly Synopsis[]): Passage {
  const rows = commands.map(({ name, operands = "", summary }) => [`${name} ${operands}`.trim(), summary]);
  const games = GAMES.map(({ game }) => game);
  return [
    line(`Usage: ${HINDSIGHT} [COMMAND] [options]`, "heading"),
    line("Three small games of decision and luck. With no command, there is a menu."),
    GAP,
    table([], "ll", rows),
    GAP,
    line(`GAME is ${listed(games, "or")}. COMMAND --help lists its options.`),
    line("Also --version. HINDSIGHT_HOME moves the data, and NO_COLOR turns colour off."),
  ];
}
