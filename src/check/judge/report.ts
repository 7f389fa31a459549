// What the reports print, against what the city holds. No wording is asked for: a figure is right if its number is there.
import { listed } from "../../engine/wording.ts";
import { FIGURES, type Figure, OPENING } from "../brief.ts";
import type { Line } from "../play/consoles.ts";
import { type Label as Item, labelOf } from "../play/english.ts";
import { YIELDS } from "../play/gauges.ts";
import { isVariable, numbersIn, type Slot, slotsIn } from "../play/slots.ts";
import { callsOf, resultsOf, storesOf, type Year } from "../play/year.ts";
import { type CheckId, type Finding, holds, likewise, unless, type Verdict } from "../verdict.ts";
import type { Books } from "./books.ts";
import { wrongField } from "./crops.ts";
import { type Evidence, FIGURE_NAMES } from "./evidence.ts";
import { quoted, wrongSummary } from "./summary.ts";

interface Known {
  readonly name: string;
  /** In the exercise's own first report. */
  readonly opening: number;
  /** Where one of these is broken, the report may only be repeating that fault. */
  readonly needs: readonly CheckId[];
}

const ITEMS: Readonly<Record<Item, Known>> = {
  year: { name: "the year", opening: 1, needs: ["term"] },
  people: { name: FIGURE_NAMES.people, opening: OPENING.people, needs: [] },
  grain: { name: FIGURE_NAMES.grain, opening: OPENING.grain, needs: [] },
  acres: { name: FIGURE_NAMES.acres, opening: OPENING.acres, needs: [] },
  price: { name: FIGURE_NAMES.price, opening: OPENING.price, needs: [] },
  starved: { name: "the starved", opening: 0, needs: [] },
  arrived: {
    name: "the newcomers",
    opening: 5,
    needs: [],
  },
  harvest: { name: "the harvest", opening: 3000, needs: [] },
  yield: { name: "the yield", opening: 3, needs: ["yield", "harvest"] },
  rats: { name: "what the rats ate", opening: 200, needs: [] },
};
/** A number above this is not printed by chance, year after year. */
const LARGE = 50;
const NAMES = Object.keys(ITEMS) as Item[];

interface Page {
  readonly year: Year;
  /** The first is the figure, and any others are as good. Empty where it is not known. */
  readonly truth: Readonly<Record<Item, readonly number[]>>;
  readonly slots: readonly Slot[];
  /** With those in the next year's questions, where a figure may first be shown. */
  readonly numbers: ReadonlySet<number>;
}

function pagesOf(books: Books): Page[] {
  const { evidence, grain, people } = books;
  const isOfField = !wrongField(books);
  const ignored = {
    starved: people.ignores("starved"),
    came: people.ignores("came"),
    harvest: grain.ignores("harvest"),
    rats: grain.ignores("rats"),
  };
  return evidence
    .spans()
    .filter(({ year }) => year.end === "next")
    .map((span): Page => {
      const { year, after } = span;
      const tolls =
        people.unexplained.length === 0 && people.spans.some((one) => one.year === year)
          ? people.tollsOf(span)
          : [];
      // Luck that is only seen by its effect may have gone in any way that accounts for the store.
      const crops = grain.unexplained.length > 0 ? [] : grain.cropsOf(year);
      // An odd result, such as a percentage, may be turned into the true figure by the game.
      const [harvests = [], rats = []] = (["harvest", "grainEatenByRats"] as const).map((id) =>
        evidence.isOdd(id) ? [] : resultsOf(year, id),
      );
      const harvest = harvests.length > 0 ? harvests : crops.map((crop) => crop.harvest);
      const next = evidence.years.find(({ previous }) => previous === year);
      const { plant } = year.answers;
      // A harvest of the wrong acres is named by another check, and has the yield of those acres.
      const fields = isOfField ? [plant] : [plant, plant / 2, ...(callsOf(year, "harvest")[0]?.args ?? [])];
      const known = (...values: number[]): number[] => values.filter((value) => !Number.isNaN(value));
      const truth = {
        year: [year.number + 1, year.number],
        people: known(after.people),
        grain: known(after.grain),
        acres: known(after.acres),
        price: known(after.price, ...resultsOf(year, "newCostOfLand")),
        starved: ignored.starved
          ? []
          : tolls.flatMap(({ starved, dead }) => [Math.max(0, starved), starved, starved + dead]),
        arrived: ignored.came ? [] : tolls.map(({ came }) => came),
        harvest: ignored.harvest ? [] : harvest,
        yield: fields
          .flatMap((field) => harvest.map((one) => one / field))
          .filter((each) => YIELDS.includes(each)),
        rats: ignored.rats ? [] : rats.length > 0 ? rats : crops.map((crop) => crop.rats),
      };
      return {
        year,
        truth,
        slots: slotsIn(year.report),
        numbers: new Set([...numbersIn(year.report), ...numbersIn(next?.between ?? [])]),
      };
    });
}

