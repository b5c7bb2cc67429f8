// How landslides build up into terrain, and the last as a hex map: deno run -A examples/landslides.ts out/landslides
import { heightmaps, hexMap, saveHexMap } from "../mod.ts";

const [out = "out/landslides"] = Deno.args;
const size = { width: 64, height: 64 };
const seed = 7;

for (const form of ["axes", "lines", "circles"] as const) {
  for (const passes of [1, 2, 3, 4, 64, 640, 1024, 4096]) {
    const ground = heightmaps.landslide(size, { seed, form, passes });
    await heightmaps.write(ground, `${out}/${form}-${String(passes).padStart(4, "0")}.png`, { force: true });
  }
  const hexes = hexMap(heightmaps.landslide(size, { seed, form, passes: 4096 }), { size: 64, levels: 5 });
  await saveHexMap(hexes, `${out}/${form}-hexes.png`, { force: true });
}
