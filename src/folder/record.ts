// Our record of what we wrote in a world folder.
import { createFile } from "../base/drafts.ts";
import { InputError, unlessMissing } from "../base/errors.ts";
import { MIB } from "../base/text.ts";

export const RECORD_FORMAT = 1;

/** Everything of ours that is not a result lives in this folder, inside the world's. */
export const WORK_FOLDER = ".terrane";

export interface FolderRecord {
  format: number;
  /** The checksum of each file as we wrote it. */
  files: Record<string, string>;
  /** How these files take the place of the ones before. It matters only until they have. */
  swap?: {
    /** The name of the folder for anything in the way that is not ours. */
    backup: string;
    /** Whether the old mesh files go there even if they are ours. */
    backUpMeshes: boolean;
    /** Files that describe the old world and that no new file replaces. They go if they are ours. */
    stale: string[];
  };
}

/** Undefined if the file is missing or damaged. Then no file counts as ours, which is the safe side. */
export function readRecord(path: string): FolderRecord | undefined {
  const info = unlessMissing(() => Deno.statSync(path));
  if (!info?.isFile || info.size > MIB) return undefined;
  let record: Partial<FolderRecord> | null;
  try {
    record = JSON.parse(Deno.readTextFileSync(path));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
  if (typeof record?.format === "number" && record.format > RECORD_FORMAT) {
    throw new InputError(`${path} is in format ${record.format}, which needs a newer Terrane`);
  }
  if (record?.format !== RECORD_FORMAT || !record.files || typeof record.files !== "object") return undefined;
  const { swap } = record;
  const plain = (name: unknown): boolean => typeof name === "string" && /^\w[\w.-]*$/.test(name);
  if (swap && !(plain(swap.backup) && Array.isArray(swap.stale) && swap.stale.every(plain))) return undefined;
  return record as FolderRecord;
}

export function writeRecord(path: string, record: FolderRecord): Promise<void> {
  return createFile(path, (put) => put(JSON.stringify(record, null, 2) + "\n"), { replace: true });
}
