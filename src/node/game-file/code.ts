// Runs a game's compiled code. Node's own loader will not do: the library's `startGame` cannot wait for it, and
// what runs must be the very text that was digested, on every thread.
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { compileFunction } from "node:vm";
import type { Edition, GameFile } from "../../engine/edition.ts";
import { editionOf } from "../../games/one-file/edition.ts";
import { GameError, Model } from "../../games/one-file/model.ts";

/** Gives what a file exports. `codeOf` gives it, and each file of code that it imports by path, as CommonJS. */
function exportsOf(
  path: string,
  codeOf: (path: string) => string,
  loaded: Map<string, { exports: object }>,
): object {
  const known = loaded.get(path);
  if (known) return known.exports;
  const module = { exports: {} };
  loaded.set(path, module);
  const require = (name: string): unknown =>
    /^\..*\.[cm]?[jt]s$/i.test(name)
      ? exportsOf(resolve(dirname(path), name), codeOf, loaded)
      : createRequire(path)(name);
  compileFunction(codeOf(path), ["module", "exports", "require"], { filename: path })(
    module,
    module.exports,
    require,
  );
  return module.exports;
}

export function gameIn(path: string, codeOf: (path: string) => string): unknown {
  const exported = exportsOf(resolve(path), codeOf, new Map());
  if ("default" in exported) return exported.default;
  if ("moves" in exported) return exported;
  throw new GameError("It exports no game. Write: export default { name, start, moves, outcomes }");
}

/** Makes again, on a worker, the edition of a file that was opened and found sound. */
export function editionFrom(gameFile: GameFile): Edition {
  const { code = {} } = gameFile;
  const [main = ""] = Object.keys(code);
  return editionOf(new Model(gameIn(main, (path) => code[path] ?? "")), gameFile);
}
