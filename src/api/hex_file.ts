// From a source of heights, a style or landslides to the file of a hex map, in one call.
import { checkTargets } from "../base/drafts.ts";
import { Run } from "../compute/run.ts";
import type { Engine } from "../compute/stage.ts";
import { nextTurn } from "../compute/sweep.ts";
import { square } from "../grid/rect.ts";
import { meshField } from "../heights/field.ts";
import type { Heightmap } from "../heights/heightmap.ts";
import { scratchBeside, withSource } from "../heights/source.ts";
import { COVER_BYTES } from "../hex/cover.ts";
import { aspectOf, type HexMap, hexMapOf, type HexOptions, type HexSource } from "../hex/hex_map.ts";
import { keepsProportions, latticeFor, sampleGrid } from "../hex/lattice.ts";
import { hexWriter, saveHexMapOf, type SaveHexOptions, sheetOf } from "../hex/save.ts";
import { fieldOf, sourceOfField } from "../hex/source.ts";
import { CHOICES } from "../pipeline/choice.ts";
import { checkGuidable, openDesign } from "../pipeline/designs.ts";
import { suitToGround } from "../pipeline/measured.ts";
import { fullPlace, perform } from "../pipeline/perform.ts";
import { setupFor } from "../pipeline/setup.ts";
import { type Resolved, resolveSettings } from "../settings/resolve.ts";
import { landslide } from "./landslide.ts";
import { inputFiles } from "./step_inputs.ts";
import { sampleShape } from "./steps.ts";

/** A shape is sampled this finely, and then shrunk to the hexes, so that its fine detail averages out. */
const SHAPE_SIDE = 1024;
/** A style's world is made in full up to this size. A larger one is sketched, at SHAPE_SIDE too. */
const LARGEST_IN_FULL = 2048;
/** In the unit of the table of steps. */
const SAMPLING_COST = 80;

interface HexFileOptions extends SaveHexOptions, Omit<HexOptions, "seaLevel"> {
  out: string;
  /** A world or a heightmap. If it is empty, the settings make the heights. */
  source: string;
  /** Where the settings came from. A file always describes a shape, where flags must ask for one. */
  settingsFile?: string;
}

interface HexFile {
  files: string[];
  /** Hexes a side, if both have as many. */
  size?: number;
  width: number;
  height: number;
  levels: number;
}

export async function writeHexFile(resolved: Resolved, options: HexFileOptions): Promise<HexFile> {
  const { out, source, settingsFile, force = false } = options;
  // Wrong options are refused before any work, but a side that follows from a source must wait until that is open.
  hexWriter(out);
  checkTargets([out], { replace: force, source: source || settingsFile });
  if (!keepsProportions(options) || source === "") sheetOf(latticeFor(options, 1), options);

  const map = await mapFor(resolved, options);
  const files = await saveHexMapOf(source || settingsFile, map, out, options);
  const { width, height, levelCount: levels } = map;
  return { files, ...width === height && { size: width }, width, height, levels };
}

/** A map of a `size` is promised the levels of a style's bare shape. Any other has those of its world. */
async function mapFor(resolved: Resolved, options: HexFileOptions): Promise<HexMap> {
  const { given, settings } = resolved;
  const { source, settingsFile, preset, terrain } = options;
  if (source !== "" && settings.fit === "none") return await ofSource(resolved, options);
  if (source !== "") return await ofWorld(resolveSettings({ ...given, heightmap: source }), options);
  if ((settingsFile ?? given.shape ?? given.style) === undefined) {
    return await ofHeights(landslides(resolved, options), options);
  }
  if (keepsProportions(options) && !preset) return await ofWorld(resolved, options);
  const shape = await sampleShape(given, SHAPE_SIDE, options);
  return await (preset || terrain === false ? ofHeights(shape, options) : ofWorld(resolved, options, shape));
}

/** Scratch files go beside `out`. */
function ofSource({ settings }: Resolved, options: HexFileOptions): Promise<HexMap> {
  const { heightEncoding, rawByteOrder, rawWidth, seaLevel } = settings;
  const reading = { ...options, heightEncoding, rawByteOrder, rawWidth };
  const setup = { costs: { sampling: 10 }, out: options.out, plan: COVER_BYTES };
  return withSource(options.source, reading, setup, (run, field) => {
    sheetOf(latticeFor(options, aspectOf(field)), options);
    const withSea = { ...options, seaLevel: seaLevel || undefined };
    return run.step("sampling", (engine) => sample(engine, sourceOfField(field), withSea));
  });
}

function landslides({ given, settings }: Resolved, options: HexOptions): Heightmap {
  const lattice = latticeFor(options, 1);
  const size = keepsProportions(options) ? square(2 * Math.max(lattice.width, lattice.height)) : sampleGrid(lattice);
  const { heightSeed: seed, landslidePasses: passes } = settings;
  return landslide(size, { seed, form: given.landslideForm ?? "circles", passes });
}

async function ofHeights(heights: Heightmap, options: HexFileOptions): Promise<HexMap> {
  using run = await Run.open(options, { size: heights, costs: { sampling: 1 }, local: true });
  return await run.step("sampling", (engine) => sample(engine, { field: fieldOf(heights) }, options));
}

/** Of the surface that the settings would render, with the levels of `shape` if there is one. */
async function ofWorld(resolved: Resolved, options: HexFileOptions, shape?: Heightmap): Promise<HexMap> {
  const { settings } = resolved;
  // A heightmap cannot be sketched.
  const spacing = settings.mapSize <= LARGEST_IN_FULL || settings.heightmap ? 1 : settings.mapSize / SHAPE_SIDE;
  const choice = spacing === 1 ? { wants: ["surface"] } as const : CHOICES.sketch;
  const place = { ...fullPlace(square(settings.mapSize / spacing)), spacing };
  const { have } = await openDesign(resolved);
  const request = { settings, place, have: { ...have, ...await inputFiles(choice, settings, place) } };
  checkGuidable(request);

  const setup = setupFor(choice, request);
  using run = await Run.open(options, {
    ...setup,
    costs: { sampling: SAMPLING_COST },
    plan: setup.plan! + COVER_BYTES,
    scratch: scratchBeside(options.out),
  });
  const { surface: { top } } = await perform(run, choice, await suitToGround(run, request, resolved.given));
  const source = { field: shape ? fieldOf(shape) : meshField(top), surface: { top, spacing } };
  return await run.step("sampling", (engine) => sample(engine, source, options));
}

async function sample(engine: Engine, source: HexSource, options: HexOptions): Promise<HexMap> {
  const work = hexMapOf(source, options);
  let step = work.next();
  for (; !step.done; step = work.next()) {
    await nextTurn();
    engine.advance(step.value);
  }
  return step.value;
}
