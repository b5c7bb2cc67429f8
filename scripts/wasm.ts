// Compiles assembly/ to the committed WebAssembly module. With --check, only tests that the two match.
import asc from "npm:assemblyscript@0.28.20/asc";
import binaryen from "npm:assemblyscript@0.28.20/binaryen";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { unlessMissing } from "../src/base/errors.ts";

const MODULE = new URL("../src/grid/kernels.wasm", import.meta.url);
/** Where the vector constants go: after the module's own data, in the first page of its memory. */
const CONSTANTS = 32768;

/** The compiler adds ".ts" to every import, and those of src/ have one already. */
function readFile(name: string, folder: string): string | null {
  return unlessMissing(() => Deno.readTextFileSync(resolve(folder, name.replace(".ts.ts", ".ts")))) ?? null;
}

async function compileToText(): Promise<string> {
  let text = "";
  const { error, stderr } = await asc.main([
    "kernels.ts",
    ...["--baseDir", fileURLToPath(new URL("../assembly", import.meta.url)), "--textFile", "kernels.wat"],
    ...["--optimizeLevel", "3", "--shrinkLevel", "0", "--noAssert", "--runtime", "stub", "--enable", "simd"],
  ], { readFile, writeFile: (_name, contents) => void (text = contents as string) });
  if (error) throw new Error(stderr.toString() || error.message);
  return text;
}

function parse(text: string): binaryen.Module {
  const module = binaryen.parseText(text);
  module.setFeatures(
    binaryen.Features.SIMD128 | binaryen.Features.BulkMemory | binaryen.Features.BulkMemoryOpt |
      binaryen.Features.SignExt | binaryen.Features.NontrappingFPToInt,
  );
  return module;
}

/** Every helper goes into the loop that uses it. AssemblyScript's own way, @inline, is not valid TypeScript. */
function inlined(text: string): string {
  const module = parse(text);
  binaryen.setAlwaysInlineMaxSize(5000);
  module.runPasses(["inlining-optimizing"]);
  return module.emitText();
}

/** V8 builds a vector constant anew at each use, in three instructions. From memory it takes one. */
function withConstantsInMemory(text: string): string {
  const places = new Map<string, number>();
  const loading = text.replace(/\(v128\.const i32x4 ([^)]+)\)/g, (whole, lanes: string) => {
    if (/^(0x0+ ?)+$/.test(lanes)) return whole;
    return `(v128.load (i32.const ${places.getOrInsert(lanes, CONSTANTS + 16 * places.size)}))`;
  });
  const words = Uint32Array.from([...places.keys()].flatMap((lanes) => lanes.split(" ").map(Number)));
  const data = new Uint8Array(words.buffer).toHex().replace(/../g, "\\$&");
  return loading.replace(/\)\s*$/, `(data (i32.const ${CONSTANTS}) "${data}"))`);
}

// With their names, so that a profile can tell the kernels apart.
binaryen.setDebugInfo(true);
const compiled = parse(withConstantsInMemory(inlined(await compileToText()))).emitBinary();
if (!Deno.args.includes("--check")) {
  Deno.writeFileSync(MODULE, compiled);
} else if (Deno.readFileSync(MODULE).toHex() !== compiled.toHex()) {
  console.error("src/grid/kernels.wasm does not match assembly/: run `deno task wasm`");
  Deno.exit(1);
}
