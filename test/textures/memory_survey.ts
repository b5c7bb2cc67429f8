import { assert } from "../deps.ts";
import { deno, tempFolder } from "../support.ts";

const MAP = "{ width: side, height: side, data: new Float32Array(side * side).map((_, i) => (i % side) / side) }";
const CALLS = {
  noise: [5000, "noise({ x: 0, y: 0, width: side, height: side }, { octaves: 1 }, { memory, backend: 'cpu' })"],
  shade: [5000, "textures.shade(map, { memory })"],
  mask: [2300, "textures.mask(map, { drainedArea: { min: 9 } }, { memory })"],
  write: [5200, "textures.write(map, 'a.png', { memory })"],
};

for (const [name, [side, call]] of Object.entries(CALLS)) {
  Deno.test(`${name} keeps to the memory that it says it needs`, async () => {
    using temp = tempFolder();
    const script = `import { noise, textures } from "${new URL("../../mod.ts", import.meta.url)}";
      import { peakKiB } from "${new URL("../bench/peak.ts", import.meta.url)}";
      const side = ${side};
      const map = ${name === "noise" ? "undefined" : MAP};
      const attempt = async (memory) => await ${call};
      const needed = await attempt(256).catch(({ message }) => Number(/at least (\\d+)/.exec(message)[1]));
      await attempt(needed);
      console.log(JSON.stringify([needed, peakKiB() / 1024]));`;
    const [needed, peak] = JSON.parse((await deno(["eval", script], temp.path)).stdout);
    assert.ok(peak <= needed && peak > needed / 2, `${peak} MiB of ${needed}`);
  });
}
