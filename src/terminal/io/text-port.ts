export * from "../../node/io/text-port.ts";
