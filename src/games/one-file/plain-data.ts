import { printable } from "../../engine/wording.ts";

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `finish` is given each new object and list. Many times quicker than `structuredClone` for a position. */
export function copyOf<Data>(data: Data, finish?: (part: object) => void): Data {
  if (typeof data !== "object" || data === null) return data;
  const copy = Array.isArray(data) ? data.slice() : { ...data };
  const parts = copy as Record<string, unknown>;
  for (const name of Object.keys(parts)) {
    if (typeof parts[name] === "object") parts[name] = copyOf(parts[name], finish);
  }
  finish?.(copy);
  return copy as Data;
}

/** The fields in which `after` differs from `before`, whatever their order. */
export function changedFields(before: object, after: object): string[] {
  const [old, now] = [before, after] as Record<string, unknown>[];
  return Object.keys({ ...after, ...before }).filter((name) => !isSame(old?.[name], now?.[name]));
}

export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  return Array.isArray(one) === Array.isArray(other) && changedFields(one, other).length === 0;
}

/** A value as its author would write it, short enough for a message. */
export function shown(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (value instanceof Promise) return "a promise";
  let text: string;
  try {
    text = typeof value === "object" || typeof value === "string" ? JSON.stringify(value) : String(value);
  } catch {
    return "something that is not plain data";
  }
  return printable(text.length > 200 ? `${text.slice(0, 197)}...` : text);
}
