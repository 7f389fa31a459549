export * from "../../node/io/render.ts";
