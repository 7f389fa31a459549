// Module hooks that let Node import TypeScript, which Node 20 cannot do by itself.
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { transform } from "sucrase";
import { decode } from "../../engine/encoding.ts";

const TYPESCRIPT = /^file:.*\.[cm]?ts$/i;

/** TypeScript lets "./helper" and "./helper.js" stand for "./helper.ts". */
export function resolve<Context extends { parentURL?: string | undefined }, Result>(
  specifier: string,
  context: Context,
  next: (specifier: string, context: Context) => Result,
): Result {
  const { parentURL = "" } = context;
  if (!TYPESCRIPT.test(parentURL) || !/^\.\.?\//.test(specifier)) return next(specifier, context);
  const guesses = [specifier.replace(/\.([cm]?)js$/, ".$1ts"), `${specifier}.ts`, `${specifier}/index.ts`];
  const found = guesses.find((guess) => /\.[cm]?ts$/.test(guess) && existsSync(new URL(guess, parentURL)));
  return next(found ?? specifier, context);
}

/** Removing the types leaves every line where it was, so a stack's line numbers stay true. */
export function load<Context, Result>(
  url: string,
  context: Context,
  next: (url: string, context: Context) => Result,
): Result | { format: string; source: string; shortCircuit: true } {
  if (!TYPESCRIPT.test(url)) return next(url, context);
  const path = fileURLToPath(url);
  const text = decode(readFileSync(path));
  const format = /^\s*(module\.exports|export)\s*=/m.test(text) ? "commonjs" : "module";
  try {
    const { code } = transform(text, {
      transforms: format === "module" ? ["typescript"] : ["typescript", "imports"],
      disableESTransforms: true,
    });
    return { format, source: code, shortCircuit: true };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const failure = new SyntaxError(message.replace(/ \(\d+:\d+\)$/, ""));
    // The form in which Node itself says where a syntax error is.
    failure.stack = `${path}:${loc?.line ?? 1}\n${text.split("\n")[(loc?.line ?? 1) - 1]}\n\n${failure}`;
    throw failure;
  }
}
