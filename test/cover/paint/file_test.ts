import { render } from "../../../mod.ts";
import { Run } from "../../../src/compute/run.ts";
import { read } from "../../../src/grid/layer.ts";
import { square, whole } from "../../../src/grid/rect.ts";
import { openPaint, readPaint } from "../../../src/cover/paint/file.ts";
import { FULL_PALETTE, TEMPLATE_COLOURS } from "../../../src/cover/paint/palette.ts";
import { BIOME_COLOURS } from "../../../src/wurm/colours.ts";
import { GROUND, SPECIES } from "../../../src/wurm/tiles.ts";
import { assert } from "../../deps.ts";
import { decodePng, encodePng } from "../../packages.ts";
import { LIGHT, namesIn, refusal, said } from "../../folder/worlds.ts";
import { fixture } from "../../heights/support.ts";
import { makePng } from "../../png/make_png.ts";
import { cli, QUICK, tempFolder } from "../../support.ts";

/** Reads an 8 × 8 paint file whose columns have these colours, as RRGGBBAA. */
async function columns(colours: number[], mapSize = 8, fullPaint = false) {
  using temp = tempFolder();
  const png = makePng(8, { colour: "rgba", depth: 8 }, (x) => [24, 16, 8, 0].map((shift) => colours[x] >> shift & 255));
  Deno.writeFileSync(temp.file("a.png"), png);
  using run = await Run.open(LIGHT, { size: square(8), costs: { paint: 1 } });
  const file = openPaint(temp.file("a.png"), mapSize);
  const { layer, report } = await run.step(
    "paint",
    (engine) => readPaint(engine, file, mapSize, { rivers: true, fullPaint }),
  );
  return { types: Array.from(read(layer, whole(layer)).data.subarray(0, 8)), report, said: said(run) };
}

Deno.test("paint is counted, and stray colours are listed with their nearest palette entry", async () => {
  const { types, report } = await columns([0xffff00ff, 0x66330080, 0xffff007f, 0, 0xfefe02ff, 0xfefe02ff, 0xff, 0]);
  assert.deepEqual(types, [GROUND.sand, GROUND.peat, 0, 0, 0, 0, 0, 0]);
  const { painted, unpaintable, unknown, unknownColours } = report(10);
  assert.deepEqual([painted, unpaintable, unknown], [10, 6, 24]);
  assert.deepEqual(unknownColours, [
    { colour: "FEFE02", pixels: 16, nearest: "sand", nearestColour: "FFFF00" },
    { colour: "000000", pixels: 8, nearest: "tar", nearestColour: "333333" },
  ]);
});

Deno.test("a paint file of another size is refused with both sizes", async () => {
  await assert.rejects(columns(Array(8).fill(0), 16), refusal(/8 × 8, but the map is 16 × 16/));
});

Deno.test("paint on top of a biomes.png is used, with a warning", async () => {
  const { types, said } = await columns([0xffff00ff, ...Array(7).fill(BIOME_COLOURS[GROUND.grass] << 8 | 255)]);
  assert.deepEqual(types, [GROUND.sand, 0, 0, 0, 0, 0, 0, 0]);
  assert.match(said, /^warning: .*is a biomes\.png/);
});

Deno.test("no colour of the template or of biomes.png is a paint", () => {
  assert.deepEqual(FULL_PALETTE.filter(({ colour }) => [...TEMPLATE_COLOURS, ...BIOME_COLOURS].includes(colour)), []);
});

Deno.test("init's template shows just the ground that takes paint, and biomes.png fed back is refused", async () => {
  using temp = tempFolder();
  Deno.writeTextFileSync(
    temp.file("mapgen.properties"),
    Object.entries(QUICK).map((pair) => pair.join("=")).join("\n"),
  );
  assert.equal((await cli(["init", "--template=t.png", "--palette=p.gpl", "--backend=cpu"], temp.path)).code, 0);
  const palette = Deno.readTextFileSync(temp.file("p.gpl"));
  assert.match(palette, /^GIMP Palette\n[^]*^255 255 {3}0\tsand$/m);
  assert.equal(palette.match(/\t/g)?.length, FULL_PALETTE.length);
  assert.match(palette, /^#\n255 255 255\tsnow$/m);

  const picture = decodePng(Deno.readFileSync(temp.file("t.png")));
  const { data } = picture;
  let green = 0;
  for (let i = 0; i < data.length; i += 3) {
    if (data[i + 1] <= Math.max(data[i], data[i + 2])) continue;
    data.set([255, 255, 0], i);
    green++;
  }
  data.set([255, 255, 0], 0); // At sea.
  Deno.writeFileSync(temp.file("biomemap.png"), encodePng(picture));
  const options = { ...LIGHT, out: temp.path };
  const { paint } = await render(QUICK, { ...options, pictures: ["biomes"] });
  assert.ok(green > 1000);
  assert.deepEqual([paint?.painted, paint?.unpaintable, paint?.unknown], [green, 1, 0]);

  await assert.rejects(render({ ...QUICK, biomemap: temp.file("biomes.png") }, options), refusal(/is a biomes\.png/));
});

Deno.test("init draws no template of a map with a seed from the clock, and overwrites nothing", async () => {
  using temp = tempFolder();
  assert.match((await cli(["init", "--template=t.png", "--out=world"], temp.path)).stderr, /which map/);
  assert.deepEqual(namesIn(temp.path), []);
  Deno.writeTextFileSync(temp.file("p.gpl"), "mine");
  assert.match((await cli(["init", "--palette=p.gpl"], temp.path)).stderr, /already exists/);
  assert.equal(Deno.readTextFileSync(temp.file("p.gpl")), "mine");
});

Deno.test("other tools' colours paint with fullPaint, and without it are a warning that names it", async () => {
  const colours = [0x293a0bff, 0x7bc601ff, 0x636362ff, 0x63b529ff, 0xffff00ff, 0, 0, 0];
  const full = await columns(colours, 8, true), plain = await columns(colours);
  assert.deepEqual(full.types, [SPECIES.oak, SPECIES.oak, GROUND.slateSlabs, GROUND.kelp, GROUND.sand, 0, 0, 0]);
  assert.deepEqual([full.said, full.report(40).unknown], ["", 0]);
  assert.deepEqual([plain.types, plain.report(8).unknown], [[0, 0, 0, 0, GROUND.sand, 0, 0, 0], 32]);
  assert.match(plain.said, /^warning: .* has 32 pixels .* without fullPaint=true\.$/);
});

Deno.test("no colour means two things", () => {
  assert.equal(new Set(FULL_PALETTE.map(({ colour }) => colour)).size, FULL_PALETTE.length);
});

Deno.test("a paint file that is mostly of unknown colours is a warning", async () => {
  const warnings = {
    "paint_off_by_one.png": /^warning: Most of the paint .* The commonest is [0-9A-F]{6}/,
    "wgenerator_biomes.png": /^warning: .* fullPaint=true/,
  };
  for (const [name, warning] of Object.entries(warnings)) {
    const png = openPaint(fixture(name), 1024);
    using run = await Run.open(LIGHT, { size: png, costs: { paint: 1 } });
    await run.step("paint", (engine) => readPaint(engine, png, 1024, { rivers: true, fullPaint: false }));
    assert.match(said(run), warning, name);
  }
});
