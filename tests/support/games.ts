export { played, steadyBot } from "../../scripts/played.ts";
export { EDITIONS } from "../../src/games/index.ts";

export const asInput = (moves) => `${moves.join("\n")}\n`;
