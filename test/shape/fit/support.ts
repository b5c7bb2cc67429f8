import { heightmaps, inspect, render, type SettingValues } from "../../../mod.ts";
import { assert } from "../../deps.ts";
import { LIGHT, said } from "../../folder/worlds.ts";
import { tempFolder } from "../../support.ts";
import { coastOf } from "../landforms.ts";

export interface Samples {
  width: number;
  height: number;
  data: ArrayLike<number>;
}

/** A world from a file, or from heights in metres on cells of 30 m. */
export async function fitted(source: string | Samples, values: SettingValues, options = {}) {
  using temp = tempFolder();
  const heightmap = typeof source === "string" ? source : temp.file("place.asc");
  if (typeof source !== "string") {
    const heading = `ncols ${source.width}\nnrows ${source.height}\nxllcorner 0\nyllcorner 0\ncellsize 30\n`;
    Deno.writeTextFileSync(heightmap, heading + Array.from(source.data, (metres) => metres.toFixed(2)).join(" "));
  }
  const settings = {
    mapName: "Place",
    style: "continents",
    mapSize: 256,
    fit: "island",
    heightmap,
    ...values,
  } as const;
  const result = await render(settings, { ...LIGHT, ...options, out: temp.file("world") });
  const { findings } = await inspect(result.folder, { threads: 1 });
  assert.deepEqual(findings.filter(({ severity }) => severity === "fault"), []);
  const { data: heights, width: side } = await heightmaps.read(result.folder);
  const at = (east: number, south: number) => heights[Math.round(south * side) * side + Math.round(east * side)];
  return { ...result, said: said(result), heights, side, at };
}

type World = Awaited<ReturnType<typeof fitted>>;

export function tilesFromEdge({ heights, side }: World) {
  const wayOut = (i: number) => Math.min(...[i % side, Math.floor(i / side)].flatMap((at) => [at, side - 1 - at]));
  return heights.reduce((least, height, i) => height < 0 ? least : Math.min(least, wayOut(i)), side);
}

/** Of the land in the middle half of a wide source, which lies `border` tiles from the map's edge. */
export function correlation({ heights, side }: World, source: Samples, border: number) {
  const perSample = (side - 2 * border - 1) / (source.width - 1), top = (side - perSample * (source.height - 1)) / 2;
  const pairs: number[][] = [];
  for (let y = source.height >> 2; y < 0.75 * source.height; y++) {
    for (let x = source.width >> 2; x < 0.75 * source.width; x++) {
      const height = heights[Math.floor(top + y * perSample) * side + Math.round(border + x * perSample)];
      if (height >= 0) pairs.push([height, source.data[y * source.width + x]]);
    }
  }
  const means = [0, 1].map((k) => pairs.reduce((sum, pair) => sum + pair[k], 0) / pairs.length);
  const moment = (j: number, k: number) =>
    pairs.reduce((sum, pair) => sum + (pair[j] - means[j]) * (pair[k] - means[k]), 0);
  return moment(0, 1) / Math.sqrt(moment(0, 0) * moment(1, 1));
}

/** The longest line, as a share of the side, that keeps within a 500th of the side of the shore. */
export function straightest({ heights, side }: World) {
  const coast = coastOf(side, (i) => heights[i] >= 0), reach = side >> 9;
  const isNear = new Uint8Array(heights.length);
  for (const i of coast) {
    for (let y = -reach; y <= reach; y++) isNear.fill(1, i + y * side - reach, i + y * side + reach + 1);
  }
  let longest = 0;
  for (let turn = 0; turn < 90; turn++) {
    const east = Math.cos(turn * Math.PI / 90), south = Math.sin(turn * Math.PI / 90);
    for (const i of coast) {
      let way = 0;
      while (isNear[i + Math.round(way * south) * side + Math.round(way * east)]) way++;
      longest = Math.max(longest, way);
    }
  }
  return longest / side;
}
