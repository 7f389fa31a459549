import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "tests/**/*.test.ts"],
    // A recorded game that is missing fails, and is not written anew behind anyone's back.
    update: "none",
    // Whole-program tests start processes and browsers. No test measures time, so the limit only stops a hang.
    testTimeout: 180_000,
    hookTimeout: 600_000,
  },
});
