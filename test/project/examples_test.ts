import { assert, decodePng, join } from "../deps.ts";
import { ROOT, tempFolder } from "../support.ts";
import { namesIn } from "../worlds.ts";

function picturesUnder(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
    isDirectory ? picturesUnder(join(folder, name)) : name.endsWith(".png") ? [join(folder, name)] : []
  );
}

for (const name of namesIn(join(ROOT, "examples")).filter((name) => name.endsWith(".ts"))) {
  Deno.test(`examples/${name} makes a picture in the folder that it is given`, async () => {
    using temp = tempFolder();
    const args = ["run", "-A", join(ROOT, "examples", name), "made"];
    const { success, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: temp.path }).output();
    assert.ok(success, new TextDecoder().decode(stderr));
    assert.deepEqual(namesIn(temp.path), ["made"]);
    const [picture] = picturesUnder(temp.file("made"));
    assert.ok(new Set(decodePng(Deno.readFileSync(picture)).data).size > 1, `${picture} is blank`);
  });
}
