import { heightmaps, noise, textures } from "../../mod.ts";
import { assert } from "../deps.ts";
import { namesIn, refusal } from "../folder/worlds.ts";
import { grid, tempFolder } from "../support.ts";

const tooLittle = (least: string) => refusal(new RegExp(`^memory must be at least ${least} for this run, got 256$`));
const memory = 256;

Deno.test("noise, and heights that are read into memory, are refused before any work if they cannot fit", async () => {
  const size = { width: 8192, height: 8192 };
  const options = { memory, onProgress: () => assert.fail("it began") };
  await assert.rejects(noise({ x: 0, y: 0, ...size }, {}, options), tooLittle("6\\d\\d"));
  await assert.rejects(heightmaps.read(grid`1 2`, { ...options, size }), tooLittle("6\\d\\d"));
});

Deno.test("a texture is refused if it cannot fit beside its map, and a part of it that can is made", async () => {
  using temp = tempFolder();
  // Pages of zeros that are never touched take no memory.
  const map = { width: 5000, height: 5000, data: new Float32Array(5000 * 5000) };
  assert.throws(() => textures.shade(map, { memory }), tooLittle("291"));
  assert.throws(() => textures.normals(map, { memory }), tooLittle("291"));
  const rect = { x: 0, y: 0, width: 2, height: 2 };
  assert.throws(() => textures.mask(map, { drainedArea: { min: 1 } }, { memory, rect }), tooLittle("768"));
  assert.equal(textures.normals(map, { memory, rect }).data.length, 16);

  const texture = { width: 8192, height: 8192, data: new Uint8ClampedArray(4 * 8192 * 8192) };
  await assert.rejects(textures.write(texture, temp.file("a.png"), { memory }), tooLittle("4\\d\\d"));
  assert.deepEqual(namesIn(temp.path), []);
});
