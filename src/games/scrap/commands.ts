import { COMMON_COMMANDS, type Command } from "../../engine/commands.ts";

export const COMMANDS: readonly Command[] = [
  { name: "locations", summary: "List the places, with today's weather and odds." },
  { name: "route", argument: "NAME", summary: "Pick where to land. Free, while in orbit." },
  { name: "start", aliases: ["land"], summary: "Pay the fee and land." },
  { name: "send", argument: "N", summary: "Send N robots out for scrap." },
  { name: "sell", argument: "[AMOUNT]", summary: "At Home, turn cargo into balance." },
  { name: "leave", summary: "Take off and end the day." },
  { name: "store", summary: "List the items, with prices and effects." },
  { name: "buy", argument: "ITEM", summary: "Buy an item. It works at once, and lasts." },
  { name: "inventory", summary: "Show what you own." },
  ...COMMON_COMMANDS,
];
