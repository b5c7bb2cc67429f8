import { pathToFileURL } from "node:url";
import * as terrane from "../../mod.ts";
import { assert } from "../deps.ts";
import { LIGHT, namesIn, refusal, said, saveSmall, smallWorld } from "../folder/worlds.ts";
import { cli, gridOf, tempFolder } from "../support.ts";

const SMALL = { mapName: "A", mapSize: 256, heightMapIterations: 3, erosionIterations: 1 };
const CPU = { backend: "cpu", threads: 1 } as const;
const hill = gridOf(8, 8, (x, y) => 100 * x * y);
const flat = gridOf(8, 8, () => 0);

/** What a script with no types could pass. */
const untyped = (value: unknown) => value as never;

/** Every function that takes options, with good arguments before them. */
function callsIn(file: (name: string) => string): Record<string, (options: never) => unknown> {
  const { heightmaps, textures } = terrane;
  return {
    render: (options) => terrane.render(SMALL, options),
    preview: (options) => terrane.preview(SMALL, options),
    generate: (options) => terrane.generate(SMALL, options),
    makeShape: (options) => terrane.makeShape(SMALL, options),
    placeOre: (options) => terrane.placeOre(SMALL, options),
    noise: (options) => terrane.noise({ x: 0, y: 0, ...hill }, {}, options),
    erodeRock: (options) => terrane.erodeRock(hill, SMALL, options),
    fractureRock: (options) => terrane.fractureRock(hill, SMALL, options),
    erodeWater: (options) => terrane.erodeWater(hill, SMALL, options),
    carveValleys: (options) => terrane.carveValleys(hill, SMALL, options),
    dropDirt: (options) => terrane.dropDirt(hill, SMALL, options),
    erodeDirt: (options) => terrane.erodeDirt(hill, flat, SMALL, options),
    cutRivers: (options) => terrane.cutRivers(hill, flat, [], SMALL, options),
    growBiomes: (options) => terrane.growBiomes(hill, flat, SMALL, options),
    saveWorld: (options) => terrane.saveWorld(smallWorld(), file("out"), options),
    revise: (options) => terrane.revise(file("world"), file("out"), {}, options),
    inspect: (options) => terrane.inspect(file("world"), options),
    publish: (options) => terrane.publish(file("world"), options),
    install: (options) => terrane.install(file("world"), options),
    drawWorld: (options) => terrane.drawWorld(file("world"), file("out"), options),
    contours: (options) => terrane.contours(hill, options),
    saveContours: (options) => terrane.saveContours(hill, file("a.svg"), options),
    traceContours: (options) => terrane.traceContours((x) => x, options),
    exportTerrain: (options) => terrane.exportTerrain(hill, file("out"), options),
    hexMap: (options) => terrane.hexMap(hill, options),
    saveHexMap: (options) => terrane.saveHexMap(terrane.hexMap(hill), file("a.json"), options),
    read: (options) => heightmaps.read(file("world"), options),
    write: (options) => heightmaps.write(hill, file("a.png"), options),
    landslide: (options) => heightmaps.landslide(hill, options),
    shade: (options) => textures.shade(hill, options),
    normals: (options) => textures.normals(hill, options),
    mask: (options) => textures.mask(hill, {}, options),
    writeTexture: (options) => textures.write(flat, file("a.png"), options),
  };
}

Deno.test("every function refuses options that are no object, and warns of an unknown one before any work", async () => {
  using temp = tempFolder();
  const calls = callsIn(temp.file);
  const others = Object.keys(terrane).filter((name) => !(name in calls));
  assert.deepEqual(others, [
    "InputError",
    "heightmaps",
    "hexNeighbours",
    "openWorld",
    "reach",
    "textures",
    "tileName",
    "tileTypes",
    "version",
  ]);
  const onMessage = ({ text }: terrane.Message) => {
    throw new Error(text);
  };
  for (const [name, call] of Object.entries(calls)) {
    const rejects = (options: unknown, message: RegExp) =>
      assert.rejects(async () => await call(untyped(options)), message, name);
    await rejects(new Map(), /InputError: options must be an object, got a Map/);
    await rejects({ onMessage: true }, /InputError: onMessage must be a function, got true/);
    await rejects({ onMessage, onMesage: 1 }, /"onMesage" is not an option here.*did you mean onMessage/);
  }
  assert.deepEqual(namesIn(temp.path), []);
});