/** The first report, without the instructions above it and the menu below, whose numbers would mislead. */
function firstReport(intro: readonly Line[]): Slot[] {
  const holdsFigure = (line: Line): boolean =>
    [100, 2800, 1000, 19, 3000, 200].some((figure) => numbersIn([line]).has(figure));
  const [first, last] = [intro.findIndex(holdsFigure), intro.findLastIndex(holdsFigure)];
  const report = intro.slice(Math.max(0, first - 2), last + 1);
  return slotsIn(intro).filter(({ line }) => report.includes(line));
}

const slotAt = ({ slots }: Page, key: string): Slot | undefined => slots.find((slot) => slot.key === key);
const agrees = (page: Page, key: string, item: Item): boolean =>
  page.truth[item].some((value) => Math.abs(value) === Math.abs(slotAt(page, key)?.value ?? Number.NaN));

const shareOf = (pages: readonly Page[], key: string, item: Item): number =>
  pages.filter((page) => agrees(page, key, item)).length / (pages.length || 1);
const tellingOf = (pages: readonly Page[], item: Item): Page[] => pages.filter(({ truth }) => truth[item][0]);
const tracks = (pages: readonly Page[], key: string, item: Item): boolean =>
  tellingOf(pages, item).length >= 3 && shareOf(tellingOf(pages, item), key, item) >= 0.8;
