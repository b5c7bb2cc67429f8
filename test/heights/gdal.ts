// GDAL's own reading of a file, to hold ours against.
import { assert } from "../deps.ts";
import { run } from "../support.ts";
import { opened } from "./support.ts";

export async function gdal(program: string, ...args: string[]) {
  return (await run(program, args, undefined, { GDAL_PAM_ENABLED: "NO" })).stdout;
}

/** The straight lines between neighbouring samples at the middle, with PROJ placing them in space. */
async function groundSpacing(path: string, [width, height]: number[]) {
  const args = [path, "-t_srs", "+proj=geocent +ellps=WGS84"];
  const child = new Deno.Command("gdaltransform", { args, stdin: "piped", stdout: "piped" }).spawn();
  const ends = [[-0.5, 0], [0.5, 0], [0, -0.5], [0, 0.5]].map(([x, y]) => `${width / 2 + x} ${height / 2 + y} 0\n`);
  await new Blob(ends).stream().pipeTo(child.stdin);
  const lines = new TextDecoder().decode((await child.output()).stdout).trim().split("\n");
  const [west, east, north, south] = lines.map((line) => line.split(" ").map(Number));
  const apart = (a: number[], b: number[]) => Math.hypot(...a.map((at, i) => at - b[i]));
  return { x: apart(west, east), y: apart(north, south) };
}

const BAND_UNITS: Record<string, number> = { m: 1, ft: 0.3048, cm: 0.01 };

/** Metres in a unit of height: by the band, or else as PROJ understands the vertical system. */
function unitIn(
  { bands: [{ unit }], coordinateSystem }: { bands: { unit: string }[]; coordinateSystem?: { wkt: string } },
) {
  const ofSystem = /VERTCRS\[[^]*LENGTHUNIT\["[^"]*",([\d.]+)/.exec(coordinateSystem?.wkt ?? "")?.[1];
  return BAND_UNITS[unit] ?? Number(ofSystem ?? 1);
}

/**
 * How far our heights are from GDAL's, as a share of the largest, and our spacing from its. `scratch` is a file to use.
 * Where GDAL has no data, nothing is compared.
 */
export async function differences(path: string, scratch: string) {
  const info = JSON.parse(await gdal("gdalinfo", "-json", path));
  await gdal("gdal_translate", "-of", "ENVI", "-ot", "Float32", "-b", "1", path, scratch);
  const { scale = 1, offset = 0, noDataValue } = info.bands[0];
  const theirs = new Float32Array(Deno.readFileSync(scratch).buffer)
    .map((sample) => sample === Math.fround(noDataValue) ? NaN : (sample * scale + offset) * unitIn(info));
  const ours = await opened(path);
  assert.equal(ours.data.length, theirs.length);
  let largest = 0, farthest = 0;
  for (const [i, height] of theirs.entries()) {
    if (Number.isNaN(height)) continue;
    largest = Math.max(largest, Math.abs(height));
    farthest = Math.max(farthest, Math.abs(height - ours.data[i]));
  }
  const heights = farthest / largest;
  if (!info.coordinateSystem?.wkt) return { heights, spacing: 0 };
  const { x, y } = await groundSpacing(path, info.size);
  const spacing = Math.max(Math.abs(ours.spacing!.x / x - 1), Math.abs(ours.spacing!.y / y - 1));
  return { heights, spacing };
}
