// Keeping the sketch and the gallery up to date, on a thread of their own.
import { basename } from "../../base/deps.ts";
import { Thread } from "../../compute/thread.ts";
import type { Atlas } from "../maps/atlas.ts";
import type { Commission } from "../project/editor.ts";
import { Latest } from "./latest.ts";
import type { Output } from "../protocol.ts";
import type { Scene } from "../maps/scene.ts";
import { coastTask } from "../maps/sketch.ts";
import type { StudioFolder } from "../project/studio_folder.ts";
import { galleryTask, sketchTask, usersHeightmapTask } from "./tasks.ts";

/** Few enough digits to remember. */
const GALLERY_SEEDS = { count: 9, most: 999_999 };

function caveatAbout(heightFiles: readonly (string | undefined)[]): string | undefined {
  const names = heightFiles.flatMap((file) => file ? basename(file) : []).join(" over ");
  return names ? `The terrain will be ${names}, not this shape. Quick Map shows it.` : undefined;
}

export class Sketcher implements Disposable {
  /** Kept warm, as a sketch takes less time than starting a thread does. */
  readonly #assistant = new Thread();
  readonly #sketching = new Latest();
  readonly #dealing = new Latest();
  /** The key of the coast of the sketch in the atlas, and its caveat. */
  #coast?: string;
  #caveat?: string;

  constructor(private readonly home: StudioFolder, private readonly atlas: Atlas) {}

  /** Shows the coast first, if it may have moved, and then the finished sketch. */
  async sketch({ input, settings, world }: Commission): Promise<void> {
    const folder = this.home.worldPath(world);
    await this.#sketching.run(async (signal) => {
      const put = (scene: Scene): void => {
        signal.throwIfAborted();
        this.atlas.put("sketch", { title: settings.mapName, scene: { ...scene, caveat: this.#caveat } });
      };
      const coast = await this.#assistant.call(coastTask, { given: input, shown: this.#coast }, { signal });
      if (coast) {
        put(coast.scene);
        this.#coast = coast.key;
      }
      signal.throwIfAborted();
      this.atlas.show("sketch");
      const scene = await this.#assistant.call(sketchTask, input, { signal });
      put(scene);

      // Last, because on a large map this can take longer than the sketch.
      const heightmap = settings.heightmap || await this.#assistant.call(usersHeightmapTask, folder, { signal });
      const caveat = caveatAbout([heightmap, settings.rockmap]);
      if (signal.aborted || caveat === this.#caveat) return;
      this.#caveat = caveat;
      put(scene);
    });
  }

  async gallery({ input: given }: Commission): Promise<Output<"gallery">> {
    const { count, most } = GALLERY_SEEDS;
    const seeds = new Set<bigint>();
    while (seeds.size < count) seeds.add(BigInt(1 + Math.floor(Math.random() * most)));
    const input = { given, seeds: [...seeds] };
    return await this.#dealing.run((signal) => this.#assistant.call(galleryTask, input, { signal })) ?? [];
  }

  /** A sketch that is still on its way would take the screen back. */
  stop(): void {
    this.#sketching.stop();
  }

  [Symbol.dispose](): void {
    this.#sketching.stop();
    this.#dealing.stop();
    this.#assistant[Symbol.dispose]();
  }
}
