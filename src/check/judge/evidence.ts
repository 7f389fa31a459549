import { listed } from "../../engine/wording.ts";
import { type City, FIGURES, type Figure, nameOf, OPENING, type Role, RULES } from "../brief.ts";
import { callText } from "../calls/caller.ts";
import type { Trouble } from "../java/solution.ts";
import type { Call } from "../play/consoles.ts";
import type { Player } from "../play/player.ts";
import { isVariable } from "../play/slots.ts";
import { callsOf, resultsOf, storesOf, wholeYears, type Year } from "../play/year.ts";
import {
  brokenBy,
  type Calculation,
  type CheckId,
  type Finding,
  unchecked,
  type Verdict,
} from "../verdict.ts";

/** A year with the figures that a check needs at both its ends. */
export interface Span {
  readonly year: Year;
  readonly before: City;
  readonly after: City;
}

export const FIGURE_NAMES: Readonly<Record<Figure, string>> = {
  people: "the population",
  grain: "the grain in storage",
  acres: "the acres owned",
  price: "the price of land",
};

export const textOf = ({ method, args }: Call): string => callText(method.name, args);

/** The years that were played, and what has been found in them so far. */
export class Evidence {
  readonly player: Player;
  readonly years: readonly Year[];
  readonly whole: readonly Year[];
  /** A check leaves out what follows from a fault that an earlier one has named. */
  readonly verdicts = new Map<CheckId, Verdict>();
  private readonly troublesNamed = new Set<string>();

  constructor(player: Player) {
    this.player = player;
    this.years = player.years;
    this.whole = wholeYears(this.years);
    for (const [id, { verdict }] of player.called) this.verdicts.set(id, verdict);
  }

  /** Every year ends in an uprising, so that what a game does after one is never seen. */
  get isAlwaysDeposed(): boolean {
    return this.whole.length > 0 && this.whole.every((year) => resultsOf(year, "uprising").includes(1));
  }

  isBroken(...ids: CheckId[]): boolean {
    return ids.some((id) => this.verdicts.get(id)?.result === "broken");
  }

  /** Without a variable to go by, a wrong first report may be a mere misprint. */
  trusts(year: Year, figures: readonly Figure[] = FIGURES): boolean {
    const { gauges } = this.player;
    const city = this.player.before(year);
    return (
      year.number > 1 ||
      figures.every((figure) => isVariable(gauges[figure] ?? "") || city[figure] === OPENING[figure])
    );
  }

  /** A figure that is not needed and cannot be read is NaN. */
  spans(...needed: Figure[]): Span[] {
    const unread: City = { people: Number.NaN, grain: Number.NaN, acres: Number.NaN, price: Number.NaN };
    return this.whole
      .filter((year) => this.trusts(year, ["people", "grain", "acres"]))
      .map((year) => ({
        year,
        before: { ...unread, ...this.player.before(year), ...(!this.trusts(year) && { price: Number.NaN }) },
        after: { ...unread, ...this.player.after(year) },
      }))
      .filter(({ before, after }) => needed.every((figure) => !Number.isNaN(before[figure] + after[figure])));
  }

  /** Why a check that needs these figures has too little to go by. */
  lacking(...needed: Figure[]): Verdict {
    const unread = needed
      .filter((figure) => this.player.gauges[figure] === undefined)
      .map((figure) => FIGURE_NAMES[figure]);
    if (unread.length > 0)
      return unchecked(
        `It is not clear which number is ${listed(unread, "or")}. Show it in each year's report.`,
      );
    const near: CheckId[] =
      this.whole.length === 0
        ? []
        : needed.includes("grain")
          ? ["seed", "trading"]
          : ["starvation", "newcomers", "plague"];
    const cause = [...near, "term" as const, "questions" as const, "zero" as const].find((id) =>
      this.isBroken(id),
    );
    return unchecked(
      `No year could be followed well enough to tell.${cause ? ` First mend what the check "${cause}" found.` : ""}`,
    );
  }

