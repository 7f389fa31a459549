const CHECKS_A_SECOND = 10;

/**
 * Calls `check` ten times a second, with the seconds for which `state` has stayed the same. A null state means
 * that nobody is waited for. Gives a function that stops it.
 *
 * Counted in checks rather than by the clock, so that a laptop's sleep is not blamed on the bot.
 */
export function watchdog(state: () => string | number | null, check: (seconds: number) => void): () => void {
  let last: ReturnType<typeof state> = null;
  let checks = 0;
  const timer = setInterval(() => {
    const now = state();
    checks = now !== null && now === last ? checks + 1 : 0;
    last = now;
    check(checks / CHECKS_A_SECOND);
  }, 1000 / CHECKS_A_SECOND);
  return () => clearInterval(timer);
}
