// Which files a command needs in order to start: the system's, and those of any interpreter installed elsewhere.
import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** Where an installation keeps programs, and what they load. Whatever else lies beside these may be private. */
const PARTS = /^(s?bin|lib(32|64|x32|exec)?|share|include|conf|jre|release|pyvenv\.cfg)$/;
/** What version managers such as pyenv, asdf and Volta keep beside their `shims` or `bin`. */
const MANAGED = /^(shims|versions?|installs|plugins|tools)$/;
/** Of /etc, only what the loader and the languages read. */
const SETTINGS =
  /^(ld\.so\..*|ld-musl.*|alternatives|localtime|timezone|crypto-policies|(java|python|perl|R$|mono).*)$/;
/** Package managers whose programs link to one another's libraries. */
const STORES = ["/nix/store", "/gnu/store", "/home/linuxbrew/.linuxbrew"];
/** A script can start these without the command naming them. */
const USUAL_LANGUAGES = ["python3", "node", "java"];

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

function pathsIn(folder: string, wanted: (name: string) => boolean): string[] {
  return existsSync(folder)
    ? readdirSync(folder).flatMap((name) => (wanted(name) ? join(folder, name) : []))
    : [];
}

export function systemFiles(): string[] {
  return [
    ...["/", "/usr", "/usr/local"].flatMap((prefix) => pathsIn(prefix, (name) => PARTS.test(name))),
    ...pathsIn("/etc", (name) => SETTINGS.test(name)),
    ...STORES.filter((store) => existsSync(store)),
    // Where `pip install --user` puts packages.
    ...pathsIn(join(homedir(), ".local", "lib"), (name) => name.startsWith("python")),
  ];
}

/** The installation whose programs are in this folder, such as a virtual environment or a JDK. */
function installationAt(folder: string): string[] {
  const prefix = dirname(folder);
  if (!/^(bin|shims)$/.test(basename(folder)) || prefix === homedir()) return [];
  const isPrivate = (name: string): boolean => name === "share" && basename(prefix) === ".local";
  const parts = pathsIn(prefix, (name) => (PARTS.test(name) || MANAGED.test(name)) && !isPrivate(name));
  // A lone `bin` is somebody's own folder, which may hold other people's programs.
  if (parts.length < 2) return [];
  const settings = join(prefix, "pyvenv.cfg");
  const base = existsSync(settings) && /^home *= *(.+)$/m.exec(readFileSync(settings, "utf8"))?.[1];
  return base && !existsSync(join(base, "..", "pyvenv.cfg")) ? [...parts, ...installationAt(base)] : parts;
}

/** A program's file and its installation, and the same for each link on the way to it. */
export function filesOfProgram(path: string): string[] {
  if (!existsSync(path)) return [];
  const folder = realpathSync(dirname(path));
  const real = join(folder, basename(path));
  const next = lstatSync(real).isSymbolicLink() ? filesOfProgram(resolve(folder, readlinkSync(real))) : [];
  return [path, real, ...installationAt(dirname(path)), ...installationAt(folder), ...next];
}

export function onPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  return folders
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path) && statSync(path).isFile());
}

function wordsOf(line: string): string[] {
  const words = [...line.matchAll(/(?:"[^"]*"|'[^']*'|\\.|[^\s"';&|<>()=:])+/g)];
  return words.map(([word]) =>
    word.replace(/^~(?=\/)/, homedir()).replace(/"([^"]*)"|'([^']*)'|\\(.)/g, "$1$2$3"),
  );
}

/** The files and folders that a line for the shell names. A folder that holds everything, such as ".", is left out. */
export function pathsNamedIn(line: string, cwd: string): string[] {
  return wordsOf(line)
    .map((word) => resolve(cwd, word))
    .filter((path) => existsSync(path) && !/^\/(dev|proc|sys)\b/.test(path))
    .filter((path) => ![cwd, homedir(), tmpdir()].some((wide) => isWithin(realpathSync(path), wide)));
}

/** All that a line for the shell names: programs on the PATH, and files and folders. */
export function filesOfLine(line: string, cwd: string): string[] {
  const programs = [...wordsOf(line), ...USUAL_LANGUAGES].flatMap((word) => onPath(word) ?? []);
  const chosenVersions = [cwd, homedir()].flatMap((folder) =>
    pathsIn(folder, (name) => name === ".python-version" || name === ".tool-versions"),
  );
  return [...[...programs, ...pathsNamedIn(line, cwd)].flatMap(filesOfProgram), ...chosenVersions];
}
