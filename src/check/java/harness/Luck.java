package hindsightcheck;

import java.util.Random;

/**
 * Draws by seed. Seeds from 0 up give unrelated draws (SplitMix64). The seeds -1, -2 and so on spread their first
 * draws evenly, as multiples of irrational numbers do, so that few calls give a method's odds closely. It has the
 * ranges that Random gained in Java 17.
 */
public final class Luck extends Random {
  /** The fractional parts of the square roots of 2, 3, 5, 7, 11 and 13, in 64 bits. */
  private static final long[] STEPS = {
    0x6a09e667f3bcc908L, 0xbb67ae8584caa73bL, 0x3c6ef372fe94f82bL, 0xa54ff53a5f1d36f1L, 0x510e527fade682d1L, 0x9b05688c2b3e6c1fL,
  };
  private long seed, drawn;

  Luck(long seed) { restart(seed); }

  void restart(long seed) {
    this.seed = seed;
    drawn = 0;
  }

  @Override public long nextLong() {
    if (seed < 0 && drawn < STEPS.length) return seed * STEPS[(int) drawn++];
    long mixed = seed + ++drawn * 0x9e3779b97f4a7c15L;
    mixed = (mixed ^ (mixed >>> 30)) * 0xbf58476d1ce4e5b9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
    return mixed ^ (mixed >>> 31);
  }

  @Override protected int next(int bits) { return (int) (nextLong() >>> (64 - bits)); }
  @Override public double nextDouble() { return (nextLong() >>> 11) * 0x1.0p-53; }
  public int nextInt(int origin, int bound) { return (int) nextLong(origin, bound); }
  public long nextLong(long bound) { return nextLong(0, bound); }
  public long nextLong(long origin, long bound) { return origin + (long) nextDouble(0, (double) bound - origin); }
  public double nextDouble(double bound) { return nextDouble(0, bound); }

  @Override public int nextInt(int bound) {
    if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
    return nextInt(0, bound);
  }

  public double nextDouble(double origin, double bound) {
    if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
    return origin + nextDouble() * (bound - origin);
  }
}
