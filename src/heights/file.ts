// Heights from a user's file: any PNG, 16-bit RAW, or a world's top_layer.map.
import { extname } from "../base/deps.ts";
import { InputError } from "../base/errors.ts";
import { fileKind, KIND_BYTES } from "../base/file_kind.ts";
import { inputFileSize, readStart } from "../base/files.ts";
import { counted } from "../base/text.ts";
import type { Engine } from "../compute/stage.ts";
import { type Layer, read } from "../grid/layer.ts";
import { type Size, square } from "../grid/rect.ts";
import { MAX_PICTURE_SIDE, openPng, type Png } from "../png/header.ts";
import { readPngInto } from "../png/reader.ts";
import type { Settings } from "../settings/table.ts";
import { openMesh } from "../wurm/mesh.ts";

/** A file whose header has been checked, and whose size is known. */
export type HeightFile =
  & Size
  & { path: string }
  & (
    | { format: "png"; png: Png }
    | { format: "raw"; samples: Layer<"u16">; byteOrder: ByteOrder }
    | { format: "mesh"; top: Layer<"i32"> }
  );

type ByteOrder = "little" | "big";

export function openHeightFile(path: string, byteOrder: Settings["rawByteOrder"]): HeightFile {
  const bytes = inputFileSize(path);
  const kind = fileKind(readStart(path, KIND_BYTES));
  const extension = extname(path).toLowerCase();
  if (kind === "mesh" || (extension === ".map" && kind === undefined)) {
    const top = openMesh(path);
    return { path, format: "mesh", top, width: top.width, height: top.height };
  }
  // RAW has no signature, and its first samples may happen to look like one.
  if (kind !== "png" && [".r16", ".raw"].includes(extension)) return openRaw(path, bytes, byteOrder);
  const png = openPng(path);
  return { path, format: "png", png, width: png.width, height: png.height };
}

function openRaw(path: string, bytes: number, asked: Settings["rawByteOrder"]): HeightFile {
  const side = Math.sqrt(bytes / 2);
  if (!Number.isInteger(side) || side < 2) {
    const guess = Number.isInteger(Math.sqrt(bytes)) && bytes > 0
      ? ": it looks like 8- or 32-bit RAW, so export it at 16"
      : "";
    throw new InputError(`${path} is ${counted(bytes, "byte")}, which is not a square of 16-bit samples${guess}`);
  }
  if (side > MAX_PICTURE_SIDE) {
    throw new InputError(`${path} is ${side} a side, and a heightmap's side may be at most ${MAX_PICTURE_SIDE}`);
  }
  const [little, big] = [false, true].map((bigEndian): Layer<"u16"> => (
    { kind: "u16", ...square(side), store: { path, offset: 0, bigEndian } }
  ));
  const byteOrder = asked !== "auto" ? asked : roughness(big) < roughness(little) ? "big" : "little";
  return { path, format: "raw", samples: { little, big }[byteOrder], byteOrder, ...square(side) };
}

/** How much a sample of the rows goes up and down. In the wrong byte order, each small step becomes a leap. */
function roughness(layer: Layer<"u16">): number {
  let sum = 0, bits = 0;
  for (let y = 0; y < layer.height; y += Math.ceil(layer.height / 256)) {
    const { data } = read(layer, { x: 0, y, width: layer.width, height: 1 });
    for (let x = 1; x < data.length; x++) {
      sum += Math.abs(data[x] - data[x - 1]);
      bits |= data[x];
    }
  }
  // 8-bit heights padded with a zero byte are smoother the wrong way round, but would all be on the sea floor.
  return bits < 256 ? Infinity : sum;
}

/** Decodes a picture's heights, from 0 to 65535. `terraced` is whether they have at most 256 levels to choose from. */
export async function decodeHeights(
  engine: Engine,
  png: Png,
  share: number,
): Promise<{ samples: Layer<"u16">; terraced: boolean }> {
  const samples = engine.layer("u16", png);
  const deep = png.depth === 16;
  let colour = 0, alpha = 65535, fine = 0;
  await readPngInto(engine, png, samples, share, (rgba, heights) => {
    let rowColour = 0, rowAlpha = 65535, rowFine = 0;
    for (let i = 0; i < heights.length; i++) {
      const red = rgba[4 * i], green = rgba[4 * i + 1], blue = rgba[4 * i + 2];
      // At 8 bits, red and green are the top two bytes of a packed height. For a grey pixel that is its own level.
      heights[i] = deep ? (red + green + blue + 1) / 3 : red & 0xff00 | green & 0xff;
      rowColour |= red ^ green | red ^ blue;
      rowAlpha &= rgba[4 * i + 3];
      rowFine |= heights[i] >> 8 ^ heights[i] & 255;
    }
    [colour, alpha, fine] = [colour | rowColour, alpha & rowAlpha, fine | rowFine];
  });

  if (colour && deep) engine.warn(`${png.path} is in colour. Each height is the mean of red, green and blue.`);
  else if (colour) engine.note(`${png.path} is in colour, so it is read as packed 24-bit heights, with red highest.`);
  if (alpha !== 65535) engine.note(`${png.path} has transparent pixels. Their heights are read like the others'.`);
  return { samples, terraced: fine === 0 };
}
