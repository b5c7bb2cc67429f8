// What the types cannot hold a row to.
import type { SettingValues } from "../../mod.ts";
import { Run } from "../../src/compute/run.ts";
import { bytesPerCell } from "../../src/grid/arena.ts";
import type { Layer } from "../../src/grid/layer.ts";
import { square, tilesIn } from "../../src/grid/rect.ts";
import { type Choice, CHOICES, chooseSteps, layerBytes, settingsOf } from "../../src/pipeline/choice.ts";
import { fullPlace, perform } from "../../src/pipeline/perform.ts";
import { STEPS } from "../../src/pipeline/table.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { SETTING_NAMES } from "../../src/settings/table.ts";
import { weather } from "../../src/terrain/rock.ts";
import { assert } from "../deps.ts";

const EVERYTHING: SettingValues = {
  mapName: "Ys",
  mapSize: 256,
  style: "riverlands",
  landSlide: true,
  refit: "always",
};

Deno.test("every row has a name of its own, and a render or a preview takes it", () => {
  const names = STEPS.map(({ name }) => name);
  assert.deepEqual([...new Set(names)], names);
  const taken = [...chooseSteps(CHOICES.render), ...chooseSteps(CHOICES.preview)];
  assert.deepEqual(STEPS.filter((row) => !taken.includes(row)).map(({ name }) => name), []);
});

Deno.test("in every choice, whatever a row reads is written before it", () => {
  for (const [kind, choice] of Object.entries<Choice>(CHOICES).filter(([, { between }]) => !between)) {
    const have = new Set(["heightFile", "rockFile", "paintFile", "caveFile", "marks"]);
    for (const { name, reads, writes } of chooseSteps(choice)) {
      assert.deepEqual(reads.filter((product) => !have.has(product)), [], `${name} in ${kind}`);
      for (const product of writes) have.add(product);
    }
    assert.deepEqual(choice.wants.filter((product) => !have.has(product)), [], kind);
  }
});

Deno.test("every setting is one that a step depends on, or that picks the inputs", () => {
  const used = new Set(STEPS.flatMap(({ settings }) => settings));
  assert.deepEqual(SETTING_NAMES.filter((name) => !used.has(name)), [
    "mapName",
    "style",
    "heightmap",
    "biomemap",
    "rockmap",
    "cavemap",
  ]);
});

Deno.test("no step holds more layers than its row declares", async () => {
  for (const values of [EVERYTHING, { ...EVERYTHING, shape: "noise" } as const]) {
    const { settings } = resolveSettings(values);
    using run = await Run.open({ backend: "cpu" }, { size: square(256), local: true });
    const { storage } = run;
    const [layer, release] = [storage.layer.bind(storage), storage.release.bind(storage)];
    const meshes = Object.fromEntries(
      ["top", "rock", "cave", "resources", "flags"].map((name) => [name, layer("i32", square(256))]),
    );
    let peak = 0;
    const held = new Map<Layer, number>();
    storage.layer = (kind, size) => {
      const made = layer(kind, size);
      held.set(made, bytesPerCell(kind) * tilesIn(size));
      peak = Math.max(peak, held.values().reduce((sum, bytes) => sum + bytes));
      return made;
    };
    storage.release = (layer) => {
      assert.ok(held.delete(layer), "a layer was released twice");
      release(layer);
    };

    const have = {};
    const place = { ...fullPlace(square(256)), meshes };
    await perform(run, CHOICES.generate, { settings, have, place });
    assert.equal(peak, layerBytes(CHOICES.generate, { settings, have, place }));
    assert.equal(held.size, 0);
  }
});

Deno.test("a step that sweeps a shader without declaring it fails, and does not quietly use the CPU", async () => {
  using run = await Run.open({}, { size: square(8) });
  const fracturing = run.step("undeclared", (engine) => weather(engine, engine.layer("i32", square(8)), {}));
  await assert.rejects(fracturing, /must declare shaders/);
});

Deno.test("the sketch depends on the settings of its own rows, and on no others", () => {
  const names = settingsOf(CHOICES.sketch);
  for (
    const name of [
      "heightSeed",
      "landShare",
      "refit",
      "dirtDropCount",
      "snowHeight",
      "riverDensity",
      "climate",
    ] as const
  ) {
    assert.ok(names.includes(name), name);
  }
  for (const name of ["oreIron", "erosionIterations", "spawnRoads"] as const) {
    assert.ok(!names.includes(name), name);
  }
});
