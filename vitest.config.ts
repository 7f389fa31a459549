import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// A Python bot must be tested as it runs for a student, who has not set this.
delete process.env.PYTHONUNBUFFERED;
// No test uses TLS, and reading certificates would slow each start of Node.
delete process.env.NODE_EXTRA_CA_CERTS;

const SLOW = "{src,tests}/**/*.slow.test.ts";
/** These replace whole modules, which the other files in a process must not see. */
const MOCKING = [
  "src/terminal/files/disk.test.ts",
  "tests/terminal/travel.test.ts",
  "tests/windows-console.test.ts",
];

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: { name: "quick", include: ["{src,tests}/**/*.test.ts"], exclude: [SLOW, ...MOCKING] },
      },
      { extends: true, test: { name: "quick-mocking", include: MOCKING, isolate: true } },
      { extends: true, test: { name: "slow", include: [SLOW] } },
    ],
    // A process takes file after file, and so loads the source once.
    isolate: false,
    unstubEnvs: true,
    globalSetup: "tests/support/find-browser.ts",
    // Most tests spend part of their time waiting for a process or a page.
    maxWorkers: availableParallelism() + 1,
    // A recorded game that is missing fails, and is not written anew behind anyone's back.
    update: "none",
    // Whole-program tests start processes and browsers. No test measures time, so the limit only stops a hang.
    testTimeout: 180_000,
    hookTimeout: 600_000,
  },
});
