// What chance added to a game: at each draw, a value of its outcome less the mean of that value under the true odds.
// A rough value only takes out less of the luck, so the values are quick. The odds alone must be exact.
import type { Step } from "../../../../engine/terms.ts";
import { between } from "../../../../solving/axis.ts";
import type { Action } from "../../actions.ts";
import { quotaOn } from "../../calendar.ts";
import { type Gear, gearOf, oddsAt, recovered } from "../../odds.ts";
import { type Expedition, type ScrapEvent, type ScrapView, WEATHERS } from "../../state.ts";
import { gainsOf, meanGain } from "./income.ts";
import { at, type Kit, type Model, type Position } from "./model.ts";
import { forEachCrew, salvage } from "./salvage.ts";
import type { DawnTable } from "./table.ts";
import { meanOfBest } from "./weather.ts";

/** Days at a site that are about equally likely, as multiples of the mean day. */
const USUAL_DAYS = [0.35, 0.7, 1.1, 1.85];

/** The expected score on a day at one site, by working robots and cargo. */
type DayValue = (robots: number, cargo: number) => number;

/** Exact. Rounding down repeats itself every 100 dollars, so a wide range of loads takes no longer. */
function meanRecovered(low: number, high: number, gear: Gear): number {
  let sum = 0;
  for (let load = low; load <= Math.min(high, low + 99); load++) {
    const times = Math.floor((high - load) / 100) + 1;
    sum += times * (recovered(load, gear) + (gear.recovery * (times - 1)) / 2);
  }
  return sum / (high - low + 1);
}

export class LuckCorrection {
  private readonly table: DawnTable;
  private readonly model: Model;
  /** By kit: the mean day's scrap at each landing. */
  private readonly incomes = new Map<Kit, number[]>();

  constructor(table: DawnTable) {
    this.table = table;
    this.model = table.model;
  }

  of(steps: Iterable<Step<ScrapView, ScrapEvent, Action>>, opening: ScrapView): number {
    let luck = this.ofWeather(opening);
    let today: DayValue | null = null;
    for (const { view, events, after } of steps) {
      const [event] = events;
      if (event?.type === "expedition") {
        const position = this.model.positionOf(view);
        today ??= this.solveDay(position);
        luck += this.ofExpedition(position, event, today);
      } else today = null;
      if (after.day > view.day) {
        today = null;
        luck += this.ofWeather(after);
      }
    }
    return luck;
  }

  /** The luck of a dawn's weather. */
  private ofWeather(dawn: ScrapView): number {
    const { model, table } = this;
    const { day, balance, cargo, locations } = dawn;
    const { kit } = model.positionOf(dawn);
    const incomes = this.incomesWith(kit);
    const home = table.night(day, kit, balance + cargo)(0);
    // A site that cannot be paid for is as good as Home, since it is never better.
    const offers = new Float64Array(model.landings.length).fill(home);
    let best = home;
    for (const [site, { fee }] of model.rules.sites.entries()) {
      if (fee > balance) continue;
      const night = table.night(day, kit, balance - fee);
      for (const [sky, weather] of WEATHERS.entries()) {
        const landing = site * WEATHERS.length + sky;
        let sum = 0;
        for (const multiple of USUAL_DAYS) sum += night(cargo + multiple * at(incomes, landing));
        offers[landing] = sum / USUAL_DAYS.length;
        if (weather === at(locations, site + 1).weather) best = Math.max(best, sum / USUAL_DAYS.length);
      }
    }
    return best - meanOfBest(home, offers);
  }

  /** Two draws: how many come back, and then what they carry. The second is valued along a line, whose mean is known. */
  private ofExpedition(position: Position, { sent, returned, scrap }: Expedition, value: DayValue): number {
    const { rules, landings } = this.model;
    const { landing, kit, robots, cargo } = position;
    const { site, weather } = at(landings, landing ?? -1);
    const hauls = this.model.haulsAt(landing ?? -1, kit).filter(({ party }) => party === sent);
    let luck = 0;
    for (const { broken, chance, least, most } of hauls) {
      const quarter = (most - least) / 4;
      const [low, high] = [
        value(robots - broken, cargo + least + quarter),
        value(robots - broken, cargo + most - quarter),
      ];
      luck -= (chance * (low + high)) / 2;
      if (broken !== sent - returned) continue;
      const gear = gearOf(rules, this.model.itemsIn(kit));
      const { minScrap, maxScrap } = oddsAt(rules, site, weather, gear, sent);
      const mean = (returned * (minScrap + maxScrap)) / 2 + broken * meanRecovered(minScrap, maxScrap, gear);
      luck += (low + high) / 2 + ((high - low) / (2 * quarter)) * (scrap - mean);
    }
    return luck;
  }

  private solveDay({ day, kit, balance, cargo, robots, landing }: Position): DayValue {
    const hauls = this.model.haulsAt(landing ?? -1, kit);
    const gains = gainsOf(hauls, quotaOn(this.model.rules, day) - balance - cargo);
    const night = this.table.night(day, kit, balance);
    const values = forEachCrew(
      gains.map((gain) => night(cargo + gain)),
      robots,
    );
    salvage(hauls, gains, { starts: [0], values, wipedOut: Float64Array.of(night(0)) });
    return (working, aboard) => {
      if (working === 0) return night(0);
      const gain = aboard - cargo;
      const above = gains.findIndex((step) => step > gain);
      if (above < 0) return night(aboard);
      const cell = (working - 1) * gains.length + above;
      const share = (gain - at(gains, above - 1)) / (at(gains, above) - at(gains, above - 1));
      return between(at(values, cell - 1), at(values, cell), share);
    };
  }

  private incomesWith(kit: Kit): number[] {
    const { model } = this;
    const start = { day: 1, kit, balance: 0, cargo: 0, robots: model.rules.robots };
    const incomes =
      this.incomes.get(kit) ?? model.landings.map((_, landing) => meanGain(model, { ...start, landing }));
    this.incomes.set(kit, incomes);
    return incomes;
  }
}
