// Keeping the sketch and the gallery up to date, on a thread of their own.
import { basename } from "../base/deps.ts";
import { Thread } from "../compute/thread.ts";
import { Atlas } from "./atlas.ts";
import type { Commission } from "./editor.ts";
import { Latest } from "./latest.ts";
import type { Output } from "./protocol.ts";
import { StudioFolder } from "./studio_folder.ts";
import { galleryTask, sketchTask, usersHeightmapTask } from "./tasks.ts";

/** Few enough digits to remember. */
const GALLERY_SEEDS = { count: 9, most: 999_999 };

export class Sketcher implements Disposable {
  /** Kept warm, as a sketch takes less time than starting a thread does. */
  readonly #assistant = new Thread();
  readonly #sketching = new Latest();
  readonly #dealing = new Latest();

  constructor(private readonly home: StudioFolder, private readonly atlas: Atlas) {}

  async sketch({ given, input, settings, world }: Commission): Promise<void> {
    const folder = this.home.worldPath(world);
    await this.#sketching.run(async (signal) => {
      const scene = await this.#assistant.call(sketchTask, input, { signal });
      signal.throwIfAborted();
      const info = this.atlas.put("sketch", { title: settings.mapName, scene });
      this.atlas.show("sketch");
      // Afterwards, because on a large map this takes longer than the sketch.
      const file = given.heightmap || await this.#assistant.call(usersHeightmapTask, folder);
      if (file) info.caveat = `The terrain will be ${basename(file)}, not this shape. Quick Map shows it.`;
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
