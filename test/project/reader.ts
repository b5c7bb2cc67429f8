// The folder of someone who follows the manual: a clone, a world, a server and some heightmaps.
import { cpSync, rmSync } from "node:fs";
import { heightmaps, install, render } from "../../mod.ts";
import { join } from "../deps.ts";
import { fixture } from "../heights/support.ts";
import { ROOT } from "../support.ts";
import { writeTemplate } from "../install/template.ts";
import { namesIn } from "../worlds.ts";

/** The side of the reader's worlds and pictures, wherever a sample does not choose one. */
export const SIDE = 256;

const CLONE = ["mod.ts", "cli.ts", "deno.json", "deno.lock", "src", "shaders", "examples"];

export function clone(folder: string): void {
  for (const name of CLONE) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
}

/** Removes all but the clone. */
export function clear(folder: string): void {
  const made = namesIn(folder).filter((name) => !CLONE.includes(name));
  for (const name of made) rmSync(join(folder, name), { recursive: true });
}

export async function furnish(folder: string): Promise<void> {
  const at = (path: string) => join(folder, path);

  const world = at("maps/Avalon");
  await render({
    mapName: "Avalon",
    style: "continents",
    mapSize: SIDE,
    design: { format: 1, marks: [{ kind: "label", name: "The Narrows", points: [[0.5, 0.5]] }] },
  }, { out: world, pictures: [] });

  const template = writeTemplate(at("WurmServer/dist/Creative"));
  await install(world, { template, out: at("WurmServer/Adventure") });

  for (const name of ["island.png", "hills.png"]) await heightmaps.write(await heightmaps.read(world), at(name));
  Deno.copyFileSync(fixture("utm_lzw.tif"), at("alps.tif"));
}
