// From what a teacher downloaded to one submission for each student.
import { basename, dirname, join, parse, resolve } from "node:path";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import {
  filesIn,
  isFolder,
  isJava,
  type JavaFile,
  javaFile,
  namesIn,
  scratchFolder,
  whereCommandRuns,
} from "./files.ts";
import { classroomStudent, type Student, someone, type Upload, uploadNamed } from "./platforms.ts";
import { Allowance, isZip, type Limits, unzip } from "./zip.ts";

export const DOWNLOAD_LIMITS: Limits = { files: 50_000, megabytes: 1000 };

/** A file or folder that a student handed in. */
export interface Part extends Omit<Upload, "student"> {
  readonly path: string;
}

export interface Submission extends Student {
  /** The path as it was given, and on into any archive. */
  readonly source: string;
  readonly parts: Part[];
}

export interface IntakeOptions {
  /** What each path holds. Left out, that is told from its layout. */
  readonly holds?: "class" | "solution" | undefined;
  readonly run?: string | undefined;
  /** Results of an earlier run, which are nobody's submission. */
  readonly except?: readonly string[];
}

/** Where something lies on the disk, and what to call it. */
interface Item {
  readonly path: string;
  readonly source: string;
}

/** Folders of one project, and old copies of it. They never show that several people's work is there. */
const PROJECT_PART = /^(src|main|java|docs?|tests?|lib|target|build|out|bin)$/i;
const OLD_COPY = /(^|[\W_])(copy|old|backup|bak)([\W_]|$)|\(\d+\)/i;
/** These cannot be checked, but somebody handed them in and needs a row. */
const OTHER_HAND_IN = /(\.(7z|rar|tar|tar\.\w+|tgz|jar|class)|\.java\.\w+)$/i;
const MOST_WRAPPERS = 5;

const nameOf = ({ source }: Item): string => basename(resolve(source)).normalize();
const isContainer = ({ path }: Item): boolean => isFolder(path) || isZip(path);

const classNameOf = (java: JavaFile | null): string => java?.publicClass ?? java?.mainClass ?? "Hammurabi";

/** A program's file that still has its class's name, give or take " copy". Any other was named after its author. */
function isOwnProgram(item: Item): boolean {
  const java = javaFile(item.path);
  const firstWord = /^[\p{L}$]*/u.exec(nameOf(item))?.[0];
  return Boolean(java?.isGame || java?.hasMain) && firstWord === classNameOf(java).replace(/[\d_].*/, "");
}

/** `ada_Hammurabi.java`, `Hammurabi - ada.java` and `ada.zip` are all Ada's. */
function authorOf(item: Item): string {
  if (isFolder(item.path)) return nameOf(item);
  const stem = parse(nameOf(item).replace(OTHER_HAND_IN, ".other")).name;
  const java = javaFile(item.path);
  const className = classNameOf(java).replaceAll("$", "\\$");
  return java ? stem.replace(new RegExp(`[-_ ]+${className}$|^${className}[-_ ]+`, "i"), "") || stem : stem;
}

function uploadOf(item: Item): Upload {
  const isOne = isFolder(item.path);
  const repository = isOne ? classroomStudent(basename(dirname(resolve(item.source))), nameOf(item)) : null;
  const upload = repository ? null : uploadNamed(nameOf(item));
  return (
    upload ?? { student: repository ?? someone(authorOf(item)), ownName: isOne ? "" : nameOf(item), order: 0 }
  );
}

export class Intake {
  readonly submissions: Submission[] = [];
  /** Files that are nobody's work, as far as can be told. */
  readonly leftOut: string[] = [];
  private readonly options: IntakeOptions;
  private readonly byStudent = new Map<string, Submission>();
  private readonly removals: (() => void)[] = [];

  constructor(options: IntakeOptions = {}) {
    this.options = options;
  }

  /** Throws if an archive that should hold everything is refused. One student's bad archive is only their problem. */
  async read(paths: readonly string[]): Promise<void> {
    const { holds } = this.options;
    const items = paths
      .filter((path) => basename(path) !== "__MACOSX")
      .map((path) => ({ path, source: path }));
    const looseGames = items.filter((item) => javaFile(item.path)?.isGame);
    const folderOf = ({ path }: Item): string => dirname(resolve(path));
    for (const item of items) {
      const asks = holds === "class" ? "class" : items.length === 1 ? "layout" : "names";
      const members = holds !== "solution" && isContainer(item) ? await this.classIn(item, asks) : null;
      if (isRefusal(members) && asks !== "names") throw new Error(`${item.source} ${members.refusal}`);
      const isOneProject =
        holds !== "class" && looseGames.filter((game) => folderOf(game) === folderOf(item)).length < 2;
      if (Array.isArray(members)) for (const member of members) this.add(member);
      else if (isFolder(item.path) && !uploadNamed(nameOf(item))) this.add(item, uploadOf(item), false);
      else if (isOneProject && (isJava(item.path) ? !uploadNamed(nameOf(item)) : this.isRun(item)))
        this.add(item, { student: someone(basename(folderOf(item))), ownName: nameOf(item), order: 0 });
      else this.add(item);
    }
  }

