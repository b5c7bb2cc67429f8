import { crc32, inflateSync } from "node:zlib";
import { bigEndian, Rows } from "../../src/png/rows.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";

/** Runs of any length, of bytes from an alphabet whose odds range from even to very lopsided. */
const bytes = fc.tuple(fc.array(fc.tuple(fc.nat(255), fc.nat(700)), { minLength: 1, maxLength: 60 }), fc.nat(8))
  .map(([runs, skew]) =>
    runs.flatMap(([value, length]) => Array(1 + (length >> skew)).fill(value >> (length % (skew + 1))))
  );

Deno.test("zlib reads back whatever rows are encoded, under the checksum that they came with", async () => {
  const property = fc.property(
    bytes,
    fc.integer({ min: 1, max: 900 }),
    fc.constantFrom(1, 3, 800),
    (values, width, height) => {
      const band = { x: 0, y: 0, width, height };
      const pixels = Uint8Array.from({ length: width * height }, (_, i) => values[i % values.length]);
      const rows = new Rows(band, 1);
      rows.add(band, pixels);
      const { chunks, adler } = rows.encode();
      for (const chunk of chunks) assert.deepEqual([...chunk.subarray(-4)], bigEndian(crc32(chunk.subarray(4, -4))));

      const stream = [
        Uint8Array.of(0x78, 1),
        ...chunks.map((chunk) => chunk.subarray(8, -4)),
        Uint8Array.of(3, 0, ...bigEndian(adler)),
      ];
      const inflated = inflateSync(Buffer.concat(stream)).filter((_, i) => i % (width + 1) > 0);
      assert.ok(Buffer.from(pixels).equals(inflated));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
