import { printable } from "./wording.ts";

/** Users' text for HTML or XML, in an element or an attribute. Line ends stay, and what XML forbids is spelled out. */
export function escaped(text: string): string {
  return text
    .replace(/[^\n\t]+/g, printable)
    .replace(/[\ufffe\uffff]/g, "\ufffd")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
