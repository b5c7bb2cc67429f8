// A world as four exact pictures, with the settings that render them back.
import { basename, dirname, join } from "../base/deps.ts";
import { checkTargets, createFiles } from "../base/drafts.ts";
import { InputError } from "../base/errors.ts";
import type { Message } from "../compute/options.ts";
import type { Engine } from "../compute/stage.ts";
import { requireMeshes } from "../folder/open.ts";
import { meshField, METRES } from "../heights/field.ts";
import { isFolder } from "../heights/file.ts";
import { isWorld } from "../heights/heightmap.ts";
import { type Source, type SourceOptions, withSource } from "../heights/source.ts";
import { extremesOf, measureHeights } from "../heights/statistics.ts";
import { caveLayerPicture, groundLayerPicture } from "../pictures/flat.ts";
import { writePng } from "../png/writer.ts";
import { SETTINGS_FORMAT } from "../settings/file.ts";
import { NEWEST_GENERATOR } from "../settings/groups.ts";
import type { Settings } from "../settings/table.ts";
import { MESH_FILES, type Meshes } from "../wurm/mesh.ts";
import { checkWorld, type World, writeWorld } from "../wurm/world.ts";
import { heightTilePicture } from "./rasters.ts";

export interface LayersResult {
  folder: string;
  /** Names within the folder. The last is the settings file that renders the world back. */
  files: string[];
  messages: Message[];
}

type Pictured = Pick<Meshes, "top" | "rock" | "cave">;

/** By the setting that takes each back. */
const PICTURES = { heightmap: "surface.png", rockmap: "rock.png", biomemap: "ground.png", cavemap: "caves.png" };
const SETTINGS_NAME = "layers.properties";

/** The sample at the water line, as WurmMapUploader has it. */
const WATER = 32767;

function settingsText(mapSize: number): string {
  const settings: Partial<Settings> = {
    // Not the source's name, or a render with no --out could replace the source. It also fixes the seeds.
    mapName: "Layers",
    generator: NEWEST_GENERATOR,
    mapSize,
    ...PICTURES,
    seaLevel: WATER,
    heightScale: METRES.world.unit,
    forage: true,
    freshWalls: true,
  };
  return [
    `# Terrane settings, format ${SETTINGS_FORMAT}`,
    `# To make a world of these pictures, from here: terrane render ${SETTINGS_NAME} --out FOLDER`,
    ...Object.entries(settings).map(([name, value]) => `${name}=${value}`),
    "",
  ].join("\n");
}

/** Checks the source now, and gives its meshes once there is a run to hold them. */
function openMeshesOf(source: Source): (engine: Engine) => Pictured {
  if (typeof source === "string" && (isFolder(source) || basename(source) === MESH_FILES.top)) {
    const meshes = requireMeshes(isFolder(source) ? source : dirname(source), ["top", "rock", "cave"]);
    return () => meshes;
  }
  if (typeof source === "string" || !isWorld(source)) {
    throw new InputError("layers need a world: a heightmap has no rock, ground types or caves");
  }
  const world = source as World;
  checkWorld(world);
  return (engine) => {
    const [top, rock, cave, resources, flags] = Object.keys(MESH_FILES).map(() => engine.layer("i32", world));
    writeWorld({ top, rock, cave, resources, flags }, world);
    return { top, rock, cave };
  };
}

async function writePictures(engine: Engine, meshes: Pictured, pathOf: (name: string) => string): Promise<void> {
  const { top, rock, cave } = meshes;
  const file = (name: string) => ({ width: top.width, height: top.height, path: pathOf(name), share: 0.24 });
  for (const [name, mesh] of [[PICTURES.heightmap, top], [PICTURES.rockmap, rock]] as const) {
    const field = meshField(mesh);
    const { lowest } = extremesOf(await measureHeights(engine, field, { share: 0.02 }));
    if (lowest < -WATER) engine.warn(`${name} cannot hold a height of ${lowest}, and has ${-WATER} there.`);
    await writePng(engine, heightTilePicture, { field, encoding: { base: -WATER, step: 1 } }, file(name));
  }
  await writePng(engine, groundLayerPicture, top, file(PICTURES.biomemap));
  await writePng(engine, caveLayerPicture, cave, file(PICTURES.cavemap));
}

export async function exportLayers(
  source: Source,
  out: string,
  options: SourceOptions & { force?: boolean },
): Promise<LayersResult> {
  const meshesIn = openMeshesOf(source);
  const names = [...Object.values(PICTURES), SETTINGS_NAME];
  const target = { source, replace: options.force ?? false };
  checkTargets(names.map((name) => join(out, name)), target);

  const setup = { costs: { layers: 8 }, out: join(out, "layers") };
  return await withSource(source, options, setup, async (run, { width }) => {
    await createFiles(out, names, async (draftOf) => {
      await run.step("layers", (engine) => writePictures(engine, meshesIn(engine), draftOf));
      Deno.writeTextFileSync(draftOf(SETTINGS_NAME), settingsText(width));
    }, target);
    run.tell(
      "note",
      "The pictures keep heights and types, but not cave floors, plants' ages, crops or mining actions. " +
        "`terrane revise` changes a world without that loss.",
    );
    return { folder: out, files: names, messages: run.messages };
  });
}
