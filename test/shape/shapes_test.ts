import { InputError, makeShape, render, type ShapeFunction } from "../../mod.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { SETTINGS } from "../../src/settings/table.ts";
import { assert, join } from "../deps.ts";
import { QUICK, tempFolder } from "../support.ts";
import { hashes, rendered, sharedWorld } from "../worlds.ts";

const CPU = { backend: "cpu", threads: 1 } as const;

const cone: ShapeFunction = (heights, { x, y, width }) =>
  heights.forEach((_, i) => heights[i] = 900 - 6 * Math.hypot(x + i % width - 128, y + Math.floor(i / width) - 128));

Deno.test("a script's shape keeps its own heights, and the folder's settings make the same world without it", async () => {
  using temp = tempFolder();
  const result = await render({ ...QUICK, shape: cone }, { ...CPU, out: temp.path });
  assert.ok(Math.abs(result.highest.height - 730) < 50, `${result.highest.height}`);
  assert.ok(Math.hypot(result.highest.x - 128, result.highest.y - 128) < 10);
  assert.deepEqual((await rendered(temp.file(result.settingsFile), CPU)).hashes, hashes(temp.path));
});

Deno.test("a shape function's mistakes are named, and its own errors come through", async () => {
  const shaped = (shape: ShapeFunction) => makeShape({ ...QUICK, shape }, CPU);
  await assert.rejects(
    shaped((heights) => void heights.fill(NaN, 5)),
    new InputError("the shape function gave NaN at (5, 0)"),
  );
  await assert.rejects(shaped(async () => {}), /not be async/);
  await assert.rejects(shaped(() => assert.fail("mine")), /mine/);
});

Deno.test("importing a style's heightmap.png gives the world that made it", async () => {
  const settings = { mapName: "Ys", style: "continents", mapSize: 256 } as const;
  const { folder } = await sharedWorld(settings);
  const heightmap = join(folder, "heightmap.png");
  assert.deepEqual((await rendered({ ...settings, heightmap }, CPU)).hashes, hashes(folder));
});

Deno.test("a style scales with the map, is valid at every size, and yields to any setting", () => {
  const of = (values: object) => resolveSettings({ mapName: "A", ...values }).settings;
  for (const style of SETTINGS.style.choices) {
    for (let mapSize = 256; mapSize <= 32768; mapSize *= 2) of({ style, mapSize });
  }
  assert.deepEqual(of({ style: "classic" }), of({}));
  const [small, large] = [1024, 16384].map((mapSize) => of({ style: "highlands", mapSize }));
  assert.equal(large.mountainHeight, 4 * small.mountainHeight);
  assert.deepEqual(of({ landShare: 9, style: "highlands", mapSize: 1024 }), { ...small, landShare: 9 });
  assert.equal(of({ style: "highlands", erosionIterations: 3 }).dirtErosionIterations, 3);
});

Deno.test("a script's shape with no heightmap.png warns that its settings cannot repeat it", async () => {
  using temp = tempFolder();
  const result = await render({ ...QUICK, shape: cone }, { ...CPU, out: temp.path, pictures: [] });
  assert.ok(result.messages.some(({ text }) => /cannot make a script's shape again/.test(text)));
});