  /** Removes what was unpacked. */
  close(): void {
    for (const remove of this.removals) remove();
  }

  private isRun(item: Item): boolean {
    const { run } = this.options;
    const files = isFolder(item.path) ? filesIn(item.path) : [nameOf(item)];
    return run !== undefined && whereCommandRuns(run, files) !== null;
  }

  private holdsGame(item: Item): boolean {
    if (isZip(item.path) || this.isRun(item)) return true;
    const paths = isFolder(item.path) ? filesIn(item.path).map((file) => join(item.path, file)) : [item.path];
    return paths.some((path) => isZip(path) || javaFile(path)?.isGame);
  }

  /**
   * The students' files and folders, or null if this is one solution. A class is known by its platform's `names`,
   * or else by a `layout` of several games side by side, or else because the teacher says that it is a `class`.
   */
  private async classIn(
    item: Item,
    asks: "names" | "layout" | "class",
    depth = 0,
  ): Promise<Item[] | Refusal | null> {
    const scratch = isFolder(item.path) ? null : scratchFolder();
    const refusal = scratch && (await unzip(item.path, scratch.path, new Allowance(DOWNLOAD_LIMITS)));
    const folder = scratch?.path ?? item.path;
    const found = refusal ?? (await this.membersAmong(this.itemsIn(folder, item.source), asks, depth));
    if (scratch && Array.isArray(found)) this.removals.push(scratch.remove);
    else scratch?.remove();
    return found;
  }

  private itemsIn(folder: string, source: string): Item[] {
    const except = (this.options.except ?? []).map((path) => resolve(path));
    return namesIn(folder)
      .map((name) => ({ path: join(folder, name), source: join(source, name) }))
      .filter(({ path }) => !except.includes(resolve(path)));
  }

  private async membersAmong(
    items: Item[],
    asks: "names" | "layout" | "class",
    depth: number,
  ): Promise<Item[] | null> {
    const isProject = items.some(
      (item) => nameOf(item) === "src" || (!isFolder(item.path) && (isOwnProgram(item) || this.isRun(item))),
    );
    const work = items.filter((item) => isContainer(item) || isJava(item.path));
    // One name may look like a platform's by chance, as a file with a date does.
    const telling = work.length > 0 ? work : items;
    const named = telling.filter(
      (item) => uploadOf(item).student.platform || uploadNamed(nameOf(item)),
    ).length;
    if (named >= Math.max(telling.length / 2, isProject ? 2 : 1) && (work.length > 0 || !isProject))
      return items;
    const [only] = work;
    // A download often has a folder or two around everything.
    if (only && work.length === 1 && !isProject && isContainer(only) && depth < MOST_WRAPPERS) {
      const inner = await this.classIn(only, asks, depth + 1);
      if (Array.isArray(inner)) return inner;
    }
    if (asks === "class" && depth === 0) return items;
    if (asks === "names" || isProject) return null;
    const people = work.filter((item) => !PROJECT_PART.test(nameOf(item)) && !OLD_COPY.test(nameOf(item)));
    return people.filter((item) => asks === "class" || this.holdsGame(item)).length > 1 ? items : null;
  }

  private add(item: Item, { student, ...part }: Upload = uploadOf(item), joins = true): void {
    const isWork =
      isContainer(item) || isJava(item.path) || OTHER_HAND_IN.test(item.path) || this.isRun(item);
    if (!isWork && !uploadNamed(nameOf(item))) return void this.leftOut.push(item.source);
    const key = JSON.stringify([dirname(item.path), student.id ?? student.name]);
    let submission = joins ? this.byStudent.get(key) : undefined;
    if (!submission) {
      submission = { ...student, source: item.source, parts: [] };
      this.submissions.push(submission);
      this.byStudent.set(key, submission);
    }
    submission.parts.push({ ...part, path: item.path });
  }
}
