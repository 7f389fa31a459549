// Writes the coach's tables again. Hurkle needs none.
await import("./solve-hammurabi.ts");
await import("./solve-scrap.ts");

export {};
