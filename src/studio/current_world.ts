// The world that is open: putting it in the atlas, keeping it fresh there, and its report.
import { join } from "../base/deps.ts";
import { unlessMissing } from "../base/errors.ts";
import type { RunOptions } from "../compute/options.ts";
import { callAlone, type Thread } from "../compute/thread.ts";
import { MESH_FILES } from "../wurm/mesh.ts";
import type { Atlas } from "./atlas.ts";
import { Latest } from "./latest.ts";
import type { Inspection } from "./protocol.ts";
import type { StudioFolder } from "./studio_folder.ts";
import { inspectTask, worldSceneTask } from "./tasks.ts";

export class CurrentWorld implements Disposable {
  readonly #opening = new Latest();
  readonly #reporting = new Latest();
  #open?: { name: string; identity?: string; report?: Promise<Inspection | undefined> };

  constructor(
    private readonly home: StudioFolder,
    private readonly atlas: Atlas,
    private readonly assistant: Thread,
  ) {}

  /** False if another world was asked for meanwhile. */
  async open(name: string): Promise<boolean> {
    const folder = this.home.worldPath(name);
    const identity = identityOf(folder);
    const scene = await this.#opening.run((signal) => this.assistant.call(worldSceneTask, folder, { signal }));
    if (!scene) return false;
    this.#reporting.stop();
    this.#open = { name, identity };
    this.atlas.put("world", { title: this.home.titleOf(name), scene });
    return true;
  }

  /** Follows a render from the command line, or a copy, into the world's folder. True if there was one. */
  async reopenIfReplaced(): Promise<boolean> {
    const world = this.#open;
    const identity = world && identityOf(join(this.home.root, world.name));
    if (!world || !identity || identity === world.identity || this.#opening.busy) return false;
    world.identity = identity;
    return await this.open(world.name);
  }

  /** It reads every tile, so it is made only when asked for, and once. Null if that map has been replaced. */
  async report(map: string, options: RunOptions): Promise<Inspection | null> {
    const world = this.#open;
    if (!world || this.atlas.status.maps.world?.id !== map) return null;
    const input = { folder: this.home.worldPath(world.name), options };
    world.report ??= this.#reporting.run((signal) => callAlone(inspectTask, input, { signal }));
    try {
      return await world.report ?? null;
    } catch (error) {
      world.report = undefined;
      throw error;
    }
  }

  [Symbol.dispose](): void {
    this.#opening.stop();
    this.#reporting.stop();
  }
}

/** Tells one top_layer.map from another. Not by when it was changed, since a running server changes it all day. */
function identityOf(folder: string): string | undefined {
  const info = unlessMissing(() => Deno.lstatSync(join(folder, MESH_FILES.top)));
  return info && [info.ino, info.size, info.birthtime?.getTime()].join();
}
