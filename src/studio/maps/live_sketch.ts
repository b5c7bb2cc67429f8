// Keeping the sketch and the gallery up to date, on a thread of their own.
import type { Scene } from "../../api/scene.ts";
import { LibraryThread } from "../../api/threads.ts";
import { basename } from "../../base/deps.ts";
import type { Settings, SettingValues } from "../../settings/table.ts";
import { Latest } from "../latest.ts";
import type { Output } from "../protocol.ts";
import type { MapStore } from "./store.ts";

/** Few enough digits to remember. */
const GALLERY_SEEDS = { count: 9, most: 999_999 };

function caveatAbout(heightFiles: readonly (string | undefined)[]): string | undefined {
  const names = heightFiles.flatMap((file) => file ? basename(file) : []).join(" over ");
  return names ? `The terrain will be ${names}, not this shape. Quick Map shows it.` : undefined;
}

export class LiveSketch implements Disposable {
  readonly #thread = new LibraryThread();
  readonly #sketching = new Latest();
  readonly #gallery = new Latest();
  /** Those of the sketch that is in the store. */
  #coastKey?: string;
  #caveat?: string;

  constructor(private readonly maps: Pick<MapStore, "put" | "show">) {}

  /** Shows bare ground first, if it may have moved, and then the whole sketch. `folder` is where a render would go. */
  async update({ input, settings }: { input: SettingValues; settings: Settings }, folder: string): Promise<void> {
    await this.#sketching.run(async (signal) => {
      const put = (scene: Scene): void => {
        signal.throwIfAborted();
        this.maps.put("sketch", settings.mapName, { ...scene, caveat: scene.caveat ?? this.#caveat });
      };
      const coast = await this.#thread.call("coast", input, { signal, knownKey: this.#coastKey });
      if (coast) {
        put(coast.scene);
        this.#coastKey = coast.key;
      }
      signal.throwIfAborted();
      this.maps.show("sketch");
      const scene = await this.#thread.call("sketch", input, { signal });
      put(scene);

      // Last, because on a large map this can take longer than the sketch.
      const heightmap = settings.heightmap || await this.#thread.call("usersHeightmap", folder, { signal });
      const isSketched = settings.fit !== "none" && settings.heightmap !== "";
      const caveat = isSketched ? undefined : caveatAbout([heightmap, settings.rockmap]);
      if (signal.aborted || caveat === this.#caveat) return;
      this.#caveat = caveat;
      put(scene);
    });
  }

  async gallery(input: SettingValues): Promise<Output<"gallery">> {
    const { count, most } = GALLERY_SEEDS;
    const seeds = new Set<bigint>();
    while (seeds.size < count) seeds.add(BigInt(1 + Math.floor(Math.random() * most)));
    return await this.#gallery.run((signal) => this.#thread.call("gallery", input, [...seeds], { signal })) ?? [];
  }

  /** A sketch that is still on its way would take the screen back. */
  stop(): void {
    this.#sketching.stop();
  }

  [Symbol.dispose](): void {
    this.#sketching.stop();
    this.#gallery.stop();
    this.#thread[Symbol.dispose]();
  }
}
