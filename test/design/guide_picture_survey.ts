import { preview, render } from "../../mod.ts";
import { assert } from "../deps.ts";
import { encodeJpeg, encodePng } from "../packages.ts";
import { sha256, tempFolder } from "../support.ts";

type Colour = number[];
const BLUE = [0, 162, 232, 255], GREEN = [34, 177, 76, 255];
const PARCHMENT = [226, 211, 170, 255], CREAM = [250, 246, 235, 255];

const CONTINENT = { mapName: "x", style: "continents", mapSize: 256, waterErosion: 0 } as const;
const RUN = { backend: "cpu", threads: 1 } as const;

function disc(inside: Colour, outside: Colour) {
  const colourAt = (i: number) => Math.hypot(i % 64 - 32, (i >> 6) - 32) < 20 ? inside : outside;
  return { width: 64, height: 64, data: Uint8Array.from({ length: 4 * 64 * 64 }, (_, i) => colourAt(i >> 2)[i & 3]) };
}

Deno.test("generator 2 still makes its world of a parchment", async () => {
  using temp = tempFolder();
  Deno.writeFileSync(temp.file("s.png"), encodePng(disc(CREAM, PARCHMENT)));
  const settings = { ...CONTINENT, sketch: temp.file("s.png") }, options = { ...RUN, out: temp.file("world") };
  await assert.rejects(preview(settings, options), /not in a sketch's colours/);
  await preview({ ...settings, generator: 2 }, options);
  assert.equal(
    sha256(temp.file("world", "heightmap.png")),
    "df22c5186faa430fea45c7335df5ff49bca0bb3414464adc827d94961946c653",
  );
});

Deno.test("a JPEG is a sketch too, and its world's copy of it gives the same shape", async () => {
  using temp = tempFolder();
  Deno.writeFileSync(temp.file("s.jpeg"), encodeJpeg(disc(GREEN, BLUE), 40).data);
  const first = await render({ ...CONTINENT, sketch: temp.file("s.jpeg") }, {
    ...RUN,
    out: temp.file("a"),
    pictures: ["heightmap"],
  });
  assert.ok(Math.abs(first.landPercent - 31) < 4, `${first.landPercent}`);
  Deno.removeSync(temp.file("s.jpeg"));
  assert.ok(first.files.includes("sketch.jpg"));
  await preview(temp.file("a", first.settingsFile), { ...RUN, out: temp.file("b") });
  assert.equal(sha256(temp.file("b", "heightmap.png")), sha256(temp.file("a", "heightmap.png")));
});
