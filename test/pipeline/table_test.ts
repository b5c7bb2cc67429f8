// What the types cannot hold a row to.
import { exportTerrain, type Mark, revise, type SettingValues } from "../../mod.ts";
import { Run } from "../../src/compute/run.ts";
import { openPaint } from "../../src/cover/paint/file.ts";
import { MARK_KINDS, type Titled } from "../../src/design/marks.ts";
import { StagedFolder } from "../../src/folder/staged_folder.ts";
import { bytesPerCell } from "../../src/grid/arena.ts";
import type { Layer } from "../../src/grid/layer.ts";
import { square, tilesIn } from "../../src/grid/rect.ts";
import { type Choice, CHOICES, chooseSteps, settingsOf } from "../../src/pipeline/choice.ts";
import { fullPlace, perform } from "../../src/pipeline/perform.ts";
import { openDesign } from "../../src/pipeline/designs.ts";
import { leftOutWarnings } from "../../src/pipeline/left_out.ts";
import { readChanges } from "../../src/pipeline/revision.ts";
import { layerBytesByStep } from "../../src/pipeline/setup.ts";
import type { RunRequest } from "../../src/pipeline/step.ts";
import { STEPS } from "../../src/pipeline/table.ts";
import { openOld, type Revision } from "../../src/revise/copy.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { SETTING_NAMES } from "../../src/settings/table.ts";
import { weather } from "../../src/terrain/rock.ts";
import { heightmapAt, openCavemap, openRockmap } from "../../src/pipeline/inputs.ts";
import { assert } from "../deps.ts";
import { designOf } from "../design/support.ts";
import { QUICK, tempFolder } from "../support.ts";
import { sharedWorld } from "../worlds.ts";

const MAP = square(256);
const EVERYTHING: SettingValues = {
  mapName: "Ys",
  mapSize: 256,
  style: "riverlands",
  landSlide: true,
  refit: "always",
};

Deno.test("every row has a name of its own, and a render, a preview or a revision takes it", () => {
  const names = STEPS.map(({ name }) => name);
  assert.deepEqual([...new Set(names)], names);
  const taken = [CHOICES.render, CHOICES.preview, CHOICES.revise].flatMap((choice) => chooseSteps(choice));
  assert.deepEqual(STEPS.filter((row) => !taken.includes(row)).map(({ name }) => name), []);
});

Deno.test("in every choice, whatever a row reads is written before it", () => {
  for (const [kind, choice] of Object.entries<Choice>(CHOICES).filter(([kind]) => kind !== "pictures")) {
    const have = new Set(["heightFile", "rockFile", "paintFile", "caveFile", "marks", "revision", "summit"]);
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
    "heightmap",
    "biomemap",
    "rockmap",
    "cavemap",
  ]);
});

/** Does a choice, and gives for each step the most bytes a tile of layers that were held at once. */
async function heldByStep(choice: Choice, request: RunRequest) {
  using run = await Run.open({ backend: "cpu" }, { size: MAP, local: true });
  const { storage } = run;
  const [step, layer, release] = [run.step.bind(run), storage.layer.bind(storage), storage.release.bind(storage)];
  const names = request.have.revision ? [] : ["top", "rock", "cave", "resources", "flags"];
  const meshes = Object.fromEntries(names.map((name) => [name, layer("i32", MAP)]));
  const held = new Map<Layer, number>();
  const peaks = new Map<string, number>();
  let now = "";
  const measure = () => peaks.set(now, Math.max(peaks.get(now) ?? 0, held.values().reduce((a, b) => a + b, 0)));
  run.step = (name, work) => {
    now = name;
    measure();
    return step(name, work);
  };
  storage.layer = (kind, size) => {
    const made = layer(kind, size);
    held.set(made, bytesPerCell(kind) * tilesIn(size) / tilesIn(MAP));
    measure();
    return made;
  };
  storage.release = (layer) => {
    assert.ok(held.delete(layer), `${now} released a layer twice`);
    release(layer);
  };
  await perform(run, choice, { ...request, place: { ...request.place, meshes } });
  assert.equal(held.size, 0, "a layer was never released");
  return peaks;
}