const labelsIn = (pages: readonly Page[]): Map<string, Item | undefined> =>
  new Map(
    pages.flatMap(({ slots }) =>
      slots
        .filter(({ context }) => !/#.*\?/.test(context))
        .map(({ key, context }) => [key, labelOf(context)] as const),
    ),
  );

/** The slot that is meant for an item: the one that mostly has it, or that had it at the start, or that its words name. */
function slotFor(item: Item, pages: readonly Page[], opening: readonly Slot[]): string | undefined {
  const labels = labelsIn(pages);
  const keys = [...labels.keys()].filter((key) => (labels.get(key) ?? item) === item);
  const isOf = (key: string, what: Item): boolean => tracks(pages, key, what);
  // A slot that only repeats an answer, or its seed, is sometimes the harvest by chance.
  const isEcho = (key: string): boolean =>
    pages.some((page) => slotAt(page, key)?.value) &&
    pages.every((page) =>
      [...Object.values(page.year.answers), 2 * page.year.answers.plant].includes(
        slotAt(page, key)?.value ?? 0,
      ),
    );
  const isOftenOf = (key: string): boolean =>
    new Set(
      pages
        .filter((page) => agrees(page, key, item))
        .flatMap(({ truth }) => truth[item].slice(0, 1).filter((value) => value > LARGE)),
    ).size >= 3 &&
    !isEcho(key) &&
    !NAMES.some((other) => isOf(key, other));
  const [best] = keys
    .filter((key) => isOf(key, item) || isOftenOf(key))
    .sort((a, b) => shareOf(pages, b, item) - shareOf(pages, a, item));
  if (best || tellingOf(pages, item).length === 0) return best;
  const free = keys.filter((key) => !isEcho(key) && !NAMES.some((other) => isOf(key, other)));
  const { opening: start } = ITEMS[item];
  const opened = opening.filter(({ value }) => value === start);
  // A slot that opens as this item and then shows another is a mix-up of the two. Small numbers open too many slots to say so.
  const byStart =
    (opened.length === 1 && start > 1) || start > 5
      ? opened.find(({ key }) => (start > 5 ? keys : free).includes(key))
      : undefined;
  const byWord = keys.filter((key) => labels.get(key) === item && !NAMES.some((other) => isOf(key, other)));
  // A small number beside the harvest is meant for the yield.
  const harvest = item === "yield" ? slotFor("harvest", pages, opening) : undefined;
  const beside = free.find(
    (key) =>
      harvest &&
      pages.every(
        (page) =>
          slotAt(page, key)?.line === slotAt(page, harvest)?.line && (slotAt(page, key)?.value ?? 0) < 10,
      ),
  );
  return byStart?.key ?? byWord.at(-1) ?? beside;
}

/** Slots whose words name one figure while they follow another, as when arguments are handed over in the wrong order. */
function mixUps(evidence: Evidence, pages: readonly Page[]): { key: string; said: Item; shown: Item }[] {
  return [...labelsIn(pages)].flatMap(([key, said]) => {
    const shown = NAMES.find((item) => item !== "year" && tracks(pages, key, item));
    if (!said || !shown || evidence.isBroken(...ITEMS[said].needs)) return [];
    const telling = tellingOf(pages, said);
    return telling.length >= 3 && shareOf(telling, key, said) < 0.5 ? { key, said, shown } : [];
  });
}

/** One statement that prints several wrong figures is one place to mend. */
function byLine(findings: readonly Finding[]): Finding[] {
  return findings.flatMap((finding) => {
    const [first, ...others] = findings.filter(
      ({ rule, where }) => rule === finding.rule && where === finding.where,
    );
    if (finding !== first) return [];
    const also = others.map(({ expected }) => expected.replace(/^\S+ for /, ""));
    return likewise(finding, also);
  });
}

export function checkReport(books: Books, notes: string[]): Verdict {
  const { evidence } = books;
  const pages = pagesOf(books);
  const [first] = pages;
  if (!first) return evidence.lacking();
  const opening = firstReport(evidence.years[0]?.intro ?? []);
  // A city that starts with 3000 bushels does not report its harvest by showing them.
  const city: number[] = Object.values(evidence.player.before(first.year));
  const openingFor = (item: Item): Slot[] =>
    opening.filter(({ value }) => item in OPENING || !city.includes(value));
  const rule = "Each year's report gives the true figures.";
  const findings: Finding[] = [];
  const unshown: Item[] = [];
  // A figure may be shown in the middle of the year, as it then stands.
  const isLabelled = (item: Item): boolean =>
    slotsIn(first.year.between.slice(item in OPENING ? first.year.intro.length : 0)).some(
      ({ context }) => labelOf(context) === item,
    );
  const mixed = mixUps(evidence, pages);
  const [mix] = mixed;
  const mixedPage =
    mix &&
    pages.find(
      (one) => slotAt(one, mix.key) && one.truth[mix.said].length > 0 && !agrees(one, mix.key, mix.said),
    );
  if (mixedPage)
    findings.push(
      evidence.finding(
        mixedPage.year,
        rule,
        "each figure beside its own words",
        listed(
          [
            ...new Set(
              mixed.map(({ said, shown }) => `${ITEMS[shown].name} in place of ${ITEMS[said].name}`),
            ),
          ],
          "and",
        ),
        slotAt(mixedPage, mix.key)?.line.where,
      ),
    );
  for (const item of NAMES.filter((one) => !mixed.some(({ said }) => said === one))) {
    const { name, needs } = ITEMS[item];
    const key = (evidence.isBroken(...needs) ? undefined : slotFor(item, pages, openingFor(item))) ?? "";
    // The right number may stand elsewhere in the report, though a 0 is likely to be there by chance.
    const page = pages.find((one) => {
      const [value] = one.truth[item];
      return (
        value !== undefined &&
        slotAt(one, key) &&
        !agrees(one, key, item) &&
        !one.truth[item].some((right) => right !== 0 && one.numbers.has(right))
      );
    });
    const slot = page && slotAt(page, key);
    const telling = pages.filter(
      ({ truth, year }) => truth[item][0] && evidence.years.some(({ previous }) => previous === year),
    );
    const shown = telling.filter(({ truth, numbers }) => truth[item].some((value) => numbers.has(value)));
    const isNamed =
      (item === "yield" &&
        findings.at(-1)?.expected.endsWith(ITEMS.harvest.name) &&
        findings.at(-1)?.shownBy === page?.year.shown.shownBy) ||
      (item in OPENING &&
        evidence.verdicts
          .get("opening")
          ?.findings.some(
            ({ expected, where }) => expected === UNITS[item as Figure] && where === slot?.line.where,
          ));
    if (slot && !isNamed)
      findings.push(
        evidence.finding(
          page.year,
          rule,
          `${page.truth[item][0]} for ${name}`,
          `${slot.value}, in ${quoted(slot.line)}`,
          slot.line.where,
        ),
      );
    else if (!slot && !isLabelled(item) && !evidence.isBroken(...needs) && shown.length < telling.length / 2)
      unshown.push(item);
  }
  const named = (items: Item[]): string =>
    listed(
      items.map((item) => ITEMS[item].name),
      "and",
    );
  const [needed, others] = [
    unshown.filter((item) => item in OPENING),
    unshown.filter((item) => !(item in OPENING) && item !== "year"),
  ];
  if (needed.length > 0)
    findings.push(
      evidence.finding(
        first.year,
        "Each year's report shows the people, the grain, the acres and the price.",
        named(needed),
        "no such number",
        evidence.where("printSummary"),
      ),
    );
  if (others.length > 0) notes.push(`The yearly report leaves out ${named(others)}.`);
  const unlike = opening.flatMap(({ context, value }) => {
    const item = labelOf(context);
    return item && !(item in OPENING) && value !== ITEMS[item].opening && mixed.length === 0
      ? `${value} for ${ITEMS[item].name} in place of ${ITEMS[item].opening}`
      : [];
  });
  if (unlike.length > 0) notes.push(`The first report gives ${listed(unlike, "and")}.`);
  const allRead = FIGURES.every((figure) => evidence.player.gauges[figure]);
  return unless(
    [...byLine(findings), ...wrongSummary(books)],
    allRead ? holds("Every figure that it prints is true.") : evidence.lacking(...FIGURES),
  );
}

const UNITS: Readonly<Record<Figure, string>> = {
  people: "100 people",
  grain: "2800 bushels",
  acres: "1000 acres",
  price: "land at 19",
};

function wrongOpening(evidence: Evidence, figure: Figure, pages: readonly Page[]): Finding | undefined {
  const { games, gauges } = evidence.player;
  const key = gauges[figure] ?? "";
  const rule = "The game starts with 100 people, 2800 bushels, 1000 acres and land at 19.";
  for (const {
    years: [year],
    setUp,
    opening,
  } of games) {
    if (!year) continue;
    const found = (got: string, where: string | undefined): Finding => ({
      ...evidence.finding({ shown: opening }, rule, UNITS[figure], got, where),
      shownBy: "Starting the game",
    });
    const held = year.before.get(key) ?? OPENING[figure];
    const stores = storesOf({ events: setUp }).filter(({ variable }) => variable === key);
    if (held !== OPENING[figure])
      return found(String(held), stores.at(stores[0]?.value === held ? 0 : -1)?.where);
    const isCutShort = year.end === "failed" && !year.asked.has("plant");
    if (numbersIn(year.intro).has(held) || numbersIn(year.between).has(held) || isCutShort) continue;
    const slotKey = isVariable(key) ? slotFor(figure, pages, []) : key;
    const slot = slotsIn(year.intro).find((one) => one.key === slotKey);
    if (slot) return found(`${slot.value} in the first report`, slot.line.where);
    // A figure that no report shows is named by that check.
    if (slotKey || pages.length === 0 || key === "")
      return found(
        "no such number before the first year's answers",
        callsOf({ ...year, events: setUp }, "printSummary")[0]?.where,
      );
  }
  return undefined;
}

export function checkOpening(books: Books): Verdict {
  const pages = pagesOf(books);
  const findings = FIGURES.flatMap((figure) => wrongOpening(books.evidence, figure, pages) ?? []);
  const unshown = findings.filter(({ got }) => got.startsWith("no such"));
  const merged = unshown[0] && {
    ...unshown[0],
    expected: listed(
      unshown.map(({ expected }) => expected),
      "and",
    ),
  };
  return unless(
    [...findings.filter((finding) => !unshown.includes(finding)), merged],
    holds("It starts with 100 people, 2800 bushels, 1000 acres and land at 19."),
  );
}
