import { messageOf } from "../engine/wording.ts";

/** The exit status after Ctrl-C. */
export const INTERRUPTED = 130;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is a file, not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file size limit is reached",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "the name is too long",
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** What went wrong, in words that can follow a colon. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ""] ?? messageOf(error);
}