Deno.test("each step holds as many layers as its row declares", async () => {
  using temp = tempFolder();
  // One that has been revised has a picture of its gravel.
  const { folder: world } = await revise((await sharedWorld(QUICK)).folder, temp.file("old"), {}, { pictures: [] });
  await exportTerrain(world, temp.file("layers"), { layers: true });
  // Floats with a void are the most that a file of heights can cost.
  const voids = temp.file("voids.asc");
  const heights = Array.from({ length: tilesIn(MAP) }, (_, i) => i === 999 ? -9999 : i % 256 / 4 - 8);
  Deno.writeTextFileSync(
    voids,
    `ncols 256\nnrows 256\nxllcorner 0\nyllcorner 0\ncellsize 4\nNODATA_value -9999\n${heights.join(" ")}`,
  );
  const place = fullPlace(MAP);
  const disc = { points: [[0.5, 0.5]], width: 0.2 } as const;
  const marks: Mark[] = [{ kind: "smooth", ...disc }, { kind: "river", points: [[0.4, 0.5], [0.6, 0.5]] }];
  const rendering = async (input: SettingValues | string): Promise<[Choice, RunRequest]> => {
    const resolved = resolveSettings(typeof input === "string" ? input : { ...EVERYTHING, ...input });
    const { settings } = resolved;
    const files = {
      heightFile: await heightmapAt(settings.heightmap, settings),
      rockFile: await openRockmap(settings),
      paintFile: settings.biomemap ? openPaint(settings.biomemap, MAP.width) : undefined,
      caveFile: openCavemap(settings),
    };
    return [CHOICES.generate, { settings, have: { ...files, ...(await openDesign(resolved)).have }, place }];
  };
  const revising = async (values: SettingValues): Promise<[Choice, RunRequest]> => {
    const { settings, have, ...asked } = await readChanges(values, MAP.width, {
      settings: {},
      oreMarks: [],
      hasCaves: true,
    });
    const occupied = { spawns: [], items: new Int32Array(), players: new Int32Array() };
    const revision = {
      world,
      old: openOld(world),
      occupied,
      folder: new StagedFolder(world, temp.file("new")),
      ...asked,
    };
    return [CHOICES.revise, { settings, have: { ...have, revision }, place }];
  };
  const runs = [
    await rendering({ design: designOf(...marks), spawnRoads: true }),
    await rendering({ style: "classic", heightMapIterations: 3, erosionIterations: 150 }),
    await rendering({ style: "classic", heightmap: voids, erosionIterations: 1 }),
    await rendering({ style: "classic", heightmap: voids, rockmap: voids }),
    await rendering(temp.file("layers", "layers.properties")),
    await revising({ design: designOf({ kind: "land", ...disc }, ...marks) }),
    await revising({ design: designOf(...marks), oreSeed: 1 }),
  ];
  const [slack, wrong] = [new Map<string, number>(), [] as string[]];
  for (const [choice, request] of runs) {
    const declared = layerBytesByStep(choice, request);
    for (const [name, held] of await heldByStep(choice, request)) {
      if (held > declared.get(name)!) wrong.push(`${name} holds ${held}, and declares ${declared.get(name)}`);
      slack.set(name, Math.min(slack.get(name) ?? Infinity, declared.get(name)! - held));
    }
  }
  // A row may declare what only its largest case holds, but some case must come near that.
  for (const [name, bytes] of slack) if (bytes >= 1) wrong.push(`${name} declares ${bytes} more than it ever holds`);
  assert.deepEqual(wrong, []);
});

Deno.test("a revision applies every kind of mark but a spawn", () => {
  const marks = MARK_KINDS.map((kind) => ({ kind, points: [], title: kind }) as unknown as Titled);
  const revision = { addsLand: true } as Revision;
  const request = { settings: resolveSettings({}).settings, have: { marks, revision }, place: fullPlace(MAP) };
  assert.deepEqual(leftOutWarnings(CHOICES.revise, request).map(({ text }) => text), [
    "The design's spawn is left out: a revision cannot apply a spawn mark.",
  ]);
  assert.deepEqual(leftOutWarnings(CHOICES.render, { ...request, have: { marks } }), []);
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
