// A figure changes by a sum of terms. To tell which term a solution has wrong, every usual slip is tried in
// each term, and the fewest slips that account for all the years are taken.

/** For each term, the names of its slips. */
export type Slips = Readonly<Record<string, readonly string[]>>;
/** The slip in each term that has one. */
export type Theory<Terms extends Slips> = { readonly [Term in keyof Terms]?: Terms[Term][number] };

export interface Fit<One, Item> {
  readonly theory: One;
  /** What even that theory does not account for. */
  readonly unexplained: readonly Item[];
}

/** The same slip in two terms, such as a wrong price in buying and in selling, is one. */
const sizeOf = (theory: object): number =>
  new Set(Object.values(theory)).size + Object.keys(theory).length / 10;

/** The fewest slips first, and among those the ones that are listed first. */
export function theoriesOf<Terms extends Slips>(terms: Terms): Theory<Terms>[] {
  let theories: Theory<Terms>[] = [{}];
  for (const [term, slips] of Object.entries(terms))
    theories = [
      ...theories,
      ...slips.flatMap((slip) => theories.map((theory) => ({ ...theory, [term]: slip }))),
    ];
  return theories
    .map((theory) => ({ theory, size: sizeOf(theory) }))
    .sort((a, b) => a.size - b.size)
    .map(({ theory }) => theory);
}

/**
 * `tests` go from the strictest to the most lenient. `isExact` says that the figure's every change is seen, and `isSeen` that
 * each slip of a theory is also seen by itself in an item.
 */
export function bestFit<One extends object, Item>(
  theories: readonly One[],
  items: readonly Item[],
  tests: readonly ((theory: One, item: Item) => boolean)[],
  isExact: boolean,
  isSeen: (theory: One, item: Item) => boolean,
): Fit<One, Item> & { readonly test: number } {
  for (const [at, test] of tests.entries()) {
    const theory = theories.find((one) => items.every((item) => test(one, item)));
    if (theory) return { theory, unexplained: [], test: at };
  }
  // No theory is right. A slip is still named if it is seen, in more years than chance would let it.
  const test = tests.length - 1;
  const yearsForASlip = isExact ? 1.5 : Math.max(3, items.length / 3);
  let best = { theory: {} as One, unexplained: items, cost: Number.POSITIVE_INFINITY };
  for (const theory of theories) {
    const unexplained: Item[] = [];
    const slips = sizeOf(theory) * yearsForASlip;
    for (const item of items) {
      if (slips + unexplained.length >= best.cost) break;
      if (!tests[test]?.(theory, item) || !isSeen(theory, item)) unexplained.push(item);
    }
    if (slips + unexplained.length < best.cost)
      best = { theory, unexplained, cost: slips + unexplained.length };
  }
  return { ...best, test };
}
