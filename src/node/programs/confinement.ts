// Runs a stranger's program under bubblewrap: https://github.com/containers/bubblewrap
import { spawnSync } from "node:child_process";
import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { isRefusal, orThrow, type Refusal, refuse } from "../../engine/refusal.ts";
import { filesOfLine, filesOfProgram, isWithin, onPath, systemFiles } from "./installations.ts";

/**
 * What a confined program has, besides the system's programs, the interpreter and files that its command names, and
 * an empty /tmp. Its current folder shows only what is listed here, and what it writes there is dropped unless that
 * folder is `writable`. It has no network, sees no other process, and leaves none behind.
 */
export interface Confinement {
  /** Files and folders. A symbolic link stays a link, and so leads only to what is visible anyway. */
  readonly readable?: readonly string[] | undefined;
  readonly writable?: readonly string[] | undefined;
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** The rest of the environment can hold keys and passwords. */
const HARMLESS_VARIABLES =
  /^(PATH|HOME|LANG|LANGUAGE|LC_\w+|TZ|LD_LIBRARY_PATH|JAVA_HOME|VIRTUAL_ENV|CONDA_PREFIX|VOLTA_HOME|ASDF_DATA_DIR|(PY|RB|NOD|J)ENV_(ROOT|VERSION))$/;
const SCRATCH_BYTES = 256 * 1024 * 1024;
const ISOLATION = [
  "--unshare-all",
  "--die-with-parent",
  "--cap-drop",
  "ALL",
  "--proc",
  "/proc",
  "--dev",
  "/dev",
];

interface Bubblewrap {
  readonly path: string;
  /** Goes before `--tmpfs`. Versions before 0.7 cannot limit its size. */
  readonly size: readonly string[];
  readonly system: readonly string[];
}

/** With the links among its folders resolved, since nothing can be mounted through a link. */
function placeOf(path: string): string {
  return join(realpathSync(dirname(resolve(path))), basename(path));
}

/** The links among a path's folders, as in /home/ada where /home leads to /var/home. */
function linksAbove(path: string): string[] {
  const folder = dirname(resolve(path));
  if (folder === path) return [];
  return [...(lstatSync(folder).isSymbolicLink() ? [folder] : []), ...linksAbove(folder)];
}

function mountsFor(
  { size, system }: Bubblewrap,
  { readable = [], writable = [] }: Confinement,
  cwd: string,
): string[] {
  const present = readable.filter((path) => lstatSync(path, { throwIfNoEntry: false }));
  const reached = [...present, ...[...present, ...writable, join(cwd, "any")].flatMap(linksAbove)];
  const written = writable.map((path) => realpathSync(path));
  const read = [...new Set([...system, ...reached.map(placeOf)])].filter(
    (path, _, all) =>
      !all.some((other) => other !== path && isWithin(other, path)) &&
      !written.some((other) => isWithin(other, path)),
  );
  const here = realpathSync(cwd);
  const isShown = here === "/" || [...read, ...written].some((path) => isWithin(path, here));
  const empty = new Set(["/tmp", "/dev/shm", ...(isShown ? [] : [here])]);
  const mounts = [
    ...[...empty].map((path) => ({ path, how: [...size, "--tmpfs"] })),
    ...written.map((path) => ({ path, how: ["--bind", path] })),
    ...read.map((path) => ({
      path,
      how: lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path)] : ["--ro-bind", path],
    })),
  ];
  // A folder is mounted before what lies in it.
  mounts.sort((a, b) => a.path.length - b.path.length);
  return [
    ...mounts.flatMap(({ path, how }) => [...how, path]),
    ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", here],
  ];
}

function search(): Bubblewrap | Refusal {
  if (process.platform !== "linux") return refuse("Programs can be confined only on Linux.");
  const path = onPath("bwrap");
  if (!path)
    return refuse('Programs cannot be confined until bubblewrap is installed ("apt install bubblewrap").');
  const canLimit = spawnSync(path, ["--help"], { encoding: "utf8" }).stdout?.includes("--size");
  const found = { path, size: canLimit ? ["--size", `${SCRATCH_BYTES}`] : [], system: systemFiles() };
  // Containers and some security policies forbid the namespaces that it needs, so it is tried out.
  const trial = [...ISOLATION, ...mountsFor(found, {}, "/"), "/bin/sh", "-c", ":"];
  const { status, stderr, error } = spawnSync(path, trial, { encoding: "utf8" });
  const cause = error?.message ?? stderr.trim().split("\n")[0];
  return status === 0
    ? found
    : refuse(`Programs cannot be confined, since bubblewrap does not work here (${cause}).`);
}

let found: Bubblewrap | Refusal | undefined;

function findBubblewrap(): Bubblewrap | Refusal {
  found ??= search();
  return found;
}

/** Null where this system can confine programs. */
export function whyNotConfined(): Refusal | null {
  const bubblewrap = findBubblewrap();
  return isRefusal(bubblewrap) ? bubblewrap : null;
}

/**
 * The command and the whole environment that run `command` confined. `env` is what the caller adds to that.
 * Throws where the system cannot confine, so that nothing runs free by mistake.
 */
export function confine(
  command: readonly [string, ...string[]] | string,
  { readable = [], writable }: Confinement,
  cwd: string,
  env: Environment,
): { command: [string, ...string[]]; env: Environment } {
  const bubblewrap = orThrow(findBubblewrap());
  const isLine = typeof command === "string";
  const [program, ...words] = isLine ? ["/bin/sh", "-c", command] : command;
  const needed = isLine
    ? filesOfLine(command, cwd)
    : filesOfProgram(isAbsolute(program) ? program : (onPath(program) ?? resolve(cwd, program)));
  const mounts = mountsFor(bubblewrap, { readable: [...needed, ...readable], writable }, cwd);
  const harmless = Object.entries(process.env).filter(([name]) => HARMLESS_VARIABLES.test(name));
  return {
    command: [bubblewrap.path, ...ISOLATION, ...mounts, "--", program, ...words],
    env: { ...Object.fromEntries(harmless), XDG_CACHE_HOME: "/tmp", ...env },
  };
}
