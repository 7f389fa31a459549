export { plainBotOf as steadyBot, playOut as played } from "../src/engine/bots.ts";
