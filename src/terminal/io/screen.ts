export * from "../../node/io/screen.ts";
