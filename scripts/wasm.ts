// Compiles assembly/ to the committed WebAssembly module. With --check, only tests that the two match.
import asc from "npm:assemblyscript@0.28.20/asc";
import binaryen from "npm:assemblyscript@0.28.20/binaryen";
import { fileURLToPath } from "node:url";

const MODULE = new URL("../src/compute/kernels.wasm", import.meta.url);

// Every helper is inlined into the loop that uses it. AssemblyScript's own way, @inline, is not valid TypeScript.
binaryen.setAlwaysInlineMaxSize(1000);

let compiled: Uint8Array = new Uint8Array();
const { error, stderr } = await asc.main([
  "kernels.ts",
  ...["--baseDir", fileURLToPath(new URL("../assembly", import.meta.url)), "--outFile", "kernels.wasm"],
  ...["--optimizeLevel", "3", "--shrinkLevel", "0", "--noAssert", "--debug", "--runtime", "stub", "--enable", "simd"],
], {
  writeFile: (_name, contents) => void (compiled = contents as Uint8Array),
});

if (error) {
  console.error(stderr.toString() || error.message);
  Deno.exit(1);
} else if (!Deno.args.includes("--check")) {
  Deno.writeFileSync(MODULE, compiled);
} else if (Deno.readFileSync(MODULE).toHex() !== compiled.toHex()) {
  console.error("src/compute/kernels.wasm does not match assembly/: run `deno task wasm`");
  Deno.exit(1);
}
