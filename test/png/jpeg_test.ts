import { InputError, preview } from "../../mod.ts";
import { decodeJpeg, openJpeg } from "../../src/png/jpeg.ts";
import { assert } from "../deps.ts";
import { encodeJpeg } from "../packages.ts";
import { tempFolder } from "../support.ts";

/** 24 × 16 and black, but for a white block where it is stored first. */
function stored(orientation: number) {
  const data = Uint8Array.from({ length: 4 * 24 * 16 }, (_, i) => (i >> 2) % 24 < 8 && i < 4 * 24 * 8 ? 255 : 0);
  const exifBuffer = Uint8Array.fromHex(
    `4578696600004d4d002a00000008000101120003000000010${"00" + orientation}000000000000`,
  );
  return encodeJpeg({ width: 24, height: 16, data, exifBuffer } as Parameters<typeof encodeJpeg>[0], 90).data;
}

async function decoded(bytes: Uint8Array) {
  using temp = tempFolder();
  Deno.writeFileSync(temp.file("a.jpg"), bytes);
  const jpeg = await openJpeg(temp.file("a.jpg"));
  return { ...jpeg, rgb: await decodeJpeg(jpeg) };
}

Deno.test("a JPEG is turned upright by each of EXIF's orientations", async () => {
  for (const [n, corner] of ["nw", "ne", "se", "sw", "nw", "ne", "se", "sw"].entries()) {
    const { width, height, rgb } = await decoded(stored(n + 1));
    assert.deepEqual([width, height], n < 4 ? [24, 16] : [16, 24]);
    const corners = { nw: 0, ne: width - 1, sw: width * (height - 1), se: width * height - 1 };
    assert.deepEqual(Object.entries(corners).filter(([, i]) => rgb[3 * i] > 128).map(([name]) => name), [corner]);
  }
});

/** Its header says that it is `side` a side. */
function claiming(side: number) {
  const bytes = Uint8Array.from(stored(1));
  const frame = new DataView(bytes.buffer, bytes.toHex().indexOf("ffc00011") / 2);
  for (const at of [5, 7]) frame.setUint16(at, side);
  return bytes;
}

Deno.test("a JPEG that is cut short, or too large to decode, is refused by its name", async () => {
  const cases = [
    [stored(1).subarray(0, 30), /a.jpg .*cannot be read/],
    [stored(1).subarray(0, -12), /a.jpg .*cannot be read/],
    [claiming(5000), /a.jpg is 5000 × 5000/],
  ] as const;
  for (const [bytes, cause] of cases) {
    await assert.rejects(decoded(bytes), (error) => error instanceof InputError && cause.test(error.message));
  }
});

Deno.test("a JPEG that would not decode within the memory is refused before it is tried", async () => {
  using temp = tempFolder();
  Deno.writeFileSync(temp.file("a.jpg"), claiming(4000));
  const settings = { mapName: "x", style: "continents", mapSize: 256, resample: true } as const;
  for (const input of [{ sketch: temp.file("a.jpg") }, { heightmap: temp.file("a.jpg") }]) {
    const refused = preview({ ...settings, ...input }, { out: temp.file("x"), memory: 256 });
    await assert.rejects(refused, /memory must be at least/);
  }
});
