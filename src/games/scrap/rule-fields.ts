// What a rules file for Scrap may say.
import type { Field, GroupField, NumberField, RuleFields, TextField } from "../../engine/fields.ts";
import { type Named, nameKey } from "../../engine/typed-input.ts";
import { quoted } from "../../engine/wording.ts";
import { nextQuota } from "./calendar.ts";
import { scrapEdition } from "./editions.ts";
import { HOME, type ScrapRules } from "./rules.ts";
import { WEATHERS } from "./state.ts";

const MOST_MONEY = 1_000_000;
const MOST_SCRAP = 10_000;
const UNCHARTED = "Welcome. Nobody has charted this place, so watch your robots.";

function number(
  name: string,
  min: number,
  max: number,
  summary: string,
  more: Partial<NumberField> = {},
): NumberField {
  return { type: "number", name, min, max, summary, ...more };
}

const NAME: TextField = {
  type: "text",
  name: "name",
  longest: 24,
  summary: "What the player types to pick it.",
};

function factors(more: Partial<NumberField> = {}): NumberField[] {
  return [
    number("survival", 10, 300, "A factor on survival, in percent: 100 changes nothing.", {
      ...more,
      signedFrom: 100,
    }),
    number("scrap", 10, 300, "A factor on the scrap found, in percent: 100 changes nothing.", {
      ...more,
      signedFrom: 100,
    }),
  ];
}

const FIELDS: readonly Field[] = [
  number(
    "days",
    2,
    100,
    "The last day. With one, the score is the final balance, and without, the days survived.",
    {
      label: "Last day",
      orNull: "no last day",
    },
  ),
  number("quota", 0, MOST_MONEY, "The first quota, in dollars.", { label: "First quota" }),
  number("quotaGrowth", 0, 400, "The percent by which each quota exceeds the one before.", {
    label: "Quota's growth, %",
    signedFrom: 0,
  }),
  number("quotaDays", 2, 12, "The days from one quota to the next.", { label: "Days for each quota" }),
  number("balance", 0, MOST_MONEY, "The opening balance, in dollars.", { label: "Opening balance" }),
  number("robots", 2, 6, "The robots that work each morning.", { label: "Robots" }),
  number("partyBonus", 0, 100, "The percent more that each robot finds, for each other robot in its party.", {
    signedFrom: 0,
  }),
  number("bestSurvival", 1, 95, "The cap on survival, in percent. At 100, a day might never end."),
  number("recovery", 0, 100, "The percent of a broken robot's load that still arrives."),
  {
    type: "list",
    name: "sites",
    summary: "The places to salvage. Home is always there too.",
    fewest: 1,
    most: 12,
    fields: [
      NAME,
      number("minScrap", 0, MOST_SCRAP, "The least that a lone robot finds, in dollars."),
      number("maxScrap", 1, MOST_SCRAP, "The most that a lone robot finds, in dollars."),
      number("survival", 1, 100, "A robot's chance of coming back, in percent, up to bestSurvival."),
      number("fee", 0, MOST_MONEY, "The price of each landing, in dollars.", { fallback: 0 }),
      { type: "text", name: "welcome", longest: 200, summary: "Shown on landing.", fallback: UNCHARTED },
    ],
  },
  {
    type: "list",
    name: "items",
    summary: "What the store sells. Each item doubles the time that the coach takes to solve the rules.",
    fewest: 0,
    most: 10,
    fields: [
      NAME,
      number("price", 0, MOST_MONEY, "In dollars."),
      ...factors({ fallback: 100 }),
      number("recovery", 0, 100, "Points added to the recovery.", { fallback: 0, signedFrom: 0 }),
    ],
  },
  {
    type: "group",
    name: "weather",
    summary: "Each site has one of these each day, at even odds.",
    fields: WEATHERS.map(
      (name): GroupField => ({
        type: "group",
        name,
        summary: `When it is ${name.toLowerCase()}.`,
        fields: factors(),
      }),
    ),
  },
];

/** Names are typed without regard to case, spaces or hyphens, so they must differ by more than that. */
function nameClash(field: string, entries: readonly Named[]): string | null {
  const owners = new Map<string, Named>();
  for (const entry of entries) {
    for (const key of [entry.name, ...(entry.aliases ?? [])].map(nameKey)) {
      const owner = owners.get(key) ?? entry;
      if (key === "")
        return `In "${field}", the name ${quoted(entry.name)} cannot be typed. Give it a letter or a digit.`;
      if (owner !== entry)
        return `In "${field}", ${quoted(entry.name)} would be typed the same as ${quoted(owner.name)}. Give it another name.`;
      owners.set(key, entry);
    }
  }
  return null;
}

function contradiction(rules: ScrapRules): string | null {
  const upsideDown = rules.sites.find(({ minScrap, maxScrap }) => minScrap > maxScrap);
  if (upsideDown)
    return `At ${quoted(upsideDown.name)}, "minScrap" (${upsideDown.minScrap}) is above "maxScrap" (${upsideDown.maxScrap}). Make it ${upsideDown.maxScrap} or less.`;
  if (rules.days === null && nextQuota(rules, rules.quota) === rules.quota)
    return `This game might never end: a "quota" of ${rules.quota} does not rise with a "quotaGrowth" of ${rules.quotaGrowth}. Raise them, or set "days".`;
  return nameClash("sites", [HOME, ...rules.sites]) ?? nameClash("items", rules.items);
}

export const SCRAP_FIELDS: RuleFields<ScrapRules> = {
  fields: () => FIELDS,
  contradiction,
  edition: scrapEdition,
};
