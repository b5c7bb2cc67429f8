import { inflateSync } from "node:zlib";
import type { RunOptions } from "../../mod.ts";
import { Run } from "../../src/compute/run.ts";
import { type Size, whole } from "../../src/grid/rect.ts";
import { biomesPicture, heightmapPicture } from "../../src/pictures/flat.ts";
import { reliefPicture } from "../../src/pictures/relief.ts";
import { type Picture, writePng } from "../../src/png/writer.ts";
import { tileWord } from "../../src/wurm/mesh.ts";
import { assert } from "../deps.ts";
import { decodePng } from "../packages.ts";
import { drawn } from "../pictures/drawing.ts";
import { tempFolder } from "../support.ts";
import { layerOf } from "../terrain/support.ts";

/** Wider than a strip and taller than a band, with a part of each left over. */
const SIZE = { width: 2051, height: 67 };

async function written<Job>(picture: Picture<Job>, job: Job, size: Size, options: RunOptions = { threads: 1 }) {
  using folder = tempFolder();
  using run = await Run.open(options, { size, costs: { png: 1 } });
  const path = folder.file("picture.png");
  await run.step("png", (engine) => writePng(engine, picture, job, { ...size, path, share: 1 }));
  return Deno.readFileSync(path);
}

const decoded = (bytes: Uint8Array) => decodePng(bytes, { checkCrc: true });
const packed = ([red, green, blue]: Iterable<number>) => red << 16 | green << 8 | blue;

const grey = (x: number, y: number) => (x * 7919 + y * y * 31) % 65536;
const top = () => layerOf("i32", SIZE.width, SIZE.height, (x, y) => tileWord(1 + (x + y) % 30, 0, x * y % 300 - 90));

Deno.test("a 16-bit grey picture keeps every value", async () => {
  const png = decoded(await written(heightmapPicture, layerOf("u16", SIZE.width, SIZE.height, grey), SIZE));
  assert.deepEqual([png.width, png.height, png.depth, png.channels], [2051, 67, 16, 1]);
  assert.equal(png.data.findIndex((value, i) => value !== grey(i % 2051, Math.floor(i / 2051))), -1);
});

Deno.test("a colour picture decodes to what was drawn", async () => {
  const job = { top: top(), highest: 210 };
  const { data, channels } = decoded(await written(reliefPicture, job, SIZE));
  const expected = drawn(reliefPicture, job, whole(SIZE)).flat();
  assert.equal(channels, 3);
  assert.equal(expected.findIndex((colour, i) => colour !== packed(data.subarray(3 * i, 3 * i + 3))), -1);
});

Deno.test("a picture with a palette decodes to what was drawn", async () => {
  const job = { top: top() };
  const { data, palette } = decoded(await written(biomesPicture, job, SIZE));
  const expected = drawn(biomesPicture, job, whole(SIZE)).flat();
  assert.equal(expected.findIndex((colour, i) => colour !== packed(palette![data[i]])), -1);
});

Deno.test("the bands join into one zlib stream with a true checksum, whatever the threads and chunks", async () => {
  const size = { width: 301, height: 300 };
  const shape = layerOf("u16", 301, 300, grey);
  const bytes = await written(heightmapPicture, shape, size);
  const view = new DataView(bytes.buffer);
  const stream = [];
  for (let start = 8; start < bytes.length; start += 12 + view.getUint32(start)) {
    const type = String.fromCharCode(...bytes.subarray(start + 4, start + 8));
    if (type === "IDAT") stream.push(bytes.slice(start + 8, start + 8 + view.getUint32(start)));
  }
  // zlib throws if the Adler-32 is wrong, where many PNG readers do not look.
  assert.equal(inflateSync(await new Blob(stream).bytes()).length, 300 * (1 + 2 * 301));
  assert.deepEqual(await written(heightmapPicture, shape, size, { threads: 3, chunkSize: 23 }), bytes);
});
