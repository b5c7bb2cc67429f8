// The kinds of file that heights are exported in.

export const FORMAT_NAMES = ["png16", "r16", "r32", "geotiff", "glb"] as const;
export type Format = typeof FORMAT_NAMES[number];

/** A preset may have its own for `r16`. */
export const EXTENSIONS: Record<Format, string> = {
  png16: ".png",
  r16: ".r16",
  r32: ".r32",
  geotiff: ".tif",
  glb: ".glb",
};

/** The others hold metres. */
export function is16Bit(format: Format): boolean {
  return format === "png16" || format === "r16";
}
