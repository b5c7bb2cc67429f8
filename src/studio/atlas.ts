// The maps that there are to look at: at most one sketch, one quick map and one world.
import { Pool } from "../compute/pool.ts";
import { remove } from "../files.ts";
import { type Point, square } from "../grid/rect.ts";
import { checked, Refusal } from "./guard.ts";
import { probe } from "./probe.ts";
import type { MapInfo, MapKind, Probe, Status, ViewName } from "./protocol.ts";
import type { Scene } from "./scene.ts";
import { TILE_WORKER_URL, tileStage } from "./tile_worker.ts";
import { legendsOf, stridesOf, tilePixels } from "./views.ts";

/** A browser asks for six pictures at a time, and needs some of the machine itself. */
const MOST_TILE_THREADS = 4;

export interface Sheet {
  title: string;
  scene: Scene;
  /** A file to remove when the sheet goes. */
  scratchFile?: string;
}

export class Atlas implements Disposable {
  readonly #sheets = new Map<MapKind, Sheet & { info: MapInfo }>();
  readonly #pool = new Pool(Math.min(navigator.hardwareConcurrency, MOST_TILE_THREADS), TILE_WORKER_URL);
  #shown?: MapKind;

  get status(): Pick<Status, "maps" | "shown"> {
    return { maps: Object.fromEntries([...this.#sheets].map(([kind, { info }]) => [kind, info])), shown: this.#shown };
  }

  /** Each gets a new id, so that a browser can keep its pictures without ever showing an old one. */
  put(kind: MapKind, sheet: Sheet): MapInfo {
    const { title, scene } = sheet;
    const { top, spacing, caveat } = scene;
    const old = this.#sheets.get(kind)?.scratchFile;
    const layout = { size: top.width * spacing, pixels: tilePixels(scene), spacing };
    const info = { id: crypto.randomUUID(), title, caveat, ...layout, legends: legendsOf(scene) };
    this.#sheets.set(kind, { ...sheet, info });
    this.#shown ??= kind;
    if (old) remove(old);
    return info;
  }

  show(kind: MapKind): void {
    if (!this.#sheets.has(kind)) throw new Refusal(404, "there is no such map to show");
    this.#shown = kind;
  }

  /** Nothing if the map has been replaced. */
  async tile(id: string, view: ViewName, stride: number, { x, y }: Point): Promise<Uint8Array<ArrayBuffer> | null> {
    const { scene, info } = this.#find(id) ?? {};
    if (!scene || !info) return null;
    const { size, pixels, legends } = info;
    const isDrawn = Object.hasOwn(legends, view) && legends[view];
    if (!isDrawn || !stridesOf(scene).includes(stride) || Math.max(x, y) * pixels * stride >= size) {
      throw new Refusal(404, "the map has no such picture");
    }
    const job = { scene, view, stride };
    const rect = { x: x * pixels, y: y * pixels, ...square(pixels) };
    return await this.#pool.run({ stage: tileStage.name, job }, rect).catch(unlessMoved) as Uint8Array<ArrayBuffer>;
  }

  /** Nothing if the map has been replaced. */
  probe(id: string, { x, y }: Point): Probe | null {
    const sheet = this.#find(id);
    if (!sheet) return null;
    const onMap = { type: "integer", min: 0, max: sheet.info.size - 1 } as const;
    try {
      return probe(sheet.scene, { x: checked("x", x, onMap), y: checked("y", y, onMap) });
    } catch (error) {
      return unlessMoved(error as Error);
    }
  }

  [Symbol.dispose](): void {
    this.#pool.close();
  }

  #find(id: string): Sheet & { info: MapInfo } | undefined {
    return this.#sheets.values().find(({ info }) => info.id === id);
  }
}

/** A world's files are away for a moment while a render swaps them. By name, as the error may be a worker's. */
function unlessMoved(error: Error): null {
  if (error.name === "NotFound") return null;
  throw error;
}
