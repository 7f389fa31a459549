// Loaded before the command, so that `new Date()` is the instant in TEST_NOW.
globalThis.Date = class extends Date {
  constructor(...given) {
    super(...(given.length > 0 ? given : [process.env.TEST_NOW]));
  }
};
