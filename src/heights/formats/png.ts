// Heights in a PNG.
import { COLOUR_TYPE } from "../../png/format.ts";
import { openPng } from "../../png/header.ts";
import { readPngInto } from "../../png/reader.ts";
import type { HeightFile, Hints } from "../reading.ts";
import { checkEncoding, type Picture, readPicture } from "./picture.ts";
import { describedBy, exportedAs } from "./sidecar.ts";

export function openPngHeights(path: string, hints: Hints): HeightFile {
  const png = openPng(path);
  const { width, height, depth, colourType } = png;
  const isGrey = colourType === COLOUR_TYPE.grey || colourType === COLOUR_TYPE.greyAlpha;
  const readInto: Picture["readInto"] = (engine, ...rest) => readPngInto(engine, png, ...rest);
  const picture = { path, format: "PNG", width, height, depth, isGrey, readInto };
  checkEncoding(picture, hints);
  const exported = exportedAs(path, hints);
  const read: HeightFile["read"] = async (engine, share) =>
    describedBy(engine, await readPicture(engine, picture, hints, share), exported);
  return { path, width, height, read };
}
