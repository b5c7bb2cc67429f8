// Heights in the pixels of a PNG or a TIFF: grey levels, or a number packed into red, green and blue.
import { InputError } from "../../base/errors.ts";
import { counted } from "../../base/text.ts";
import type { Engine } from "../../compute/stage.ts";
import type { Arrays } from "../../grid/arena.ts";
import type { Layer } from "../../grid/layer.ts";
import type { Size } from "../../grid/rect.ts";
import type { HeightField } from "../field.ts";
import { type Hints, setting } from "../reading.ts";
import { elevations } from "./numbers.ts";
import { isClear, PixelTally } from "./pixel_tally.ts";

/** The height of the pixel whose red is `rgba[at]`. */
type Decoder = (rgba: Uint16Array, at: number) => number;

const packed24: Decoder = (rgba, at) => (rgba[at] >> 8 << 16) | (rgba[at + 1] & 0xff00) | (rgba[at + 2] >> 8);

/** At 8 bits, red and green are the top two bytes of a packed height. For a grey pixel that is its own level. */
const packed16: Decoder = (rgba, at) => (rgba[at] & 0xff00) | (rgba[at + 1] & 0xff);

const mean: Decoder = (rgba, at) => Math.floor((rgba[at] + rgba[at + 1] + rgba[at + 2] + 1) / 3);

const IN_METRES: Partial<Record<Hints["heightEncoding"], Decoder>> = {
  "terrarium": (rgba, at) => packed24(rgba, at) / 256 - 32768,
  "terrain-rgb": (rgba, at) => (packed24(rgba, at) - 100000) / 10,
  "signed": (rgba, at) => rgba[at] << 16 >> 16,
};

export interface Picture extends Size {
  path: string;
  /** What a message calls its kind of file. */
  format: string;
  /** Bits a sample. */
  depth: number;
  isGrey: boolean;
  /** Decodes it into a layer. `convert` makes a value of each pixel in a run, which has four samples from 0 to 65535. */
  readInto<K extends "u16" | "f32">(
    engine: Engine,
    layer: Layer<K>,
    share: number,
    convert: (rgba: Uint16Array, values: Arrays[K]) => void,
  ): Promise<void>;
}

export function checkEncoding({ path, format, depth, isGrey }: Picture, { heightEncoding }: Hints): void {
  const needsDeep = heightEncoding === "signed";
  const needsColour = heightEncoding === "terrarium" || heightEncoding === "terrain-rgb";
  if (heightEncoding === "float32" || (needsDeep && depth < 16) || (needsColour && isGrey)) {
    const kind = `${isGrey ? "grey" : "colour"} ${format} of ${counted(depth, "bit")}`;
    throw new InputError(`${path} is a ${kind}, which cannot hold heightEncoding ${heightEncoding}: use auto`);
  }
}

export async function readPicture(engine: Engine, picture: Picture, hints: Hints, share: number): Promise<HeightField> {
  const { path, width, height } = picture;
  const asked = IN_METRES[hints.heightEncoding];
  if (asked) return elevations(engine, path, await decodeWithVoids(engine, picture, asked, share), hints);

  // Nearly every picture is plain grey, so it is decoded as one while finding out, and again only if it is not.
  const plain = picture.depth === 16 ? mean : packed16;
  const levels = engine.layer("u16", picture);
  const tally = new PixelTally();
  await picture.readInto(engine, levels, share, (rgba, heights) => {
    for (let i = 0; i < heights.length; i++) heights[i] = plain(rgba, 4 * i);
    tally.addRow(rgba, heights);
  });

  const isAuto = hints.heightEncoding === "auto";
  const found = isAuto && picture.depth === 8 ? tally.encoding : undefined;
  if (found) {
    engine.note(`${path} is read as ${found} metres. If that is wrong, use ${setting("heightEncoding", "packed")}.`);
    engine.release(levels);
    return elevations(engine, path, await decodeWithVoids(engine, picture, IN_METRES[found]!, 0), hints);
  }
  tellOfColour(engine, picture, tally);
  const field: HeightField = { width, height, origin: "picture", layer: levels, terraced: tally.isTerraced };
  if (tally.clear === 0) return field;
  if (!isAuto || (hints.ignoresAlpha && tally.coloured === 0) || tally.pixels === 0) {
    engine.warn(
      `${path} has ${counted(tally.clear, "transparent pixel")}, read as heights like the others. ` +
        `To fill them from the ground around, give --height-scale with ${setting("heightEncoding", "auto")}.`,
    );
    return field;
  }
  engine.release(levels);
  return { ...field, layer: await decodeWithVoids(engine, picture, plain, 0) };
}

async function decodeWithVoids(
  engine: Engine,
  picture: Picture,
  decode: Decoder,
  share: number,
): Promise<Layer<"f32">> {
  const layer = engine.layer("f32", picture);
  await picture.readInto(engine, layer, share, (rgba, heights) => {
    for (let i = 0; i < heights.length; i++) heights[i] = isClear(rgba, i) ? NaN : decode(rgba, 4 * i);
  });
  return layer;
}

function tellOfColour(engine: Engine, { path, depth }: Picture, tally: PixelTally): void {
  if (tally.coloured === 0) return;
  if (tally.isTinted) {
    engine.warn(`${path} looks like a coloured map, whose tints are not heights. Use the grey heightmap behind it.`);
  } else if (depth === 16) {
    engine.warn(`${path} is in colour. Each height is the mean of red, green and blue.`);
  } else if (tally.isGrey) {
    engine.note(`${path} is grey but for ${counted(tally.coloured, "pixel")}, where red gives the height.`);
  } else {
    engine.note(
      `${path} is in colour, so it is read as packed 24-bit heights, with red highest. ` +
        "For a web map's tile, set --height-encoding to terrarium or terrain-rgb.",
    );
  }
}
