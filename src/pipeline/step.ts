// What a row of the table of steps says, and what steps hand on to each other.
import type { Mineable } from "../caves/blocks.ts";
import type { Engine } from "../compute/stage.ts";
import type { Paint } from "../cover/paint/file.ts";
import type { KindOf, MarkKind, Titled } from "../design/marks.ts";
import type { SketchFile } from "../design/sketch_file.ts";
import type { Crossing, Passage } from "../design/works.ts";
import type { Playability, Spawn } from "../gameplay/playability/types.ts";
import type { Grid } from "../grid/grid.ts";
import type { Layer } from "../grid/layer.ts";
import type { Memo } from "../grid/memo.ts";
import type { Point, Size } from "../grid/rect.ts";
import type { HeightFile } from "../heights/reading.ts";
import type { HeightStatistics } from "../heights/statistics.ts";
import type { PicturePaths } from "../pictures/table.ts";
import type { Png } from "../png/header.ts";
import type { Changes } from "../revise/changes.ts";
import type { Revision } from "../revise/copy.ts";
import type { Spared } from "../revise/kept.ts";
import type { SettingName, Settings, ShapeFunction } from "../settings/table.ts";
import type { Coast } from "../terrain/coasts/plan.ts";
import type { Landforms } from "../terrain/landforms/landforms.ts";
import type { River } from "../terrain/rivers/river.ts";
import type { AllMeshes, Meshes, MeshName } from "../wurm/mesh.ts";

/** What comes from the user. No step writes these. */
interface Inputs {
  heightFile: HeightFile;
  /** With it, the heights of both files are final. */
  rockFile: HeightFile;
  /** How far above the water the top of measured ground is. */
  summit: number;
  ownShape: ShapeFunction;
  paintFile: Png;
  caveFile: Png;
  /** Those of the layout, and then those of the design. */
  marks: readonly Titled[];
  sketchFile: SketchFile;
  revision: Revision;
}

/** Everything that a step can read or write. */
export interface Products extends Inputs {
  paint: Layer<"u8">;
  paintReport: Paint["report"];
  shape: Layer<"u16">;
  /** Whether the shape has the heights that the finished surface is to have. */
  isMeasured: boolean;
  /** What to try if a world from a heightmap turns out to be all land or all water. */
  coastAdvice: string | undefined;
  /** Where heightmap.png was written. */
  shapePicture: string;
  rock: Layer<"i32">;
  /** The highest rock, as fracture left it. */
  peak: number;
  /** A coarse grid over the map: how many tiles' water crosses each cell. */
  drained: Grid<"f32">;
  dirt: Layer<"i32">;
  landforms: Landforms;
  coast: Coast;
  rivers: readonly River[];
  mineable: Mineable["layer"];
  mineableCounts: Mineable["counts"];

  surface: Pick<Meshes, "top" | "rock">;
  /** How many tiles took paint. */
  painted: number;
  caves: Pick<Meshes, "cave" | "resources">;
  /** The spawn points, if they were placed. Otherwise the playability report finds its own. */
  spawns: readonly Spawn[];
  passages: readonly Passage[];
  crossings: readonly Crossing[];
  flags: Layer<"i32">;
  playability: Playability;
  statistics: HeightStatistics;
  /** Where the pictures of the finished world were written. */
  pictures: PicturePaths;

  /** The meshes of a world that is being revised, and the copy of them that is changed. */
  before: AllMeshes;
  after: AllMeshes;
  /** Where players made something. */
  kept: Layer<"u8">;
  /** Where new islands rise from the old sea floor. */
  raised: Layer<"u8">;
  spared: Spared;
  changes: Changes;

  /** The words of a surface with no biomes. */
  bareTop: Layer<"i32">;
  bareStatistics: HeightStatistics;
}

export type Product = keyof Products;

/** The products that a run keeps as its own layers, with their bytes a tile. */
export const LAYER_BYTES: { [P in Product as Products[P] extends Layer ? Exclude<P, "flags"> : never]: number } = {
  paint: 1,
  shape: 2,
  rock: 4,
  dirt: 4,
  mineable: 1,
  kept: 1,
  raised: 1,
  bareTop: 4,
};

/** The resolution of a run, and where its output goes. */
export interface Place extends Size {
  /** Tiles from one sample to the next: 1, but for a sketch. */
  spacing: number;
  /** Where its north-west corner is, if it is a part of something larger. Only rows with a `reach` can be run on one. */
  origin?: Point;
  /**
   * Shares plans between the rows of a run, and keeps them for the next, where one is expected to be much like this.
   */
  memo?: Memo;
  /** Layers to fill. A step makes any that is missing, in the run's own storage. */
  meshes?: Partial<Record<MeshName, Layer<"i32">>>;
  pictures?: PicturePaths & { preview?: string };
  /** Waits until the mesh files are on the disk, which can catch up while they are drawn. */
  flush?(): Promise<void>;
}

