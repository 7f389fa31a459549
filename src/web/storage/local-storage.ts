import { notify } from "../shell/messages.tsx";
import { Signal } from "../shell/signal.ts";

// The browser's storage, with this tab's memory behind it for whatever the browser will not keep.

/** Counts the changes, this tab's and others'. */
export const changes = new Signal(0);
export const changed = (): void => changes.set(changes.value + 1);
addEventListener("storage", changed);

/** `over` is the stored text that was to be replaced. If another tab replaces it first, that tab's text wins. */
const unsaved = new Map<string, { text: string; over: string | null }>();
let told = false;
let askedToKeep = false;

function storage(): Storage | null {
  try {
    // Where storage is blocked, merely looking at it throws.
    localStorage.key(0);
    return localStorage;
  } catch {
    return null;
  }
}

export function whyUnsaved(): string {
  return storage() ? "This browser's storage is full" : "This browser blocks storage";
}

function tell(): void {
  const advice = "You can play on, and export your games from History before you close or reload this tab.";
  if (!told) notify(`${whyUnsaved()}, so games are not being saved. ${advice}`);
  told = true;
}

export function checkStorage(): void {
  if (!storage()) tell();
}

export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

export function isUnsaved(key: string): boolean {
  return unsaved.has(key);
}

export function keys(): string[] {
  return [...new Set([...Object.keys(storage() ?? {}), ...unsaved.keys()])];
}

export function read(key: string): string | null {
  const stored = storage()?.getItem(key) ?? null;
  const held = unsaved.get(key);
  return held && (held.over === stored || stored === null) ? held.text : stored;
}

/** Undefined for anything but JSON. */
export function parse(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/** False when the browser will not take it. */
function store(key: string, text: string): boolean {
  try {
    if (read(key) === text) localStorage.setItem(key, text);
    unsaved.delete(key);
    return true;
  } catch {
    return false;
  }
}

/** There may be room now for what is waiting. */
function retry(): void {
  for (const [key, { text }] of unsaved) if (!store(key, text)) return;
  told = false;
}

export function write(key: string, text: string): void {
  unsaved.set(key, { text, over: storage()?.getItem(key) ?? null });
  if (store(key, text)) retry();
  else tell();
  // Unless asked, a browser may erase a site's storage. Over plain http it cannot be asked.
  if (!askedToKeep) navigator.storage?.persist?.().catch(() => {});
  askedToKeep = true;
  changed();
}

export function remove(key: string): void {
  unsaved.delete(key);
  storage()?.removeItem(key);
  retry();
  changed();
}
