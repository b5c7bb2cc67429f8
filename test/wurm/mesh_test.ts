import { InputError } from "../../mod.ts";
import { read, write } from "../../src/grid/layer.ts";
import { createMesh, dataOf, heightOf, openMesh, tileWord, typeOf } from "../../src/wurm/mesh.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";
import { tempFolder } from "../support.ts";

Deno.test("a word gives back its type, its data and its signed height", async () => {
  await fc.assert(
    fc.property(fc.nat(255), fc.nat(255), fc.integer({ min: -32768, max: 32767 }), (type, data, height) => {
      const word = tileWord(type, data, height);
      assert.deepEqual([typeOf(word), dataOf(word), heightOf(word)], [type, data, height]);
    }),
    { seed: 4 },
  );
});

Deno.test("a new mesh file is the game's header, then zeros", () => {
  using folder = tempFolder();
  createMesh(folder.file("flags.map"), 256);
  const bytes = Deno.readFileSync(folder.file("flags.map"));
  assert.deepEqual([...bytes.subarray(0, 10)], [0x47, 0x4a, 0x21, 0x98, 0xb2, 0x78, 0x1b, 0x9d, 0, 8]);
  assert.equal(bytes.length, 1024 + 4 * 256 * 256);
  assert.ok(bytes.subarray(10).every((byte) => byte === 0));
});

Deno.test("tiles are big-endian words, row by row, and are read back", () => {
  using folder = tempFolder();
  const path = folder.file("map_cave.map");
  const tile = { x: 3, y: 2, width: 1, height: 1 };
  write(createMesh(path, 256), { ...tile, data: Int32Array.of(tileWord(202, 0x41, -100)) });
  const start = 1024 + 4 * (2 * 256 + 3);
  assert.deepEqual([...Deno.readFileSync(path).subarray(start, start + 4)], [202, 0x41, 0xff, 0x9c]);
  assert.deepEqual([...read(openMesh(path), tile).data], [tileWord(202, 0x41, -100)]);
});

Deno.test("createMesh() never replaces a file", () => {
  using folder = tempFolder();
  Deno.writeTextFileSync(folder.file("top_layer.map"), "mine");
  assert.throws(() => createMesh(folder.file("top_layer.map"), 256), Deno.errors.AlreadyExists);
  assert.equal(Deno.readTextFileSync(folder.file("top_layer.map")), "mine");
});

Deno.test("openMesh() says what is wrong with a damaged file", () => {
  using folder = tempFolder();
  const path = folder.file("top_layer.map");
  createMesh(path, 256);
  const good = Deno.readFileSync(path);
  const damaged: [Uint8Array, RegExp][] = [
    [good.with(0, 0), /does not start as a Wurm mesh/],
    [good.subarray(0, 9), /does not start as a Wurm mesh/],
    [good.with(8, 1), /version 1/],
    [good.with(9, 16), /2\^16 tiles a side/],
    [good.with(9, 9), /a map of 512 takes/],
    [good.subarray(0, -1), /a map of 256 takes/],
  ];
  for (const [bytes, message] of damaged) {
    Deno.writeFileSync(path, bytes);
    assert.throws(() => openMesh(path), (error) => error instanceof InputError && message.test(error.message));
  }
});