Deno.test('force: "false" is refused by everything that writes', async () => {
  using temp = tempFolder();
  const calls = callsIn(temp.file);
  for (const name of ["render", "saveWorld", "saveContours", "exportTerrain", "saveHexMap", "write", "writeTexture"]) {
    await assert.rejects(async () => await calls[name](untyped({ force: "false" })), refusal(/force must be/), name);
  }
  assert.deepEqual(namesIn(temp.path), []);
});

Deno.test("a result lists the warning about an unknown option, and the command line's own flags cause none", async () => {
  using temp = tempFolder();
  const result = await terrane.exportTerrain(hill, temp.file("out"), untyped({ mask: true }));
  assert.match(said(result), /^warning: "mask" is not an option here and is ignored \(did you mean masks\?\)/);
  await saveSmall(temp.file("world"));
  const { code, stderr } = await cli(["contours", "world", "--out=a.svg", "--json", "--quiet"], temp.path);
  assert.deepEqual([code, stderr], [0, ""]);
});

Deno.test("a file URL works wherever a path does", async () => {
  using temp = tempFolder();
  const url = (name: string) => pathToFileURL(temp.file(name));
  Deno.writeTextFileSync(temp.file("my é.properties"), "mapName=Mine\nmapSize=256\nresample=true");
  await terrane.heightmaps.write(hill, url("hill.png"));
  const settings = [url("my é.properties"), { heightmap: url("hill.png").href }];
  const { name, heightmap, folder } = await terrane.preview(settings, { ...CPU, out: url("preview") });
  assert.deepEqual([name, heightmap, folder], ["Mine", temp.file("hill.png"), temp.file("preview")]);

  await terrane.saveWorld(smallWorld(), url("world"), { ...LIGHT, scratch: url("scratch") });
  assert.equal(terrane.openWorld(url("world")).size, 256);
  assert.equal((await terrane.inspect(url("world"), CPU)).folder, temp.file("world"));
  assert.equal((await terrane.contours(url("world"), CPU)).width, 256);
  await terrane.drawWorld(url("world"), url("pictures"), { ...CPU, pictures: ["map"] });
  await terrane.saveContours(url("hill.png"), url("a.svg"), CPU);
  await terrane.exportTerrain(url("hill.png"), url("export"), CPU);
  await terrane.saveHexMap(terrane.hexMap(await terrane.heightmaps.read(url("hill.png"))), url("hex.json"));
  const written = ["a.svg", "export", "hex.json", "hill.png", "my é.properties", "pictures", "preview", "world"];
  assert.deepEqual(namesIn(temp.path), written);
});

Deno.test("settings and paths of the wrong kind are refused, saying what arrived", async () => {
  await assert.rejects(terrane.generate(untyped(new Map())), refusal(/settings must be an object.*got a Map/));
  await assert.rejects(terrane.generate(untyped(Promise.resolve({}))), refusal(/got a promise \(await it first\)/));
  await assert.rejects(terrane.generate(new URL("data:,a")), refusal(/got the URL "data:,a"/));
  await assert.rejects(terrane.inspect(untyped(7)), refusal(/folder must be a path or a file URL, got 7/));
  await assert.rejects(terrane.saveWorld(untyped(Promise.resolve()), "out"), refusal(/must be a World.*promise/));
});

Deno.test("a shape function that returns a height is refused with the signature", async () => {
  await assert.rejects(
    terrane.makeShape({ ...SMALL, shape: () => 1000 }, CPU),
    refusal(/shape\(heights: Float32Array/),
  );
  const filled = await terrane.makeShape({ ...SMALL, shape: (heights) => heights.fill(1000).length }, CPU);
  assert.equal(Math.round(filled.data[0]), 1000);
});

Deno.test("heights from 0 to 1 as rock get a warning that gives the units", async () => {
  const messages: terrane.Message[] = [];
  const options = { ...CPU, onMessage: (message: terrane.Message) => messages.push(message) };
  await terrane.erodeRock(hill, SMALL, options);
  assert.equal(messages.length, 0);
  await terrane.erodeRock(terrane.heightmaps.normalize(hill), SMALL, options);
  assert.match(said({ messages }), /^warning: .*units of 0.1 m from 0 to 4096.*normalize\(map, 0, 4096\)/);
});
