// The words of a command that is printed for the player to paste.

/** Text as one word of a shell. Double quotes work in the most shells, so they are used where they are safe. */
export function asArgument(text: string): string {
  if (/^[\w./:+-][\w./:@+-]*$/.test(text)) return text;
  if (process.platform !== "win32")
    return /["$`!\\]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
  // On Windows a backslash is an escape only before a double quote, and single quotes are PowerShell's.
  if (/^[\w./:\\+-]+$/.test(text)) return text;
  return /["$`]|\\$/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`;
}

/** A flag with its value. One that starts with a dash is joined on, or it would pass for a flag itself. */
export function asFlag(name: string, value: string): string {
  return `--${name}${value.startsWith("-") ? "=" : " "}${asArgument(value)}`;
}

/** A file as an operand. A bare word could pass for a flag, or for the name of a game. */
export function asPath(path: string): string {
  return asArgument(/^-|^\w+$/.test(path) ? `./${path}` : path);
}
