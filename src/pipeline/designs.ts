// The design, the sketch and the layout that a run takes, and the copies of them that its world keeps.
import { InputError } from "../base/errors.ts";
import { isSource } from "../base/guard.ts";
import type { Engine } from "../compute/stage.ts";
import { checkDesign, readDesign } from "../design/file.ts";
import { checkKingdoms, remainingSpawns } from "../design/kingdoms.ts";
import { layoutMarks } from "../design/layouts.ts";
import { LAYOUT_KINDS, marksOf } from "../design/marks.ts";
import { openSketch } from "../design/sketch_file.ts";
import { DESIGN_FILE, SKETCH_STEM } from "../folder/layout.ts";
import type { WorldFolder } from "../folder/world_folder.ts";
import { hasMend, hasRule } from "../settings/generators.ts";
import type { Resolved } from "../settings/resolve.ts";
import { NO_DESIGN, type Settings } from "../settings/table.ts";
import type { Products, RunRequest } from "./step.ts";

export interface Designed {
  have: Pick<Partial<Products>, "marks" | "sketchFile">;
  /** The design as it was read, and its file unless it is a script's. */
  design?: { bytes: Uint8Array; path?: string };
}

/** Reads and checks them. `fallback` is the design to take if the settings name none. */
export async function openDesign(
  { settings, ownDesign }: Pick<Resolved, "settings" | "ownDesign">,
  fallback?: string,
): Promise<Designed> {
  const { layout, heightSeed, mountainHeight, sketch } = settings;
  const path = ownDesign || settings.design === NO_DESIGN ? undefined : settings.design || fallback;
  const reading = { lastKeyWins: !hasMend(settings, "strict designs") };
  const design = ownDesign
    ? await checkDesign(ownDesign)
    : path === undefined
    ? undefined
    : await readDesign(path, reading);
  if (hasMend(settings, "shared kingdoms")) checkKingdoms(marksOf(design?.marks, "spawn"));
  const builtIn = layoutMarks(layout, heightSeed, mountainHeight, hasRule(settings, "volcano mark")).map((mark) => (
    { ...mark, title: `the layout ${layout}`, isBuiltIn: true }
  ));
  const spawns = remainingSpawns(marksOf(builtIn, "spawn"), marksOf(design?.marks, "spawn"), settings.sharedSpawn);
  const marks = [...builtIn.filter(({ kind }) => kind !== "spawn"), ...spawns, ...design?.marks ?? []];
  return {
    have: { marks: marks.length > 0 ? marks : undefined, sketchFile: sketch ? await openSketch(sketch) : undefined },
    design: design && { bytes: design.bytes, path },
  };
}

/** Throws an InputError if a layout is asked of a shape that cannot be guided. */
export function checkGuidable({ settings: { shape, fit }, have }: Pick<RunRequest, "settings" | "have">): void {
  const { marks, sketchFile, heightFile, ownShape } = have;
  const [first] = marksOf(marks, ...LAYOUT_KINDS);
  const guide = first
    ? first.isBuiltIn ? first.title : `the design's ${first.title}, of kind ${first.kind},`
    : sketchFile?.path;
  const isFixed = heightFile && fit !== "island";
  if (guide === undefined || (shape === "continents" && !isFixed && !ownShape)) return;
  const [terrain, remedy] = isFixed
    ? [
      heightFile.path,
      "use --fit island, do without that heightmap, or use only marks such as raise, lower and flatten",
    ]
    : ownShape
    ? ["a shape function", 'use shape: "continents", or only marks such as raise, lower and flatten']
    : [`the ${shape} shape`, "use --style continents, another style but classic, or --shape continents"];
  throw new InputError(`${guide} guides the continents shape, but the terrain is ${terrain}: ${remedy}`);
}

/** Drafts the folder's own copies, so that its settings need no file from elsewhere. Gives their paths. */
export async function keepDesign(
  engine: Engine,
  folder: WorldFolder,
  { design, have: { sketchFile } }: Designed,
): Promise<Pick<Partial<Settings>, "design" | "sketch">> {
  async function keep(wanted: string, source: string | undefined, writeTo: (draft: string) => void): Promise<string> {
    if (source && isSource(folder.file(wanted), [source])) return folder.file(wanted);
    const name = await folder.nameFor(engine, wanted);
    writeTo(folder.draft(name));
    return folder.file(name);
  }
  return {
    design: design && await keep(DESIGN_FILE, design.path, (draft) => Deno.writeFileSync(draft, design.bytes)),
    sketch: sketchFile &&
      await keep(
        `${SKETCH_STEM}.${sketchFile.extension}`,
        sketchFile.path,
        (draft) => Deno.writeFileSync(draft, Deno.readFileSync(sketchFile.path)),
      ),
  };
}
