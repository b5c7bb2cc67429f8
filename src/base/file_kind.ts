/** How many bytes `fileKind` looks at. */
export const KIND_BYTES = 16;

export const TIFF_KIND = "a TIFF picture";

const SIGNATURES: [RegExp, string][] = [
  [/^89504e470d0a1a0a/, "png"],
  [/^474a2198b2781b9d/, "mesh"],
  [/^ffd8ff/, "a JPEG picture"],
  [/^(49492[ab]00|4d4d002[ab])/, TIFF_KIND],
  [/^474946383[79]61/, "a GIF picture"],
  [/^424d.{8}00000000/, "a BMP picture"],
  [/^52494646.{8}57454250/, "a WebP picture"],
  [/^.{8}66747970/, "an AVIF or HEIC picture"],
  [/^762f3101/, "an OpenEXR picture"],
  [/^38425053/, "a Photoshop document"],
  [/^67696d7020786366/, "a GIMP document"],
  [/^504b0304/, "a ZIP archive or a Krita document"],
];

/** What a file is by its first bytes, whatever its name says: "png", "mesh", or a phrase for another known kind. */
export function fileKind(start: Uint8Array): string | undefined {
  return SIGNATURES.find(([signature]) => signature.test(start.toHex()))?.[1];
}
