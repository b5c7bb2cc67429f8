// What each format does with the samples.
import { MIB } from "../base/text.ts";
import type { Budget } from "../compute/budget.ts";
import type { Engine } from "../compute/stage.ts";
import { writeFloats } from "./floats.ts";
import { type Format, is16Bit } from "./formats.ts";
import { writeHeights } from "./heights.ts";
import type { Preset } from "./presets.ts";
import { chooseEncoding, reliefOf, type SampleOptions, type Samples } from "./samples.ts";
import { encodedFigures, metreFigures, type Sidecar, type SidecarFigures } from "./sidecar.ts";

/** Memory that is kept from the source's layers, so that a small mesh always fits. */
export const LEAST_MESH_BYTES = 32 * MIB;

export interface HeightWriter {
  figures: SidecarFigures;
  /** Writes the height files that the sidecar describes, each to `pathOf` its name. Gives what that adds to it. */
  write(engine: Engine, sidecar: Sidecar, pathOf: (name: string) => string): Promise<Partial<Sidecar> | void>;
}

interface WriterSetup extends SampleOptions {
  format: Format;
  preset: Preset;
  budget: Budget;
  maxError?: number;
}

export async function writerFor(engine: Engine, samples: Samples, setup: WriterSetup): Promise<HeightWriter> {
  const { format, preset, budget } = setup;
  if (is16Bit(format)) {
    const encoding = await chooseEncoding(engine, samples, preset, setup);
    return {
      figures: encodedFigures(samples, encoding, preset),
      write: (engine, sidecar, pathOf) => writeHeights(engine, samples, encoding, sidecar, pathOf),
    };
  }
  const figures = metreFigures(samples, await reliefOf(engine, samples));
  if (format !== "glb") {
    return { figures, write: (engine, sidecar, pathOf) => writeFloats(engine, samples, sidecar, pathOf) };
  }
  // The default owes nothing to the heights, so that tiles which are made apart have the same.
  const { maxError = Number((Math.min(samples.spacing.x, samples.spacing.y) / 8).toPrecision(3)) } = setup;
  return {
    figures,
    async write(engine, { tiles }, pathOf) {
      const { writeMeshes } = await import("./mesh/meshes.ts");
      const spare = LEAST_MESH_BYTES + budget.layers - bytesInMemory(samples);
      return { maxError, triangles: await writeMeshes(engine, { samples, maxError }, { tiles, spare }, pathOf) };
    },
  };
}

function bytesInMemory({ source, field }: Samples): number {
  const pages = [...new Set([source, field])].flatMap(({ layer: { store } }) => "pages" in store ? store.pages : []);
  return pages.reduce((sum, page) => sum + page.byteLength, 0);
}
