// The kinds of file that heights are exported in. A format is one entry here: its name in the options and the sidecar,
// its flag's help and its row in the docs all follow.
import { InputError } from "../base/errors.ts";
import { MIB } from "../base/text.ts";
import type { Budget } from "../compute/budget.ts";
import type { Engine } from "../compute/stage.ts";
import type { HeightField } from "../heights/field.ts";
import { encodedFigures, type Figures, metreFigures } from "./figures.ts";
import { tiffHeaderOf, writeFloats } from "./floats.ts";
import { type TileWriter, writeHeights, writePngTile, writeRawTile } from "./heights.ts";
import type { Preset } from "./presets.ts";
import { chooseEncoding, reliefOf, type SampleOptions, type Samples } from "./samples.ts";
import type { TileTargets } from "./tiling.ts";

/** The options that only some formats take, with what a message calls each. */
export const FORMAT_OPTIONS = { preset: "preset", range: "range", maxError: "maxError (--max-error)" };

export type FormatOption = keyof typeof FORMAT_OPTIONS;

interface WriterSetup extends SampleOptions {
  preset: Preset;
  budget: Budget;
  maxError?: number;
}

/** What writing adds to the sidecar. */
interface Written {
  maxError?: number;
  triangles?: number;
}

interface Writer {
  figures: Figures;
  write(engine: Engine, targets: TileTargets): Promise<Written | void>;
}

interface FormatSpec {
  extension: string;
  /** What the file is, for the flag's help and the docs. */
  help: string;
  options: readonly FormatOption[];
  /** Whether a preset chooses its extension and the order of its rows. */
  isLaidOutByPreset?: boolean;
  /** Of writing it, where sampling costs 1. */
  cost: number;
  /** Bytes of memory that are kept for it from the source's layers. */
  reserve?: number;
  /** Whether a source of 2ⁿ heights a side gets the last row and column of corners, which it lacks. */
  closesEdge(preset: Preset, source: HeightField): boolean;
  /** Measures the samples, and refuses any that the format cannot hold, before a file is made. */
  writer(engine: Engine, samples: Samples, setup: WriterSetup): Promise<Writer>;
}

/** So that a small mesh always fits. */
const LEAST_MESH_BYTES = 32 * MIB;

const SIXTEEN_BITS = {
  options: ["preset", "range"],
  cost: 2,
  closesEdge: (preset: Preset) => preset.closesEdge,
} as const;

/** Floats are the source's own samples and no more. */
const FLOATS = { options: [], cost: 2, closesEdge: () => false } as const;

const png16: FormatSpec = {
  ...SIXTEEN_BITS,
  extension: ".png",
  help: "16-bit grey PNG",
  writer(engine, samples, setup) {
    if (setup.preset.pngWarning) engine.warn(setup.preset.pngWarning);
    return encodedWriter(engine, samples, setup, writePngTile);
  },
};

const r16: FormatSpec = {
  ...SIXTEEN_BITS,
  extension: ".r16",
  help: "16-bit RAW",
  isLaidOutByPreset: true,
  writer: (engine, samples, setup) => encodedWriter(engine, samples, setup, writeRawTile),
};

const r32: FormatSpec = {
  ...FLOATS,
  extension: ".r32",
  help: "float RAW",
  writer: (engine, samples) => metreWriter(engine, samples, (engine, to) => writeFloats(engine, samples, to)),
};

const geotiff: FormatSpec = {
  ...FLOATS,
  extension: ".tif",
  help: "float GeoTIFF",
  writer(engine, samples, { cellSize }) {
    if (samples.source.georeference && cellSize !== undefined) {
      throw new InputError(
        "a GeoTIFF keeps its source's position and pixel size, so it takes no cellSize (--cell-size)",
      );
    }
    return metreWriter(engine, samples, (engine, to) => writeFloats(engine, samples, to, tiffHeaderOf));
  },
};

const glb: FormatSpec = {
  extension: ".glb",
  help: "glTF mesh",
  options: ["maxError"],
  cost: 50,
  reserve: LEAST_MESH_BYTES,
  // A world's mesh covers its last tiles too.
  closesEdge: (_, source) => source.origin === "world",
  writer: (engine, samples, setup) =>
    metreWriter(engine, samples, (engine, to) => writeGlb(engine, samples, to, setup)),
};

export const FORMATS = { png16, r16, r32, geotiff, glb };

export type Format = keyof typeof FORMATS;

export const FORMAT_NAMES = Object.keys(FORMATS) as Format[];

/** For files of samples from 0 to 65535. */
async function encodedWriter(
  engine: Engine,
  samples: Samples,
  setup: WriterSetup,
  writeTile: TileWriter,
): Promise<Writer> {
  const encoding = await chooseEncoding(engine, samples, setup.preset, setup);
  return {
    figures: encodedFigures(samples, encoding, setup.preset),
    write: (engine, targets) => writeHeights(engine, samples, encoding, targets, writeTile),
  };
}

/** For files that hold metres above the sea. */
async function metreWriter(engine: Engine, samples: Samples, write: Writer["write"]): Promise<Writer> {
  return { figures: metreFigures(samples, await reliefOf(engine, samples)), write };
}

async function writeGlb(engine: Engine, samples: Samples, targets: TileTargets, setup: WriterSetup): Promise<Written> {
  const { writeMeshes } = await import("./mesh/meshes.ts");
  // The default owes nothing to the heights, so that tiles which are made apart have the same.
  const { maxError = Number((Math.min(samples.spacing.x, samples.spacing.y) / 8).toPrecision(3)) } = setup;
  const spare = LEAST_MESH_BYTES + setup.budget.layers - bytesInMemory(samples);
  return { maxError, triangles: await writeMeshes(engine, { samples, maxError }, targets, spare) };
}

function bytesInMemory({ source, field }: Samples): number {
  const pages = [...new Set([source, field])].flatMap(({ layer: { store } }) => "pages" in store ? store.pages : []);
  return pages.reduce((sum, page) => sum + page.byteLength, 0);
}
