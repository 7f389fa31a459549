// The text of a rules file, as people type it: JSON5, which allows comments, trailing commas and bare names.
import { evaluate, type MemberNode, parse, type ValueNode } from "@humanwhocodes/momoa";
import { decode, encodingFault } from "../engine/encoding.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { nameKey } from "../engine/typed-input.ts";
import { grouped, quoted } from "../engine/wording.ts";

export const LARGEST_RULES_FILE = 64 * 1024;

/** The lines around an example in Markdown, which are often copied with it. */
const FENCE = /^```\w* *$/gm;

/** A comment, a string in straight quotes or, captured, the inside of one with a curly quote at either end. */
const COMMENT_OR_STRING =
  /\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|["\u201c-\u201e]([^"\u201c-\u201e\n]*)["\u201c-\u201e]/g;

/** Word processors and phones curl the quotes. Between straight quotes, curly ones are part of a name. */
function withStraightQuotes(text: string): string {
  return text.replace(COMMENT_OR_STRING, (whole, inside?: string) =>
    inside === undefined ? whole : `"${inside}"`,
  );
}

function nameOf({ name }: MemberNode): string {
  return name.type === "String" ? name.value : name.name;
}

/** Parsers keep the last of two values for one name, and the writer would never learn of the first. */
function repeatedIn(node: ValueNode): MemberNode | undefined {
  if (node.type === "Array") return node.elements.map(({ value }) => repeatedIn(value)).find(Boolean);
  if (node.type !== "Object") return undefined;
  const seen = new Set<string>();
  const repeated = node.members.find((member) => seen.size === seen.add(nameKey(nameOf(member))).size);
  return repeated ?? node.members.map(({ value }) => repeatedIn(value)).find(Boolean);
}

/** How much of a long line is quoted from before its fault. */
const LEAD = 24;

/** `from` is the line from the last colon before the fault. */
function adviceOn(from: string): string {
  if (/^:\s*(\d+,\d{3}|\$\d|\d+\s*%)/.test(from))
    return 'Write a number in digits alone, as 1000, or in quotes, as "1,000".';
  if (/^:\s*(?!null\b)\p{L}/u.test(from)) return "Put a word in quotes.";
  return "Check the commas, quotes and brackets there and on the line before.";
}

function whyUnreadable(text: string, error: unknown): Refusal {
  const { line: number = 0, column = 1 }: { line?: number; column?: number } = Object(error);
  const lines = text.trimEnd().split("\n");
  const line = lines[Math.min(number, lines.length) - 1] ?? "";
  if (!line.trim()) return refuse("It cannot be read as JSON. Check its commas, quotes and brackets.");
  const at = number > lines.length ? line.length : column - 1;
  const excerpt = at > LEAD + 10 ? `...${line.slice(at - LEAD).trim()}` : line.trim();
  const advice = adviceOn(line.slice(Math.max(0, line.lastIndexOf(":", at))));
  return refuse(`It cannot be read at line ${Math.min(number, lines.length)}, ${quoted(excerpt)}. ${advice}`);
}

/** JSON5 drops the sign of +15, which may mean "15 more". As text it reaches the field, which knows. */
function withSigns(node: ValueNode, text: string): ValueNode {
  const within = <Part extends { value: ValueNode }>(part: Part): Part => ({
    ...part,
    value: withSigns(part.value, text),
  });
  if (node.type === "Array") return { ...node, elements: node.elements.map(within) };
  if (node.type === "Object") return { ...node, members: node.members.map(within) };
  const signed = node.type === "Number" && text[node.loc.start.offset] === "+";
  return signed ? { ...node, type: "String", value: `+${node.value}` } : node;
}

function parseText(text: string): { data: unknown } | Refusal {
  try {
    const { body } = parse(text, { mode: "json5" });
    const repeated = repeatedIn(body);
    if (!repeated) return { data: evaluate(withSigns(body, text)) };
    return refuse(
      `${quoted(nameOf(repeated))} is given twice, the second time at line ${repeated.loc.start.line}. Keep one.`,
    );
  } catch (error) {
    return whyUnreadable(text, error);
  }
}

/** What a file holds, not yet held against any game. A refusal says what is wrong with "it". */
export function parseRules(file: string | Uint8Array): { data: unknown } | Refusal {
  if (file.length > LARGEST_RULES_FILE)
    return refuse(`It is over ${grouped(LARGEST_RULES_FILE / 1024)} kB, which is too large for rules.`);
  const text = (typeof file === "string" ? file : decode(file)).replace(/\r\n?/g, "\n").replace(FENCE, "");
  if (text.trim() === "") return refuse("It is empty.");
  const fault = typeof file !== "string" && encodingFault(file);
  if (fault) return fault;
  return parseText(withStraightQuotes(text));
}