/** All that a run starts from. */
export interface RunRequest<Known = Settings> {
  settings: Known;
  have: Partial<Products>;
  place: Place;
}

/** The products as a row gets them: of the marks, only the kinds that it applies or heeds. */
type Handed<Kind extends MarkKind> = Omit<Products, "marks"> & { marks: readonly Titled<Kind>[] };

/** For each tile of the map: its trips to the device, and the nanoseconds of one core that those would save. */
export interface Shading {
  trips: number;
  saves: number;
}

export interface Row<
  Name extends string = string,
  Reads extends Product = Product,
  MayRead extends Product = Product,
  Writes extends Product = Product,
  Names extends SettingName = SettingName,
  Heeds extends MarkKind = MarkKind,
> {
  /** It applies the kinds of mark whose descriptors give this name. */
  name: Name;
  /**
   * The least detailed run that takes it. A `rough` one takes only what moves the coast or the peaks far. A `sampled`
   * one skips tiles, so it cannot take what works from one tile to the next, or from a picture of the map's full size.
   */
  detail: "rough" | "sampled" | "full";
  /** Default: always. `earlier` are the rows before it that are on. */
  when?(request: RunRequest<Pick<Settings, Names>>, earlier: readonly Step[]): boolean;
  /** About how many nanoseconds a tile it takes on one core. It paces progress. */
  cost: number | ((settings: Pick<Settings, Names>) => number);
  /** A row that must read marks is off when there are none for it. */
  reads: readonly Reads[];
  /** What it uses if the run has it. */
  mayRead?: readonly MayRead[];
  /** Kinds of mark that it gets beside its own. */
  heeds?: readonly Heeds[];
  /** A layer that it reads and writes is used up: it is changed in place, or released. */
  writes: readonly Writes[];
  /** Bytes a tile of the layers that it holds beside the products in LAYER_BYTES. */
  spare?: number | ((request: RunRequest<Pick<Settings, Names>>) => number);
  /** Bytes of the plan that it makes on the calling thread. */
  plan?(request: RunRequest<Pick<Settings, Names>>): number;
  /** Bytes to which its small objects grow the calling thread's heap. That takes none of the room that plans leave. */
  heap?(request: RunRequest<Pick<Settings, Names>>): number;
  /** If a tile of what it writes depends only on tiles within some distance, that distance. */
  reach?(settings: Pick<Settings, Names>): number;
  settings: readonly Names[];
  /** If any of its stages has a shader. It tells `auto` whether a GPU repays. */
  shaders?(settings: Pick<Settings, Names>): Shading;
  run(
    engine: Engine,
    have: NoInfer<Pick<Handed<KindOf<Name> | Heeds>, Reads> & Partial<Pick<Handed<KindOf<Name> | Heeds>, MayRead>>>,
    settings: NoInfer<Pick<Settings, Names>>,
    place: Place,
  ): Promise<NoInfer<Pick<Products, Writes>>>;
}

/** A row in the table, of whose types only these two are left. */
export interface Step<Name extends string = string, TakesMarks extends boolean = boolean> extends Row {
  name: Name;
  takesMarks: TakesMarks;
}

/** Checks that a row's function keeps to what the row declares. */
export function step<
  const Name extends string,
  Reads extends Product = never,
  MayRead extends Product = never,
  Writes extends Product = never,
  Names extends SettingName = never,
  Heeds extends MarkKind = never,
>(row: Row<Name, Reads, MayRead, Writes, Names, Heeds>): Step<Name, "marks" extends Reads | MayRead ? true : false> {
  return { ...row, takesMarks: inputsOf(row).includes("marks") } as never;
}

export function inputsOf({ reads, mayRead = [] }: Pick<Row, "reads" | "mayRead">): readonly Product[] {
  return [...reads, ...mayRead];
}

/** The row from which a later one would get a product. */
export function lastToWrite(rows: readonly Step[], product: Product): Step | undefined {
  return rows.findLast(({ writes }) => writes.includes(product));
}

/** A rock picture makes the heights final, so no row that would move them is taken. */
export function isFinal({ have }: Pick<RunRequest, "have">): boolean {
  return have.rockFile !== undefined;
}

export function isRevision({ have }: Pick<RunRequest, "have">): boolean {
  return have.revision !== undefined;
}

export function meshIn(engine: Engine, place: Place, name: MeshName): Layer<"i32"> {
  return place.meshes?.[name] ?? engine.layer("i32", place);
}

export function costOf({ cost }: Pick<Row, "cost">, settings: Settings): number {
  return typeof cost === "number" ? cost : cost(settings);
}
