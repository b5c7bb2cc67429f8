// The files of a template: the server's world folder that a new world takes its databases and settings from.
import type { DatabaseSync } from "node:sqlite";
import { join } from "../base/deps.ts";
import { InputError, unlessMissing } from "../base/errors.ts";
import { exists, inputFileSize, namesIn } from "../base/files.ts";
import { list } from "../base/text.ts";
import type { Engine } from "../compute/stage.ts";
import { DESIGN_FILE, isSpawnsFile, isWorksFile } from "../folder/layout.ts";
import { copyTree, isLeftBehind } from "../folder/staged_folder.ts";
import { DATABASE_FOLDER, databaseIn, type DatabaseName, DATABASES, withDatabase } from "../wurm/database.ts";

/** The launcher offers a folder that has the first. The second marks the pristine one, in `dist`. */
export const MARKERS = { offered: "gamedir", pristine: "originaldir" };

/** Those with rows that are tied to a map. */
const NEEDED: readonly DatabaseName[] = ["creatures", "items", "login", "players", "zones"];

/** The old map with its pictures and backups, and the old server's logs. Windows ignores case. */
const OF_THE_OLD_MAP = /\.b?map(\.|$)|\.png$|^logs$/i;

/** One way in which the new folder differs from the template. */
export interface Alteration {
  /** From the new folder, with forward slashes. */
  file: string;
  text: string;
}

/** A template, and the folder that is becoming a copy of it. */
export interface Copy {
  template: string;
  path: string;
}

export function isTemplate(folder: string): boolean {
  return exists(databaseIn(folder, "login"));
}

/** Throws an InputError unless it has the databases that we must read. */
export function checkTemplate(template: string): void {
  const info = unlessMissing(() => Deno.statSync(template));
  if (!info?.isDirectory) {
    throw new InputError(info ? `${template} is a file: name the template's folder` : `${template}: no such folder`);
  }
  if (!exists(join(template, DATABASE_FOLDER))) {
    const stock = [join(template, "dist", "Creative"), join(template, "Creative")].find(isTemplate);
    const remedy = stock ? `did you mean ${stock}?` : "name a server's world folder, such as dist/Creative";
    throw new InputError(`${template} is not a template, as it has no ${DATABASE_FOLDER} folder: ${remedy}`);
  }
  for (const path of NEEDED.map((name) => databaseIn(template, name))) {
    // SQLite would take it for a database with no tables.
    if (inputFileSize(path) === 0) throw new InputError(`${path} is not as expected: it is empty`);
  }
}

export function withCopied<T>(copy: Copy, name: DatabaseName, use: (database: DatabaseSync) => T): Promise<T> {
  return withDatabase(databaseIn(copy.path, name), `${databaseIn(copy.template, name)} is not as expected`, use);
}

export function alterationOf(name: DatabaseName, text: string): Alteration {
  return { file: databaseIn(".", name).replace("\\", "/"), text };
}

/** Throws an InputError if any is damaged. */
export async function copyDatabases(engine: Engine, copy: Copy): Promise<void> {
  await copyTree(engine, join(copy.template, DATABASE_FOLDER), join(copy.path, DATABASE_FOLDER));
  for (const name of DATABASES.filter((name) => exists(databaseIn(copy.path, name)))) {
    await withCopied(copy, name, (database) => {
      const { quick_check: verdict } = database.prepare("PRAGMA quick_check(1)").get()!;
      if (verdict !== "ok") throw new Error(`it is damaged (${String(verdict).split("\n").at(-1)})`);
    });
    engine.advance(0.5 / DATABASES.length);
  }
}

function isOfNoUse(name: string): boolean {
  return OF_THE_OLD_MAP.test(name) || isLeftBehind(name) || isSpawnsFile(name) || isWorksFile(name) ||
    [DESIGN_FILE, MARKERS.pristine].includes(name);
}

/** Copies what else suits any map, and marks the folder for the launcher. The names in `replaced` are not reported. */
export async function copyOtherFiles(
  engine: Engine,
  { template, path }: Copy,
  replaced: readonly string[],
): Promise<Alteration[]> {
  const names = namesIn(template).filter((name) => name !== DATABASE_FOLDER && !replaced.includes(name));
  for (const name of names.filter((name) => !isOfNoUse(name))) {
    await copyTree(engine, join(template, name), join(path, name));
  }
  const usual = [join(template, "wurm.ini"), ...DATABASES.map((name) => databaseIn(template, name))];
  const lacking = usual.filter((file) => !unlessMissing(() => Deno.statSync(file).size));
  if (lacking.length > 0) engine.warn(`The server may not start, for want of ${list(lacking, "and")}.`);

  const alterations = names.filter(isOfNoUse).map((file) => ({ file, text: "Left out" }));
  if (exists(join(path, MARKERS.offered))) return alterations;
  Deno.writeTextFileSync(join(path, MARKERS.offered), "");
  return [...alterations, { file: MARKERS.offered, text: "Added, so that the launcher offers the folder" }];
}
