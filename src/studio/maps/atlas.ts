// The maps that there are to look at: at most one sketch, one quick map and one world.
import { remove } from "../../base/files.ts";
import { chunkTask, Pool } from "../../compute/pool.ts";
import type { Stage } from "../../compute/stage.ts";
import { type Point, type Rect, square } from "../../grid/rect.ts";
import { checked, HttpError } from "../http/guard.ts";
import { probe } from "./probe.ts";
import type { MapInfo, MapKind, Probe, Status, ViewName } from "../protocol.ts";
import type { Scene } from "./scene.ts";
import { legendsOf, stridesOf, tilePixels, tileStage } from "./views.ts";

/** A browser asks for six pictures at a time, and needs some of the machine itself. */
const MOST_TILE_THREADS = 4;

export interface AtlasEntry {
  title: string;
  scene: Scene;
  /** A file to remove when the entry goes. */
  scratchFile?: string;
}

export class Atlas implements Disposable {
  readonly #entries = new Map<MapKind, AtlasEntry & { info: MapInfo }>();
  readonly #pool = new Pool(Math.min(navigator.hardwareConcurrency, MOST_TILE_THREADS));
  #shown?: MapKind;

  get status(): Pick<Status, "maps" | "shown"> {
    return { maps: Object.fromEntries([...this.#entries].map(([kind, { info }]) => [kind, info])), shown: this.#shown };
  }

  /** Each gets a new id, so that a browser can keep its pictures without ever showing an old one. */
  put(kind: MapKind, entry: AtlasEntry): MapInfo {
    const { title, scene } = entry;
    const { top, spacing, caveat } = scene;
    const old = this.#entries.get(kind)?.scratchFile;
    const layout = { size: top.width * spacing, pixels: tilePixels(scene), spacing };
    const info = { id: crypto.randomUUID(), title, caveat, ...layout, legends: legendsOf(scene) };
    this.#entries.set(kind, { ...entry, info });
    this.#shown ??= kind;
    if (old) remove(old);
    return info;
  }

  show(kind: MapKind): void {
    if (!this.#entries.has(kind)) throw new HttpError(404, "there is no such map to show");
    this.#shown = kind;
  }

  /** Nothing if the map has been replaced. */
  async tile(id: string, view: ViewName, stride: number, { x, y }: Point): Promise<Uint8Array<ArrayBuffer> | null> {
    const { scene, info } = this.#find(id) ?? {};
    if (!scene || !info) return null;
    const { size, pixels, legends } = info;
    const isDrawn = Object.hasOwn(legends, view) && legends[view];
    if (!isDrawn || !stridesOf(scene).includes(stride) || Math.max(x, y) * pixels * stride >= size) {
      throw new HttpError(404, "the map has no such picture");
    }
    return await this.work(tileStage, { scene, view, stride }, { x: x * pixels, y: y * pixels, ...square(pixels) });
  }

  /** Nothing if the map has been replaced. */
  scene(id: string): Scene | undefined {
    return this.#find(id)?.scene;
  }

  /** Reads a map off the server's thread. Nothing if its files are being replaced. */
  async work<Job>(stage: Stage<Job, Uint8Array>, job: Job, rect: Rect): Promise<Uint8Array<ArrayBuffer> | null> {
    using assignment = this.#pool.assign(stage, job);
    return await assignment.call(chunkTask, rect).catch(unlessMoved) as Uint8Array<ArrayBuffer> | null;
  }

  /** Nothing if the map has been replaced. */
  probe(id: string, { x, y }: Point): Probe | null {
    const entry = this.#find(id);
    if (!entry) return null;
    const onMap = { type: "integer", min: 0, max: entry.info.size - 1 } as const;
    try {
      return probe(entry.scene, { x: checked("x", x, onMap), y: checked("y", y, onMap) });
    } catch (error) {
      return unlessMoved(error as Error);
    }
  }

  [Symbol.dispose](): void {
    this.#pool.close();
  }

  #find(id: string): AtlasEntry & { info: MapInfo } | undefined {
    return this.#entries.values().find(({ info }) => info.id === id);
  }
}

/** A world's files are away for a moment while a render swaps them. By name, as the error may be a worker's. */
function unlessMoved(error: Error): null {
  if (error.name === "NotFound") return null;
  throw error;
}
