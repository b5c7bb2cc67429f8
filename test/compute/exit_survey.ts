import { gpuTest } from "../gpu.ts";
import { deno, ROOT } from "../support.ts";

const SCRIPT = `
  import { noise } from "./mod.ts";
  await noise({ x: 0, y: 0, width: 300, height: 300 }, {}, { backend: "gpu" });
`;

// It is a race with the driver's unloading, which one run would seldom lose.
gpuTest("a script that ends straight after its GPU work exits cleanly, every time", async () => {
  for (let i = 0; i < 50; i++) await deno(["eval", SCRIPT], ROOT);
});
