import { InputError } from "../../mod.ts";
import { openPng } from "../../src/png/header.ts";
import { readPng } from "../../src/png/reader.ts";
import { assert, join } from "../deps.ts";
import { fc } from "../packages.ts";
import { damaged, namesIn, refusal } from "../folder/worlds.ts";
import { publicDataTest, run, tempFolder } from "../support.ts";
import { COLOUR_TYPES, type Layout, makePng, wrapPng } from "./make_png.ts";

async function pixelsOf(path: string): Promise<Uint16Array> {
  const png = openPng(path);
  const pixels = new Uint16Array(4 * png.width * png.height);
  await readPng(png, ({ x, y, step, rgba }) => {
    for (let i = 0; i < rgba.length; i += 4) pixels.set(rgba.subarray(i, i + 4), 4 * (y * png.width + x) + i * step);
  });
  return pixels;
}

publicDataTest("all of PngSuite decodes to the expected pixels", async (shared) => {
  using temp = tempFolder();
  const suite = join(shared, "data", "pngsuite");
  const names = namesIn(join(suite, "png"));
  await run("tar", ["xzf", join(suite, "expected-pixels.tar.gz"), "-C", temp.path]);
  assert.equal(names.length, 161);
  for (const name of names) {
    const path = join(suite, "png", name);
    const scale = openPng(path).depth === 16 ? 1 : 257;
    const expected: number[] = JSON.parse(Deno.readTextFileSync(temp.file("json", name.replace(".png", ".json"))));
    assert.deepEqual(await pixelsOf(path), Uint16Array.from(expected, (sample) => sample * scale), name);
  }
});

Deno.test("grey of every depth, interlaced or not, is scaled to 16 bits with no gamma", async () => {
  using temp = tempFolder();
  for (const depth of [1, 2, 4, 8, 16]) {
    for (const interlaced of [false, true]) {
      const top = 2 ** depth - 1;
      const layout: Layout = { colour: "grey", depth, interlaced, chunks: { gAMA: [0, 0, 9, 9] } };
      Deno.writeFileSync(temp.file("a.png"), makePng(11, layout, (x, y) => [(11 * y + x) * 523 & top]));
      const reds = (await pixelsOf(temp.file("a.png"))).filter((_, i) => i % 4 === 0);
      assert.deepEqual(reds, Uint16Array.from({ length: 121 }, (_, i) => (i * 523 & top) * 65535 / top));
    }
  }
});

Deno.test("a file that is not a usable PNG is told what it is", async () => {
  using temp = tempFolder();
  const grey: Layout = { colour: "grey", depth: 8 };
  const good = makePng(8, grey, (x) => [x]);
  const cases: [Uint8Array, RegExp][] = [
    [Uint8Array.fromHex("ffd8ffe000104a464946"), /is a JPEG picture, not a PNG/],
    [Uint8Array.fromHex("49492a0008000000"), /is a TIFF picture/],
    [Uint8Array.fromHex("4d4d002a00000008"), /is a TIFF picture/],
    [new Uint8Array(), /is empty/],
    [good.subarray(0, -20), /cut short/],
    [good.with(43, good[43] ^ 1), /checksum of its IDAT/],
    [wrapPng(32770, 1, grey, new Uint8Array(9)), /32770 × 1.*at most 32769/],
    [wrapPng(32769, 32769, grey, new Uint8Array(9)), /too short for 32769 × 32769/],
    [wrapPng(8, 8, grey, new Uint8Array(9)), /fewer pixels/],
    [wrapPng(8, 8, grey, new Uint8Array(2 ** 22)), /more pixels/],
  ];
  for (const [bytes, message] of cases) {
    Deno.writeFileSync(temp.file("a.png"), bytes);
    await assert.rejects(pixelsOf(temp.file("a.png")), refusal(message));
  }
});

Deno.test("a damaged PNG gives pixels or an error that names it, and is not changed", async () => {
  using temp = tempFolder();
  const path = temp.file("a.png");
  const side = fc.integer({ min: 0, max: 6 });
  const list = fc.array(fc.nat(255), { size: "medium" });
  const good = makePng(16, { colour: "rgb", depth: 16, interlaced: true }, (x, y) => [x * 999, y * 777, x * y]);
  const layout = fc.record({
    colour: fc.constantFrom(...Object.keys(COLOUR_TYPES) as Layout["colour"][]),
    depth: fc.constantFrom(0, 1, 2, 3, 4, 8, 16),
    interlaced: fc.boolean(),
    chunks: fc.dictionary(fc.constantFrom("PLTE", "tRNS", "IHDR", "IDAT", "IEND"), list, { maxKeys: 2 }),
  });
  // Checksums stop most random damage at the door, so half of the files are nonsense with sound checksums.
  const nonsense = fc.tuple(side, side, layout, fc.uint8Array({ max: 5, size: "large" })).map((all) => wrapPng(...all));
  await fc.assert(
    fc.asyncProperty(fc.oneof(damaged(good), nonsense), async (bytes) => {
      Deno.writeFileSync(path, bytes);
      await pixelsOf(path).catch((error) =>
        assert.ok(error instanceof InputError && error.message.includes(path), error)
      );
      assert.deepEqual(Deno.readFileSync(path), bytes);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
