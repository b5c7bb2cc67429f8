// A new generator from operators, rendered as a shape of its own: deno run -A examples/atoll.ts out/atoll [SIZE]
import { heightmaps, render } from "../mod.ts";

const [out = "out/atoll", size = "512"] = Deno.args;
const mapSize = Number(size);
const small = { width: 256, height: 256 };
const { blend, create, landslide, normalize, resample, smooth } = heightmaps;

const rough = normalize(smooth(landslide(small, { seed: 3, form: "circles", passes: 4096 }), 2), 250, 950);
const ring = create(small, (x, y) => 1.3 - Math.abs(Math.hypot(x - 128, y - 128) - 72) / 24);
const atoll = resample(blend(create(small, () => 150), rough, smooth(ring, 20)), { width: mapSize, height: mapSize });

await render({
  mapName: "Atoll",
  mapSize,
  shape(heights, { x, y, width, height }): void {
    for (let row = 0; row < height; row++) {
      const start = (y + row) * mapSize + x;
      heights.set(atoll.data.subarray(start, start + width), row * width);
    }
  },
}, { out });
