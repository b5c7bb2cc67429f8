import * as terrane from "../../mod.ts";
import { assert } from "../deps.ts";
import { writeTemplate } from "../install/template.ts";
import { deno, tempFolder } from "../support.ts";
import { exportedExamples } from "./examples.ts";

Deno.test("the example of every exported function runs", async () => {
  using temp = tempFolder();
  writeTemplate(temp.file("server", "dist", "Creative"));
  const examples = await exportedExamples();
  // The others use the world that this one makes.
  const names = [...new Set(["render", ...examples.keys()])];
  const program = [
    `import { ${Object.keys(terrane)} } from ${JSON.stringify(import.meta.resolve("../../mod.ts"))};`,
    ...names.flatMap((name) => [...examples.get(name)!.map((code) => `{${code}}`), `console.log("ran ${name}");`]),
  ];
  Deno.writeTextFileSync(temp.file("examples.ts"), program.join("\n"));
  const { stdout } = await deno(["run", "-A", "examples.ts"], temp.path);
  assert.deepEqual(stdout.match(/(?<=^ran ).*/gm), names);
});
