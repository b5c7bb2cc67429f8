import * as terrane from "../../mod.ts";
import { assert } from "../deps.ts";
import { exportedExamples } from "./examples.ts";

function functionsIn(module: object, prefix = "") {
  return Object.entries(module).filter(([, value]) => typeof value === "function").map(([name]) => prefix + name);
}

Deno.test("every exported function has an example that calls it", async () => {
  const { InputError: _, heightmaps, textures, ...rest } = terrane;
  const names = [
    ...functionsIn(rest),
    ...functionsIn(heightmaps, "heightmaps."),
    ...functionsIn(textures, "textures."),
  ];
  const examples = await exportedExamples();
  assert.deepEqual([...examples.keys()].sort(), names.sort());
  assert.deepEqual(names.filter((name) => !examples.get(name)!.some((code) => code.includes(`${name}(`))), []);
});
