export * from "../../node/io/input.ts";
