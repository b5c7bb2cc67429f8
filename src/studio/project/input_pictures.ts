// The pictures that a render takes from its folder unasked, and so loses when the map's name leads to another folder.
import { BIOMEMAP, HEIGHTMAP } from "../../api/folder_state.ts";
import type { LibraryThread } from "../../api/threads.ts";
import { join } from "../../base/deps.ts";
import { stampOf } from "../../base/files.ts";
import { filesIn, type SettingName, type Settings } from "../../settings/table.ts";
import type { Difference, Values } from "../protocol.ts";
import { freePath } from "./design_files.ts";
import type { RenderRequest } from "./editor.ts";
import { PICTURE_SETTINGS } from "./form_errors.ts";
import { valuesOf } from "./settings_files.ts";
import type { StudioFolder } from "./studio_folder.ts";

const NAMES = ["heightmap", "biomemap"] as const;
const ROLES = { heightmap: "the terrain, so the shape's settings do nothing", biomemap: "painted over the biomes" };

type Found = Pick<Values, typeof NAMES[number]>;

export class InputPictures {
  #world?: string;
  #found: Found = {};
  #leftBehind: Found = {};

  constructor(private readonly home: StudioFolder, private readonly thread: LibraryThread) {}

  async look(world: string): Promise<void> {
    const there = (file: string): string | undefined => {
      const name = this.home.nameOf(join(this.home.root, world, file));
      return this.home.has(name) ? name : undefined;
    };
    const heightmap = there(HEIGHTMAP);
    const isUsers = heightmap && await this.thread.call("usersHeightmap", this.home.path(world), {});
    for (const name of world === this.#world ? [] : NAMES) {
      this.#leftBehind[name] = this.#found[name] ?? this.#leftBehind[name];
    }
    this.#found = { heightmap: isUsers ? heightmap : undefined, biomemap: there(BIOMEMAP) };
    this.#world = world;
  }

  /** Renames the user's heightmap.png, which a render would take unasked. Returns its new name, if there was one. */
  setHeightmapAside(): string | undefined {
    const { home } = this;
    if (!this.#found.heightmap) return undefined;
    const path = freePath(home.path(this.#world!), "heightmap-edited.png");
    Deno.renameSync(home.path(this.#found.heightmap), path);
    this.#found.heightmap = undefined;
    return home.nameOf(path);
  }

  /** For a new project, to which the old one's pictures are nothing. */
  forget(): void {
    this.#found = {};
    this.#leftBehind = {};
  }

  /** The pictures that a render into `world` would read, whether or not the settings name them. */
  inUse(settings: Settings, world: string): Values {
    const found: Values = world === this.#world ? this.#found : {};
    const named = valuesOf(this.home, settings);
    return Object.fromEntries(PICTURE_SETTINGS.map((name) => [name, named[name] || found[name] || ""]));
  }

  differences(settings: Settings, world: string): Difference[] {
    const inUse = this.inUse(settings, world);
    return NAMES.flatMap((name): Difference[] => {
      const left = this.#leftBehind[name];
      if (inUse[name]) {
        const isThere = filesIn(name, inUse[name]).every((file) => this.home.has(file));
        const remedy = name === "heightmap" ? { label: "Use a generated shape", take: "shape" } as const : undefined;
        return isThere ? [{ kind: "note", text: `${inUse[name]} is ${ROLES[name]}.`, remedy }] : [];
      }
      if (!left || !this.home.has(left)) return [];
      const text = `Your ${left} is not used, since a render now goes into another folder.`;
      return [{ kind: "warning", text, remedy: { label: "Use it", set: { [name]: left } } }];
    });
  }
}

export function picturesIn(settings: Partial<Record<SettingName, unknown>>): string[] {
  return PICTURE_SETTINGS.flatMap((name) => filesIn(name, String(settings[name] ?? "")));
}

/** Changes whenever a picture that the request may read does. */
export function picturesStamp(home: StudioFolder, { settings, world }: RenderRequest): string {
  const unnamed = [HEIGHTMAP, BIOMEMAP].map((file) => join(home.root, world, file));
  return [...picturesIn(settings), ...unnamed].map(stampOf).join();
}
