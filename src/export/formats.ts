// The kinds of file that heights are exported in. A format is one entry here: its name in the options and the sidecar,
// its flag's help and its row in the docs all follow.
import { InputError } from "../base/errors.ts";
import { MIB } from "../base/text.ts";
import type { Budget } from "../compute/budget.ts";
import type { Engine } from "../compute/stage.ts";
import type { HeightField } from "../heights/field.ts";
import { chooseEncoding, encodedFigures, type Encoding, type Figures, metreFigures } from "./encoding.ts";
import type { Preset } from "./presets.ts";
import { eachTile, geoTiffWriter, pngWriter, rawWriter, type TileWriter } from "./rasters.ts";
import type { Samples, SampleSetup } from "./samples.ts";
import type { WriteTiles } from "./tiling.ts";

/** The options that only some formats take, with what a message calls each. */
export const FORMAT_OPTIONS = { preset: "preset", range: "range", maxError: "maxError (--max-error)" };

export type FormatOption = keyof typeof FORMAT_OPTIONS;

type WriterSetup = SampleSetup & { budget: Budget; maxError?: number };

/** What writing adds to the sidecar. */
export interface Written {
  /** Of a mesh: no sample is more than this many metres above or below it. */
  maxError?: number;
  /** Of a mesh, in all its tiles. */
  triangles?: number;
}

interface Writer {
  figures: Figures;
  write: WriteTiles<Written | void>;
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
  /** The most disk that it takes. 0 if that follows from the ground, and not from the samples. */
  bytesPerSample: number;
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
  bytesPerSample: 2,
  closesEdge: (preset: Preset) => preset.closesEdge,
} as const;

/** Floats are the source's own samples and no more. */
const FLOATS = { options: [], cost: 2, bytesPerSample: 4, closesEdge: () => false } as const;

const png16: FormatSpec = {
  ...SIXTEEN_BITS,
  extension: ".png",
  help: "16-bit grey PNG",
  writer(engine, samples, setup) {
    if (setup.preset.pngWarning) engine.warn(setup.preset.pngWarning);
    return encodedWriter(pngWriter)(engine, samples, setup);
  },
};

const r16: FormatSpec = {
  ...SIXTEEN_BITS,
  extension: ".r16",
  help: "16-bit RAW",
  isLaidOutByPreset: true,
  writer: encodedWriter((encoding) => rawWriter({ encoding })),
};

const r32: FormatSpec = {
  ...FLOATS,
  extension: ".r32",
  help: "float RAW",
  writer: (engine, samples) => metreWriter(engine, samples, eachTile(samples, rawWriter({ scale: samples.scale }))),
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
    return metreWriter(engine, samples, eachTile(samples, geoTiffWriter(samples)));
  },
};

const glb: FormatSpec = {
  extension: ".glb",
  help: "glTF mesh",
  options: ["maxError"],
  cost: 50,
  bytesPerSample: 0,
  reserve: LEAST_MESH_BYTES,
  // A world's mesh covers its last tiles too.
  closesEdge: (_, source) => source.origin === "world",
  async writer(engine, samples, { budget, maxError }) {
    const { meshWriter } = await import("./mesh/meshes.ts");
    return metreWriter(engine, samples, meshWriter(samples, LEAST_MESH_BYTES + budget.layers, maxError));
  },
};

export const FORMATS = { png16, r16, r32, geotiff, glb };

export type Format = keyof typeof FORMATS;

export const FORMAT_NAMES = Object.keys(FORMATS) as Format[];

/** For files of samples from 0 to 65535. */
function encodedWriter(tileWriter: (encoding: Encoding) => TileWriter): FormatSpec["writer"] {
  return async (engine, samples, setup) => {
    const encoding = await chooseEncoding(engine, samples, setup);
    const warning = setup.preset.sizeWarning?.(samples.tiling, samples.spacing);
    if (warning) engine.warn(warning);
    return { figures: encodedFigures(samples, encoding, setup.preset), write: eachTile(samples, tileWriter(encoding)) };
  };
}

/** For files that hold metres above the sea. */
async function metreWriter(engine: Engine, samples: Samples, write: Writer["write"]): Promise<Writer> {
  return { figures: await metreFigures(engine, samples), write };
}
