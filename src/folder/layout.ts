// The names in a world folder, and what can be told from them alone.
import { join } from "../base/deps.ts";
import { exists, namesIn } from "../base/files.ts";
import { MESH_FILES } from "../wurm/mesh.ts";
import { WORK_FOLDER } from "./record.ts";

export const HEIGHTMAP = "heightmap.png";
export const BIOMEMAP = "biomemap.png";
export const DESIGN_FILE = "design.json";
export const SKETCH_STEM = "sketch";
export const SETTINGS_FILE = "rendered.properties";
export const SPAWNS_FILE = "spawns.json";
export const WORKS_FILE = "works.json";
export const MESHES: readonly string[] = Object.values(MESH_FILES);

const SERVER_FILES = ["wurm.ini", "sqlite", "gamedir"];

type WorkName = "lock" | "record.json" | "pending.json" | "staging" | "replaced" | "scratch" | "history" | "origin";

export function workPath(folder: string, name: WorkName, ...within: string[]): string {
  return join(folder, WORK_FOLDER, name, ...within);
}

/** A render's settings get a number when the plain name is taken by a file of the user's. */
export function isSettingsFile(name: string): boolean {
  return /^rendered(-\d+)?\.properties$/.test(name);
}

/** So do its spawn points. */
export function isSpawnsFile(name: string): boolean {
  return /^spawns(-\d+)?\.json$/.test(name);
}

/** And its list of public works. */
export function isWorksFile(name: string): boolean {
  return /^works(-\d+)?\.json$/.test(name);
}

/** And its copies of the design and the sketch. */
export function isDesignFile(name: string): boolean {
  return /^(design(-\d+)?\.json|sketch(-\d+)?\.(png|jpg))$/.test(name);
}

export function designFilesIn(folder: string): string[] {
  return namesIn(folder).filter(isDesignFile);
}

export function spawnsFilesIn(folder: string): string[] {
  return namesIn(folder).filter(isSpawnsFile);
}

/** The latest is last. */
export function worksFilesIn(folder: string): string[] {
  const numberOf = (name: string): number => Number(/\d+/.exec(name) ?? 1);
  return namesIn(folder).filter(isWorksFile).sort((a, b) => numberOf(a) - numberOf(b));
}

export function serverFilesIn(folder: string): string[] {
  return SERVER_FILES.filter((name) => exists(join(folder, name)));
}

/** Whether a run stopped after the old world had begun to move out, and before the new one was all in. */
export function isHalfSwapped(folder: string): boolean {
  return exists(workPath(folder, "pending.json")) && exists(workPath(folder, "staging", MESH_FILES.top)) &&
    !exists(join(folder, MESH_FILES.top));
}

export function holdsWorld(folder: string): boolean {
  return MESHES.some((name) => exists(join(folder, name))) || isHalfSwapped(folder);
}

/** The time for a name, such as 2026-03-01-142500.123, in UTC. */
export function timeStamp(): string {
  return new Date().toISOString().replace(/[:Z]/g, "").replace("T", "-");
}
