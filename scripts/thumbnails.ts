// Draws the small pictures of the studio's first screen. Run it again when a style, a layout or a climate changes.
import { render } from "../mod.ts";
import { join, loadFastPng } from "../src/base/deps.ts";
import { SETTING_SPECS } from "../src/settings/table.ts";

const MODULE = new URL("../src/studio/page/thumbnails.ts", import.meta.url);
const SETTINGS = ["style", "layout", "climate"] as const;
/** One seed for all, so that two pictures differ only by the choice that they show. */
const COMMON = { style: "continents", mapSize: 512, heightSeed: 3, spawnPoints: false } as const;
const SIDE = 128;
const COLOURS = 32;

const { decode, encode } = await loadFastPng();

type Colour = number[];

function mean(colours: readonly Colour[]): Colour {
  return [0, 1, 2].map((channel) => Math.round(colours.reduce((sum, one) => sum + one[channel], 0) / colours.length));
}

function distance(a: Colour, b: Colour): number {
  return Math.hypot(...a.map((value, channel) => value - b[channel]));
}

/** The pixels of a picture, averaged down to SIDE by SIDE. */
function shrunk(png: Uint8Array): Colour[] {
  const { width, data, channels: step } = decode(png);
  const scale = width / SIDE;
  return Array.from({ length: SIDE * SIDE }, (_, i) => {
    const corner = scale * (Math.floor(i / SIDE) * width + i % SIDE);
    return mean(Array.from({ length: scale * scale }, (_, k) => {
      const at = step * (corner + Math.floor(k / scale) * width + k % scale);
      return [...data.subarray(at, at + 3)];
    }));
  });
}

/** Splits the widest box of colours in two until there are enough. At its middle: at the median, the sea takes most. */
function paletteOf(pixels: Colour[]): Colour[] {
  const widestSide = (box: Colour[]) =>
    [0, 1, 2].map((channel) => {
      const values = box.map((colour) => colour[channel]);
      const low = Math.min(...values), high = Math.max(...values);
      return { box, channel, middle: (low + high) / 2, worth: (high - low) * box.length ** 0.25 };
    }).reduce((a, b) => b.worth > a.worth ? b : a);
  const boxes = [widestSide(pixels)];
  while (boxes.length < COLOURS) {
    const { box, channel, middle } = boxes.sort((a, b) => a.worth - b.worth).pop()!;
    boxes.push(...[...Map.groupBy(box, (colour) => colour[channel] > middle).values()].map(widestSide));
  }
  return boxes.map(({ box }) => mean(box));
}

async function thumbnail(choice: Record<string, string>): Promise<string> {
  const out = await Deno.makeTempDir();
  try {
    // Classic's heights do not shrink with the map, and at 512 it is all cliffs.
    const size = choice.style === "classic" && { mapSize: 1024 };
    await render({ ...COMMON, ...choice, ...size }, { out, pictures: ["map"], backend: "cpu" });
    const pixels = shrunk(await Deno.readFile(join(out, "map.png")));
    const palette = paletteOf(pixels);
    const data = Uint8Array.from(pixels, (pixel) => {
      const distances = palette.map((colour) => distance(colour, pixel));
      return distances.indexOf(Math.min(...distances));
    });
    const png = encode({ width: SIDE, height: SIDE, channels: 1, data, palette }, { zlib: { level: 9 } });
    return `data:image/png;base64,${png.toBase64()}`;
  } finally {
    await Deno.remove(out, { recursive: true });
  }
}

const pictures: Record<string, Record<string, string>> = {};
for (const name of SETTINGS) {
  const spec = SETTING_SPECS[name];
  pictures[name] = {};
  for (const choice of "choices" in spec ? spec.choices : []) {
    pictures[name][choice] = await thumbnail({ [name]: choice });
  }
}
await Deno.writeTextFile(
  MODULE,
  `// Made by scripts/thumbnails.ts.
// deno-fmt-ignore-file
/** By setting, and then by choice. */
export const THUMBNAILS = ${JSON.stringify(pictures, null, 2)};
`,
);
