/** Starts each reply of the harness. A solution can write to the same pipe, as it does when it clears the screen. */
const MARK = "\u0001hindsight ";

export const hasReply = (text: string): boolean =>
  text.includes(MARK) && text.includes("\n", text.indexOf(MARK));

export const textBeforeReply = (text: string): string => text.split(MARK, 1).join();

/** Undefined if something else was written into the middle of it. */
export function replyIn<Reply>(text: string): Reply | undefined {
  const start = text.indexOf(MARK) + MARK.length;
  try {
    return JSON.parse(text.slice(start, text.indexOf("\n", start)));
  } catch {
    return undefined;
  }
}
