import { assert } from "../deps.ts";
import { gpuTest } from "../gpu.ts";
import { ROOT } from "../support.ts";

const SCRIPT = `
  import { noise } from "./mod.ts";
  await noise({ x: 0, y: 0, width: 300, height: 300 }, {}, { backend: "gpu" });
`;

// It is a race with the driver's unloading, which one run would seldom lose.
gpuTest("a script that ends straight after its GPU work exits cleanly, every time", async () => {
  for (let run = 0; run < 50; run++) {
    const { code, stderr } = await new Deno.Command(Deno.execPath(), { args: ["eval", SCRIPT], cwd: ROOT }).output();
    assert.equal(code, 0, `run ${run}: ${new TextDecoder().decode(stderr)}`);
  }
});
