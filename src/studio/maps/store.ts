// The maps that there are to look at: at most one of each kind, and the pictures that lie over them.
import type { Overlay } from "../../api/overlays.ts";
import { probe, type Scene } from "../../api/scene.ts";
import { SceneReader } from "../../api/scene_reader.ts";
import { legendsOf, stridesOf, tilePixels } from "../../api/scene_views.ts";
import { check, wholeNumberFrom } from "../../base/schema.ts";
import { discard } from "../../base/temporary.ts";
import { HttpError } from "../errors.ts";
import type { MapInfo, MapKind, OverlayInfo, Point, Probe, Status, ViewName } from "../protocol.ts";

interface Entry {
  scene: Scene;
  info: MapInfo;
  /** A file or folder to remove when the map is replaced. */
  scratchFile?: string;
  isHidden?: boolean;
}

type Bytes = Uint8Array<ArrayBuffer>;

/** Whatever reads a map gives null if that map has been replaced. */
export class MapStore implements Disposable {
  readonly #entries = new Map<MapKind, Entry>();
  readonly #overlays = new Map<string, Overlay & { id: string }>();
  readonly #reader = new SceneReader();
  #shown?: MapKind;

  get status(): Pick<Status, "maps" | "shown"> {
    const listed = [...this.#entries].filter(([, { isHidden }]) => !isHidden);
    const maps: Status["maps"] = Object.fromEntries(listed.map(([kind, { info }]) => [kind, info]));
    return { maps, shown: [this.#shown, "sketch" as const].find((kind) => kind && maps[kind]) };
  }

  /** Each gets a new id, so that a browser can keep its pictures without ever showing an old one. */
  put(kind: MapKind, title: string, scene: Scene, scratchFile?: string): MapInfo {
    const { top, spacing, works, caveat } = scene;
    const old = this.#entries.get(kind)?.scratchFile;
    const layout = { size: top.width * spacing, pixels: tilePixels(scene), spacing };
    const info = { id: crypto.randomUUID(), title, caveat, works, ...layout, legends: legendsOf(scene) };
    this.#entries.set(kind, { scene, info, scratchFile });
    this.#shown ??= kind;
    if (old) discard(old);
    return info;
  }

  show(kind: MapKind): void {
    if (!this.#entries.has(kind)) throw new HttpError(404, "there is no such map to show");
    this.#shown = kind;
  }

  /** It holds until the map is replaced. */
  setCaveat(kind: MapKind, caveat: string): void {
    const entry = this.#entries.get(kind);
    if (entry) entry.info = { ...entry.info, caveat };
  }

  /** Leaves a map out of the status, for it no longer shows the project. */
  hide(kind: MapKind): void {
    const entry = this.#entries.get(kind);
    if (entry) entry.isHidden = true;
  }

  /** Gives a map's room back. If it was on the screen, the world takes its place. */
  drop(kind: MapKind): void {
    const file = this.#entries.get(kind)?.scratchFile;
    if (this.#entries.delete(kind) && this.#shown === kind) this.#shown = "world";
    if (file) discard(file);
  }

  putOverlay(kind: "spared" | "changes", overlay: Overlay): OverlayInfo {
    const id = crypto.randomUUID();
    this.#overlays.set(kind, { ...overlay, id });
    return { id, key: overlay.key, sides: [...overlay.pictures.keys()] };
  }

  overlay(id: string, side: number): Bytes | null {
    return this.#overlays.values().find((overlay) => overlay.id === id)?.pictures.get(side) ?? null;
  }

  async tile(id: string, view: ViewName, stride: number, at: Point): Promise<Bytes | null> {
    const { scene, info } = this.#find(id) ?? {};
    if (!scene || !info) return null;
    const { size, pixels, legends } = info;
    const isDrawn = Object.hasOwn(legends, view) && legends[view];
    if (!isDrawn || !stridesOf(scene).includes(stride) || Math.max(at.x, at.y) * pixels * stride >= size) {
      throw new HttpError(404, "the map has no such picture");
    }
    return await this.#reader.tile({ scene, view, stride }, at).catch(unlessMoved);
  }

  /** `side` is in tiles. */
  async patch(id: string, side: number, at: Point): Promise<Bytes | null> {
    const scene = this.#find(id)?.scene;
    if (!scene) return null;
    const cells = side / scene.spacing;
    const isPowerOfTwo = cells >= 1 && Number.isInteger(Math.log2(cells));
    if (!isPowerOfTwo || (Math.max(at.x, at.y) + 1) * cells > scene.top.width) {
      throw new HttpError(404, "the map has no such patch of ground");
    }
    return await this.#reader.patch(scene, cells, at).catch(unlessMoved);
  }

  /** With the rare types that its status lacks. */
  async legends(id: string): Promise<MapInfo["legends"] | null> {
    const scene = this.#find(id)?.scene;
    return scene ? await this.#reader.legends(scene).catch(unlessMoved) : null;
  }

  probe(id: string, { x, y }: Point): Probe | null {
    const entry = this.#find(id);
    if (!entry) return null;
    const onMap = wholeNumberFrom(0, entry.info.size - 1);
    try {
      return probe(entry.scene, { x: check("x", onMap, x), y: check("y", onMap, y) });
    } catch (error) {
      return unlessMoved(error as Error);
    }
  }

  [Symbol.dispose](): void {
    this.#reader[Symbol.dispose]();
  }

  #find(id: string): Entry | undefined {
    return this.#entries.values().find(({ info }) => info.id === id);
  }
}

/** A world's files are away for a moment while a render swaps them. By name, as the error may be a worker's. */
function unlessMoved(error: Error): null {
  if (error.name === "NotFound") return null;
  throw error;
}
