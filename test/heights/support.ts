import { join } from "node:path";
import { preview, type SettingValues } from "../../mod.ts";
import { fromField } from "../../src/heights/heightmap.ts";
import { type Source, type SourceOptions, withSource } from "../../src/heights/source.ts";
import { said } from "../folder/worlds.ts";
import { ROOT, tempFolder } from "../support.ts";

export const ONE_THREAD = { backend: "cpu", threads: 1 } as const;

/** Most are one hill of 129², with its top at (58, 51). In metres it runs from −20 to 300, and 32% of it is land. */
export const fixture = (name: string) => join(ROOT, "test", "fixtures", "heights", name);

/** A source's samples, its description, and all that was said of it. */
export function opened(source: Source, options: SourceOptions = {}) {
  return withSource(source, { ...ONE_THREAD, ...options }, { costs: {} }, (run, field) => {
    const map = fromField(field);
    const sorted = map.data.toSorted();
    const sum = sorted.reduce((a, b) => a + b);
    return Promise.resolve({ ...field, ...map, range: [sorted[0], sorted.at(-1)!], sum, said: said(run) });
  });
}

export async function openedBytes(name: string, bytes: Uint8Array | string, options?: SourceOptions) {
  using temp = tempFolder();
  Deno.writeFileSync(temp.file(name), typeof bytes === "string" ? new TextEncoder().encode(bytes) : bytes);
  return await opened(temp.file(name), options);
}

/** The land, the peak and the messages of a small map from a heightmap. */
export async function previewed(heightmap: string, values: SettingValues = {}) {
  using temp = tempFolder();
  const settings = { mapName: "x", mapSize: 256, resample: true, dirtDropCount: 10, heightmap, ...values };
  const result = await preview(settings, { ...ONE_THREAD, out: temp.path });
  return { land: result.landPercent, peak: result.highest.height, said: said(result) };
}

export function assertNear(actual: number, expected: number, tolerance: number) {
  if (!(Math.abs(actual - expected) <= tolerance)) throw new Error(`${actual} is not ${expected} ± ${tolerance}`);
}
