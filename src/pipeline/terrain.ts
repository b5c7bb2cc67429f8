// From settings, or a user's heightmap, to eroded rock with its dirt.
import type { Run } from "../compute/run.ts";
import type { Layer } from "../grid/layer.ts";
import type { HeightFile } from "../heights/file.ts";
import type { Resolved } from "../settings/resolve.ts";
import type { Settings } from "../settings/table.ts";
import { importShape } from "../shape/imported.ts";
import { generateShape } from "../shape/shapes.ts";
import type { Terrain } from "../surface/biomes.ts";
import { dropDirt } from "../terrain/dirt.ts";
import { erodeDirt } from "../terrain/dirt_erosion.ts";
import { slideDirt } from "../terrain/dirt_slide.ts";
import { fractureRock } from "../terrain/fracture.ts";
import { carveValleys } from "../terrain/rivers/carve.ts";
import { cutChannels } from "../terrain/rivers/channels.ts";
import { rockFromShape } from "../terrain/rock.ts";
import { erodeRock } from "../terrain/rock_erosion.ts";
import type { Step } from "./steps.ts";

export function terrainSteps(settings: Settings): Step[] {
  return [
    "shape",
    "rock erosion",
    "fracture",
    "dirt",
    ...settings.landSlide ? ["land slide" as const] : [],
    "dirt erosion",
    ...settings.rivers ? ["valleys", "rivers"] as const : [],
  ];
}

export function makeShape(run: Run<Step>, resolved: Resolved, source?: HeightFile): Promise<Layer<"u16">> {
  return run.step(
    "shape",
    (engine) => source ? importShape(engine, source, resolved.settings) : generateShape(engine, resolved),
  );
}

export async function layDirt(run: Run<Step>, rock: Layer<"i32">, settings: Settings): Promise<Layer<"i32">> {
  const dirt = await run.step("dirt", (engine) => dropDirt(engine, rock, settings));
  return settings.landSlide ? run.step("land slide", (engine) => slideDirt(engine, rock, dirt, settings)) : dirt;
}

/** `paint` matters only for the rivers drawn in it. */
export async function weather(
  run: Run<Step>,
  shape: Layer<"u16">,
  settings: Settings,
  paint?: Layer<"u8">,
): Promise<Terrain> {
  const rock = await run.step("rock erosion", async (engine) => {
    return erodeRock(engine, await rockFromShape(engine, shape, settings.mapHeight), settings);
  });
  await run.step("fracture", (engine) => fractureRock(engine, rock, settings));
  // After fracture, whose refit moves every height.
  const rivers = settings.rivers
    ? await run.step("valleys", (engine) => carveValleys(engine, rock, paint, settings))
    : undefined;
  const dropped = await layDirt(run, rock, settings);
  const dirt = await run.step("dirt erosion", (engine) => erodeDirt(engine, rock, dropped, settings));
  if (rivers) {
    await run.step("rivers", (engine) => cutChannels(engine, { rock, dirt, waterways: { rivers, paint }, settings }));
  }
  return { rock, dirt, rivers };
}
