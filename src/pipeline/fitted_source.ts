// A sketch of a heightmap that is fitted to the map. The file is read once, and kept from one stroke to the next.
import { Run } from "../compute/run.ts";
import { tilesIn } from "../grid/rect.ts";
import type { HeightFile } from "../heights/reading.ts";
import type { Settings } from "../settings/table.ts";
import { IMPORT_SETTINGS, openHeightmap } from "../shape/imported.ts";
import { type CachedRequest, stampOf } from "./cached.ts";
import { suitToGround } from "./measured.ts";

/** A larger source would take too long to read, and too much memory to keep. */
const MOST_SAMPLES = 4097 * 4097;

let kept: { key: string; file: HeightFile } | undefined;

export function isFitted({ fit, heightmap }: Settings): boolean {
  return fit !== "none" && heightmap !== "";
}

async function sourceOf(run: Run, settings: Settings): Promise<HeightFile | undefined> {
  const file = await openHeightmap(settings.heightmap, settings);
  if (tilesIn(file) > MOST_SAMPLES) return undefined;
  const readings = [...IMPORT_SETTINGS.filter((name) => name !== "heightSeed"), "style"] as const;
  const key = [stampOf(settings.heightmap), ...readings.map((name) => settings[name])].join();
  if (kept?.key !== key) {
    const field = { ...await run.step("heights", (engine) => file.read(engine, 1)), borrowed: true };
    kept = { key, file: { ...file, read: () => Promise.resolve(field) } };
  }
  return kept.file;
}

/** The request with its heightmap, and with the settings that suit it, unless that is too large to sketch. */
export async function withFittedSource(request: CachedRequest, given: Partial<Settings>): Promise<CachedRequest> {
  using run = await Run.open({}, { size: request.place, local: true });
  const heightFile = await sourceOf(run, request.settings);
  return await suitToGround(run, { ...request, have: { ...request.have, heightFile } }, given);
}
