import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

interface ProcessRow {
  readonly id: number;
  readonly parent: number;
  readonly group: number;
  /** Resident memory. */
  readonly kilobytes: number;
}

const KILOBYTES_A_PAGE = 4;

function linuxRow(id: string): ProcessRow[] {
  try {
    const stat = readFileSync(`/proc/${id}/stat`, "latin1");
    // The name, in brackets, may itself hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const { 1: parent, 2: group, 21: pages } = fields;
    return [
      {
        id: Number(id),
        parent: Number(parent),
        group: Number(group),
        kilobytes: KILOBYTES_A_PAGE * Number(pages),
      },
    ];
  } catch {
    return [];
  }
}

function processTable(): ProcessRow[] {
  // A small Linux image has no `ps`.
  if (process.platform === "linux")
    return readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) ? linuxRow(name) : []));
  const { stdout } = spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid=", "-o", "rss="], {
    encoding: "utf8",
  });
  return [...(stdout ?? "").matchAll(/(\d+) +(\d+) +(\d+) +(\d+)/g)].map(
    ([, id, parent, group, kilobytes]) => ({
      id: Number(id),
      parent: Number(parent),
      group: Number(group),
      kilobytes: Number(kilobytes),
    }),
  );
}

/** These process groups, and every group that one of their members has started. Not for Windows. */
export function withOffspring(groups: readonly number[], rows: ProcessRow[] = processTable()): number[] {
  const groupOf = new Map(rows.map(({ id, group }) => [id, group]));
  const found = new Set(groups);
  for (const known of found)
    for (const { parent, group } of rows) if (groupOf.get(parent) === known) found.add(group);
  return [...found];
}

/** The resident memory of these groups and their offspring. Not for Windows. */
export function megabytesOf(groups: readonly number[]): number {
  const rows = processTable();
  const all = withOffspring(groups, rows);
  return rows.reduce((sum, { group, kilobytes }) => (all.includes(group) ? sum + kilobytes / 1024 : sum), 0);
}

export function killGroup(group: number): void {
  try {
    // To the system, 0 means our own group, and -1 every process.
    if (group > 1) process.kill(-group, "SIGKILL");
  } catch {
    // It has no members left.
  }
}

export function killWindowsTree(id: number): void {
  spawnSync("taskkill", ["/pid", String(id), "/t", "/f"], { stdio: "ignore", windowsHide: true });
}
