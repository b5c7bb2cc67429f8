import { render } from "../../mod.ts";
import { PALETTE } from "../../src/cover/paint/palette.ts";
import { assert } from "../deps.ts";
import { LIGHT, meshSums } from "../folder/worlds.ts";
import { type Layout, makePng, makeRaw } from "../png/make_png.ts";
import { QUICK, tempFolder } from "../support.ts";

const SIDE = QUICK.mapSize;
const hill = (x: number, y: number): number => 65000 - 220 * (Math.abs(x - 125) + Math.abs(y - 132)) + (x * y & 15);

function heights(layout: Layout, samples: (height: number) => number[], side = SIDE): [string, Uint8Array] {
  return ["a.png", makePng(side, layout, (x, y) => samples(hill(x, y)))];
}

/** Fifteen colours, and last one that is transparent wherever the layout allows, and else is no palette colour. */
const COLOURS = [...PALETTE.slice(0, 15).map(({ colour }) => colour), 0].map((c) => [c >> 16, c >> 8 & 255, c & 255]);

function paint(layout: Layout, samples: (index: number) => number[], side = SIDE): Uint8Array {
  const table = COLOURS.map((_, i) => samples(i));
  return makePng(side, layout, (x, y) => table[(x >> 3) + 3 * (y >> 3) & 15]);
}

Deno.test("every lossless layout of a heightmap and of a paint file gives the same mesh files", async () => {
  using temp = tempFolder();
  const chunks = { PLTE: COLOURS.flat(), tRNS: [...Array(15).fill(255), 0] };
  // A transparent pixel may hide a palette colour.
  const rgba = (i: number): number[] => i === 15 ? [255, 255, 0, 0] : [...COLOURS[i], 255];
  const deep = (samples: number[]): number[] => samples.map((sample) => 257 * sample);
  const pairs: [[string, Uint8Array], Uint8Array][] = [
    [heights({ colour: "grey", depth: 16 }, (h) => [h]), paint({ colour: "rgba", depth: 8 }, rgba)],
    [
      heights({ colour: "grey", depth: 16, interlaced: true }, (h) => [h], SIDE + 1),
      paint({ colour: "rgba", depth: 8, interlaced: true }, rgba, SIDE + 1),
    ],
    [
      heights({ colour: "greyAlpha", depth: 16 }, (h) => [h, 65535]),
      paint({ colour: "rgb", depth: 8 }, (i) => COLOURS[i]),
    ],
    [
      heights({ colour: "rgb", depth: 16 }, (h) => [h, h, h]),
      paint({ colour: "indexed", depth: 8, chunks }, (i) => [i]),
    ],
    [
      heights({ colour: "rgba", depth: 16 }, (h) => [h, h, h, 9]),
      paint({ colour: "indexed", depth: 4, chunks }, (i) => [i]),
    ],
    [
      heights({ colour: "rgb", depth: 8 }, (h) => [h >> 8, h & 255, 0]),
      paint({ colour: "rgb", depth: 8, chunks: { tRNS: Array(6).fill(0) } }, (i) => COLOURS[i]),
    ],
    [["a.r16", makeRaw(SIDE, true, hill)], paint({ colour: "rgb", depth: 16 }, (i) => deep(COLOURS[i]))],
    [["a.raw", makeRaw(SIDE + 1, false, hill)], paint({ colour: "rgba", depth: 16 }, (i) => deep(rgba(i)))],
  ];
  let first: string[] | undefined;
  for (const [i, [[name, heightmap], biomemap]] of pairs.entries()) {
    // The first pair is found in the folder, and the others are named.
    const files = {
      heightmap: temp.file(i ? name : "heightmap.png"),
      biomemap: temp.file(i ? "b.png" : "biomemap.png"),
    };
    const out = i ? temp.file("out") : temp.path;
    Deno.writeFileSync(files.heightmap, heightmap);
    Deno.writeFileSync(files.biomemap, biomemap);
    const result = await render({ ...QUICK, ...i ? files : {} }, { ...LIGHT, threads: i ? 1 : 2, chunkSize: 100, out });
    assert.ok(result.paint!.painted > 6000);
    assert.deepEqual(meshSums(out), first ??= meshSums(out), `pair ${i}`);
  }
});
