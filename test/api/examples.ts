import { deno, ROOT } from "../support.ts";

interface Documented {
  name: string;
  declarations: { kind: string; jsDoc?: { tags?: { kind: string; doc: string }[] } }[];
}

/** mod.ts and its namespaces, each with what comes before its functions' names. */
const MODULES = { "mod.ts": "", "src/api/heightmaps.ts": "heightmaps.", "src/api/textures.ts": "textures." };

/** The code of each example, by the name that a script calls its function. */
export async function exportedExamples() {
  const { nodes } = JSON.parse((await deno(["doc", "--json", ...Object.keys(MODULES)], ROOT)).stdout);
  const examples = new Map<string, string[]>();
  for (const [file, prefix] of Object.entries(MODULES)) {
    for (const { name, declarations } of nodes[import.meta.resolve(`../../${file}`)].symbols as Documented[]) {
      if (declarations[0].kind !== "function") continue;
      const tags = declarations.flatMap(({ jsDoc }) => jsDoc?.tags ?? []).filter(({ kind }) => kind === "example");
      examples.set(prefix + name, tags.map(({ doc }) => doc.replace(/^```.*/gm, "")));
    }
  }
  return examples;
}
