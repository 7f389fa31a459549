/** Skips a test for want of a program, and says so. `npm test` must pass with Node alone, but CI has no such excuse. */
export function lacking(program, advice, test) {
  if (process.env.NO_SKIPS) throw new Error(`This test needs ${program}. ${advice}`);
  console.warn(`SKIPPED for want of ${program}: ${test.task.name}`);
  test.skip();
}
