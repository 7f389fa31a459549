export * from "../../node/io/ask.ts";
