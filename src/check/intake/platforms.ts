// The names that course platforms give to what students hand in.

export type Platform = "canvas" | "moodle" | "github";

export interface Student {
  readonly name: string;
  /** Canvas's user id, Moodle's participant number, or the GitHub login. */
  readonly id: string | null;
  readonly platform: Platform | null;
  /** Only Canvas tells. */
  readonly late: boolean;
}

export interface Upload {
  readonly student: Student;
  /** What the student called the file. Empty for a folder that the platform made. */
  readonly ownName: string;
  /** Higher for a later upload. */
  readonly order: number;
}

/** `lovelaceada_LATE_4711_90210_Hammurabi-1.java`: user id, file id, and a count of uploads under that name. */
const CANVAS =
  /^(?:(.+?)_)??(LATE_|late_)?(?:anon_([a-zA-Z\d]{5})|(\d+))_(?:(\d+)_(.+)|((?:text|link)\.html))$/;
/** `Ada Lovelace_4711_assignsubmission_file`, as a folder or before a file's name. */
const MOODLE = /^(.+?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$/;

export const someone = (name: string): Student => ({ name, id: null, platform: null, late: false });

/** Who a file or folder of a Canvas or Moodle download is from. */
export function uploadNamed(fileName: string): Upload | null {
  const moodle = MOODLE.exec(fileName);
  if (moodle) {
    const [, name = "", id = "", ownName = ""] = moodle;
    return { student: { name, id, platform: "moodle", late: false }, ownName, order: 0 };
  }
  const [, name, late, anonymous, id, order = "0", file, typed] = CANVAS.exec(fileName) ?? [];
  const ownName = (file ?? typed)?.replace(/-\d+(?=\.\w+$)/, "");
  if (ownName === undefined || (anonymous ?? name) === undefined) return null;
  const student: Student = anonymous
    ? { name: `anon_${anonymous}`, id: null, platform: null, late: late !== undefined }
    : { name: name ?? "", id: id ?? null, platform: "canvas", late: late !== undefined };
  return { student, ownName, order: Number(order) };
}

/** GitHub Classroom clones Ada's repository to `hammurabi-submissions/hammurabi-ada`. */
export function classroomStudent(parentName: string, folderName: string): Student | null {
  const prefix = /^(.+-)submissions$/.exec(parentName)?.[1];
  const login = prefix && folderName.startsWith(prefix) ? folderName.slice(prefix.length) : "";
  return login === "" ? null : { name: login, id: login, platform: "github", late: false };
}
