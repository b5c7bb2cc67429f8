// The library's long calls. Parts of them run on the thread that calls, which must not be the server's.
import type { Checked } from "../../api/arguments.ts";
import { inspect } from "../../api/inspect.ts";
import { install, type InstallOptions } from "../../api/install.ts";
import { previewInto } from "../../api/preview.ts";
import { render, type RenderOptions } from "../../api/render.ts";
import { revise } from "../../api/revise.ts";
import type { RunOptions } from "../../compute/options.ts";
import type { Task } from "../../compute/thread.ts";
import { resolveSettings } from "../../settings/resolve.ts";
import type { SettingValues } from "../../settings/table.ts";
import { createMesh } from "../../wurm/mesh.ts";
import { isUnplayed, renderedSettings, usersHeightmap } from "../project/ownership.ts";
import { sceneOf, worldScene } from "../maps/scene.ts";
import { gallery, sketch } from "../maps/sketch.ts";

interface JobInput {
  given: SettingValues;
  options: Checked<RenderOptions>;
}

function task<Input, Result>(name: string, run: Task<Input, Result>["run"]): Task<Input, Result> {
  return { module: import.meta.url, name, run };
}

export const sketchTask = task("sketch", sketch);
export const galleryTask = task("gallery", gallery);
export const worldSceneTask = task("world scene", worldScene);
export const usersHeightmapTask = task("user's heightmap", usersHeightmap);
export const renderedSettingsTask = task("rendered settings", renderedSettings);
export const isUnplayedTask = task("is unplayed", isUnplayed);
export const reviseTask = task(
  "revise",
  ({ world, out, given, options }: { world: string; out: string; given: SettingValues; options: RunOptions }, hooks) =>
    revise(world, out, given, { ...options, ...hooks }),
);
export const installTask = task(
  "install",
  ({ world, options }: { world: string; options: Checked<InstallOptions> }, hooks) =>
    install(world, { ...options, ...hooks }),
);
export const renderTask = task(
  "render",
  ({ given, options }: JobInput, hooks) => render(given, { ...options, ...hooks }),
);
export const inspectTask = task(
  "inspect",
  ({ folder, options }: { folder: string; options: RunOptions }, hooks) => inspect(folder, { ...options, ...hooks }),
);

/** A preview, whose surface is kept in `file` to be zoomed into. */
export const quickTask = task("quick", async ({ given, options, file }: JobInput & { file: string }, hooks) => {
  const { settings } = resolveSettings(given);
  const top = createMesh(file, settings.mapSize);
  return { result: await previewInto(top, given, { ...options, ...hooks }), scene: sceneOf({ top }, settings) };
});
