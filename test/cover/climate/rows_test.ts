import { type Biome, generate, InputError, render } from "../../../mod.ts";
import { problemsInBiomes } from "../../../src/settings/biome_schema.ts";
import { withDefaults } from "../../../src/settings/resolve.ts";
import { standardBiomes } from "../../../src/cover/climate/table.ts";
import { assert } from "../../deps.ts";
import { QUICK, tempFolder } from "../../support.ts";
import { hashes, namesIn, rendered } from "../../worlds.ts";

const WORLD = { ...QUICK, climate: "temperate" } as const;
const CPU = { backend: "cpu", threads: 1 } as const;
const BLIGHT: Biome = { name: "blight", where: { height: { min: 20, max: 40 } }, ground: "mycelium" };

Deno.test("a script's row is stored with the world, and gives the same world again", async () => {
  using temp = tempFolder();
  await render({ ...WORLD, extraBiomes: [BLIGHT] }, { ...CPU, out: temp.path, pictures: ["heightmap"] });
  const stored = temp.file("rendered.properties");
  assert.match(Deno.readTextFileSync(stored), /^extraBiomes ?=.*blight/m);
  assert.deepEqual((await rendered(stored, CPU)).hashes, hashes(temp.path));
  assert.notDeepEqual((await rendered(WORLD, CPU)).hashes, hashes(temp.path));
});

Deno.test("every mistake in the rows is named at once, with its path and what is allowed", () => {
  const problems = problemsInBiomes([
    { name: "a", ground: "snad", where: { moisture: { min: 200 }, slop: {}, height: { min: 9, max: 1 } }, wood: 1 },
    { stands: [[], ["pine", 7]], ground: { sand: 0 }, patches: [], plants: { oak: 60, fir: 60 } },
    { name: "crag", ground: "cliff" },
    null,
  ]);
  const expected = [
    /^extraBiomes\[0\]\.wood is not known: use name, .* \(did you mean woods\?\)$/,
    /^extraBiomes\[0\]\.where\.slop is not known: .* \(did you mean slope\?\)$/,
    /^extraBiomes\[0\]\.where\.moisture\.min must be a number from 0 to 100, got 200$/,
    /^extraBiomes\[0\]\.where\.height fits nothing: its min of 9 is above its max of 1$/,
    /^extraBiomes\[0\]\.ground must be grass, .* or cliff, got "snad" \(did you mean sand\?\)$/,
    /^extraBiomes\[1\]\.name is missing$/,
    /^extraBiomes\[1\]\.patches must be an object, got an Array$/,
    /^extraBiomes\[1\]\.ground must give some type a weight above 0$/,
    /^extraBiomes\[1\]\.plants must add up to at most 100, and they come to 120$/,
    /^extraBiomes\[1\]\.stands\[0\] must be a list of 1 to 3 entries, got 0$/,
    /^extraBiomes\[1\]\.stands\[1\]\[1\] must be birch, .*, got 7$/,
    /^extraBiomes\[2\] has rock or cliff, .* add soil: \{ max: 0 \} to its where$/,
    /^extraBiomes\[3\] must be an object, got null$/,
  ];
  assert.equal(problems.length, expected.length, problems.join("\n"));
  expected.forEach((pattern, i) => assert.match(problems[i], pattern));
});

Deno.test("the standard rows pass the checks that a script's must", () => {
  assert.deepEqual(problemsInBiomes(standardBiomes(withDefaults({}), 256)), []);
});

Deno.test("a bad row is refused before anything is written", async () => {
  using temp = tempFolder();
  const settings = { ...WORLD, extraBiomes: '[{"name": "a"}]' };
  const refusal = new InputError("extraBiomes[0].ground is missing");
  await assert.rejects(render(settings, { out: temp.file("world") }), refusal);
  await assert.rejects(generate(settings), refusal);
  assert.deepEqual(namesIn(temp.path), []);
});

Deno.test("rows are refused with no climate to place them, and if JSON cannot hold them", async () => {
  await assert.rejects(generate({ extraBiomes: [BLIGHT] }), /placed by a climate/);
  await assert.rejects(generate({ ...WORLD, extraBiomes: "[{" }), /must be a list of up to 32 rows/);
  await assert.rejects(generate({ ...WORLD, extraBiomes: [{ ...BLIGHT, woods: NaN }] }), /plain data: "woods" is NaN/);
});