  /** A game that goes through its years without a question lacks all that follows from the answer. */
  unasked(topic: "feed" | "plant"): Verdict | undefined {
    if (this.whole.length === 0 || this.player.dialogue.sequence.includes(topic)) return undefined;
    return brokenBy(`The game never asks how much to ${topic}. See the check "questions".`);
  }

  /** The line of a method, or else of the one that runs the game. */
  where(role?: Role): string | undefined {
    const { cast } = this.player;
    return [role, "playGame" as const, "main" as const].flatMap((one) => (one && cast.get(one)) || [])[0]
      ?.where;
  }

  finding(
    { shown }: Pick<Year, "shown">,
    rule: string,
    expected: string,
    got: string,
    where: string | undefined,
  ): Finding {
    return {
      rule,
      shownBy: shown.shownBy,
      expected,
      got,
      where: where ?? this.where(),
      transcript: shown.transcript,
    };
  }

  /** Each change of a figure's variable in a year. */
  changes(year: Year, figure: Figure): { by: number; to: number; where: string }[] {
    const key = this.player.gauges[figure] ?? "";
    const stores = storesOf(year).filter(({ variable }) => variable === key);
    return stores.map(({ value, where }, at) => ({
      by: value - (stores[at - 1]?.value ?? year.before.get(key) ?? 0),
      to: value,
      where,
    }));
  }

  /** Whether a figure's variable is seen to change by an amount. A figure that is read from the report cannot say. */
  shows(year: Year, figure: Figure, amount: number): boolean {
    return (
      amount === 0 ||
      !isVariable(this.player.gauges[figure]) ||
      this.changes(year, figure).some(({ by }) => by === amount)
    );
  }

  isOdd(id: Calculation): boolean {
    const { odd = false, method } = this.player.called.get(id) ?? {};
    return odd || !method;
  }

  /** What a figure's variable held when a call was made. */
  heldAt(year: Year, call: Call, figure: Figure): number | undefined {
    const key = this.player.gauges[figure] ?? "";
    const earlier = storesOf({ events: year.events.slice(0, year.events.indexOf(call)) });
    return earlier.findLast(({ variable }) => variable === key)?.value ?? year.before.get(key);
  }

  /** A finding if the solution has this method, and no year calls it though one gave it cause. */
  neverCalled(id: Calculation, rule: string): Finding | undefined {
    const first = this.whole.find((year) => this.isDue(id, year));
    if (
      !first ||
      !this.player.cast.get(id)?.length ||
      this.years.some((year) => callsOf(year, id).length > 0)
    )
      return undefined;
    return this.finding(first, rule, `a call of ${nameOf(id)}`, "none, in any year", undefined);
  }

  private isDue(id: Calculation, year: Year): boolean {
    const isHungry = year.answers.feed < RULES.food * (this.player.before(year).people ?? OPENING.people);
    if (id === "starvationDeaths" || id === "uprising") return isHungry && year.asked.has("feed");
    return id === "immigrants" ? !isHungry : id !== "harvest" || year.answers.plant > 0;
  }

  /** True the first time for each crash or hang, unless a calculation's own check has named it. */
  isNew({ what, where, methods = [], timedOut }: Trouble): boolean {
    const key = where ?? what;
    if (this.troublesNamed.has(key)) return false;
    this.troublesNamed.add(key);
    return ![...this.player.called.values()].some(({ method, verdict }) =>
      verdict.findings.some(
        ({ got }) => got === `none: it ${what}` && (timedOut || methods.includes(method?.name ?? "")),
      ),
    );
  }

  failure(year: Pick<Year, "shown" | "trouble">, rule: string): Finding | undefined {
    const { trouble } = year;
    if (!trouble || !this.isNew(trouble)) return undefined;
    return this.finding(year, rule, "the game to go on", `a failure: it ${trouble.what}`, trouble.where);
  }
}
