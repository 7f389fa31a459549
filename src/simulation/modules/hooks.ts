// Module hooks for the files that Node cannot import by itself: TypeScript, and an ending in capitals.
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import { transform } from "sucrase";
import { decode } from "../../engine/encoding.ts";

const TYPESCRIPT = /\.[cm]?ts$/i;
const JAVASCRIPT = /\.[cm]?js$/i;
/** The bot shares its folder, so a package.json there is nobody's, and must not decide how a .js file is read. */
const SHARES_FOLDER = import.meta.url.endsWith("?shared");
const OUR_FOLDER = new URL(".", import.meta.url).href;

function isForHooks(url: string): boolean {
  if (!url.startsWith("file:")) return false;
  if (TYPESCRIPT.test(url) || (JAVASCRIPT.test(url) && !/\.[cm]?js$/.test(url))) return true;
  return (
    SHARES_FOLDER && url.endsWith(".js") && !url.includes("/node_modules/") && !url.startsWith(OUR_FOLDER)
  );
}

/** TypeScript lets "./helper" and "./helper.js" stand for "./helper.ts". */
export function resolve<Context extends { parentURL?: string | undefined }, Result>(
  specifier: string,
  context: Context,
  next: (specifier: string, context: Context) => Result,
): Result | { url: string; shortCircuit: true } {
  if (!/^(\.\.?\/|file:)/.test(specifier)) return next(specifier, context);
  const { parentURL } = context;
  const typed = TYPESCRIPT.test(parentURL ?? "")
    ? [specifier.replace(/\.([cm]?)js$/, ".$1ts"), `${specifier}.ts`, `${specifier}/index.ts`]
    : [];
  const found = [...typed, specifier]
    .map((guess) => new URL(guess, parentURL))
    .find((url) => isForHooks(url.href) && existsSync(url));
  return found ? { url: found.href, shortCircuit: true } : next(specifier, context);
}

/** In the form in which Node itself says where a syntax error is. */
function syntaxError(message: string, path: string, text: string, line: number): SyntaxError {
  const error = new SyntaxError(message);
  error.stack = `${path}:${line}\n${text.split("\n")[line - 1]}\n\n${error}`;
  return error;
}

/** The line of a namespace that holds more than types. Removing the types would drop it whole, without a word. */
function lineOfNamespace(text: string): number | undefined {
  for (const { index, 0: head } of text.matchAll(
    /^[ \t]*(?:export +)?(?:namespace|module) +[\w$.]+\s*\{/gm,
  )) {
    let [end, depth] = [index + head.length, 1];
    for (; depth > 0 && end < text.length; end++)
      depth += Number(text[end] === "{") - Number(text[end] === "}");
    if (
      /\bexport +(const|let|var|function|async|class|abstract|enum)\b/.test(
        text.slice(index + head.length, end),
      )
    )
      return text.slice(0, index).split("\n").length;
  }
  return undefined;
}

/** Removing the types leaves every line where it was, so a stack's line numbers stay true. */
function withoutTypes(path: string, text: string): { format: string; source: string } {
  const namespace = lineOfNamespace(text);
  if (namespace)
    throw syntaxError(
      "A namespace is not supported. Move what it holds to the top level, or to a file of its own.",
      path,
      text,
      namespace,
    );
  const format = /^\s*(module\.exports|export)\s*=/m.test(text) ? "commonjs" : "module";
  try {
    const { code } = transform(text, {
      transforms: format === "module" ? ["typescript"] : ["typescript", "imports"],
      disableESTransforms: true,
    });
    return { format, source: code };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw syntaxError(message.replace(/ \(\d+:\d+\)$/, ""), path, text, loc?.line ?? 1);
  }
}

/** As Node decides without a package.json: what cannot be read as CommonJS is an ES module. */
function formatOf(url: string, text: string): string {
  if (/\.mjs$/i.test(url)) return "module";
  try {
    compileFunction(text);
    return "commonjs";
  } catch {
    return "module";
  }
}

export function load<Context, Result>(
  url: string,
  context: Context,
  next: (url: string, context: Context) => Result,
): Result | { format: string; source: string; shortCircuit: true } {
  if (!isForHooks(url)) return next(url, context);
  const path = fileURLToPath(url);
  const text = decode(readFileSync(path));
  const loaded = TYPESCRIPT.test(url)
    ? withoutTypes(path, text)
    : { format: formatOf(url, text), source: text };
  return { ...loaded, shortCircuit: true };
}
