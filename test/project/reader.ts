// The folder of someone who follows the manual: a clone, a world, a server and some heightmaps.
import { cpSync } from "node:fs";
import { exportTerrain, heightmaps, install, render } from "../../mod.ts";
import { join } from "../deps.ts";
import { fixture } from "../heights/support.ts";
import { ROOT } from "../support.ts";
import { writeTemplate } from "../install/template.ts";

/** The side of the reader's worlds and pictures, wherever a sample does not choose one. */
export const SIDE = 256;

const CLONE = ["mod.ts", "cli.ts", "deno.json", "deno.lock", "src", "shaders", "examples"];

export async function furnish(folder: string): Promise<void> {
  const at = (path: string) => join(folder, path);
  for (const name of CLONE) cpSync(join(ROOT, name), at(name), { recursive: true });

  const world = at("maps/Avalon");
  await render({
    mapName: "Avalon",
    style: "continents",
    mapSize: SIDE,
    design: { format: 1, marks: [{ kind: "label", name: "The Narrows", points: [[0.5, 0.5]] }] },
  }, { out: world });

  const template = writeTemplate(at("WurmServer/dist/Creative"));
  await install(world, { template, out: at("WurmServer/Adventure") });

  for (const name of ["island.png", "hills.png"]) await heightmaps.write(await heightmaps.read(world), at(name));
  Deno.copyFileSync(fixture("utm_lzw.tif"), at("alps.tif"));
  await exportTerrain(world, folder, { layers: true });
}
