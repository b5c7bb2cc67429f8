import { InputError } from "../../mod.ts";
import { checkDesign, readDesign } from "../../src/design/file.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";
import { tempFolder } from "../support.ts";
import { HARBOUR } from "./support.ts";

async function problemsOf(design: unknown) {
  const error = await checkDesign(design as never).then(() => undefined, (error) => error);
  assert.ok(error instanceof InputError, `got ${error}`);
  return error.problems;
}

async function read(content: string | Uint8Array) {
  using folder = tempFolder();
  Deno.writeFileSync(folder.file("d.json"), typeof content === "string" ? new TextEncoder().encode(content) : content);
  return await readDesign(folder.file("d.json"));
}

Deno.test("a wrong design gives every mistake at once, with its mark, its field and what is allowed", async () => {
  const marks = [
    { kind: "land", points: [[0.5, 0.5]], width: 0.1 },
    { kind: "montains", points: [] },
    { kind: "raise", name: "Hill", points: [[512, 0.5]], widht: 0.1 },
    { kind: "sea", points: [[0, 0], [0.5, 0.5], [1, 1]] },
    { kind: "spawn", points: [[0.1, 0.1, 0.1]] },
  ];
  const problems = await problemsOf({ format: 1, marks });
  const expected = [
    /mark 2: kind must be land, sea, .* got "montains".*did you mean mountains/i,
    /mark 3 \("Hill"\): widht is not known.*did you mean width/i,
    /mark 3 \("Hill"\): points\[0\]\[0\] must be a fraction of the map's side, from 0 to 1, got 512/,
    /mark 3 \("Hill"\): by is missing/,
    /mark 4: points must enclose some ground/,
    /mark 5: points\[0\] must be a pair of numbers/,
  ];
  assert.equal(problems.length, expected.length, problems.join("\n"));
  problems.forEach((problem, n) => assert.match(problem, expected[n]));
});

Deno.test("a design of a later format, or past a limit, is refused with that one cause", async () => {
  assert.deepEqual(await problemsOf({ format: 2, shapes: [] }), ["design: format 2 needs a newer Terrane"]);
  assert.match((await problemsOf({ format: 1, marks: Array(20001).fill(0) })).join(), /^design: [^,]*20000 marks/);
  const long = { kind: "land", width: 0.1, points: Array(10000).fill([0, 0]) };
  assert.match((await problemsOf({ format: 1, marks: Array(26).fill(long) })).join(), /^design: [^,]*250000 points/);
  assert.equal((await checkDesign({ format: 1, marks: Array(20000).fill(HARBOUR.marks[3]) })).marks.length, 20000);
});

Deno.test("a design saved by Notepad reads as a clean one, and what cannot be read says why", async () => {
  const text = JSON.stringify(HARBOUR, null, 2);
  assert.deepEqual((await read(`\ufeff${text.replaceAll("\n", "\r\n")}`)).marks, (await read(text)).marks);
  await assert.rejects(read('{ "format": 1,\n "marks": [],\n}'), /d\.json is not JSON: .*line 3/);
  await assert.rejects(read(Uint8Array.of(0xff, 0xfe, 0x7b, 0)), /must be saved as UTF-8/);
  await assert.rejects(read("[]"), /a design must be an object/);
});

Deno.test("any damaged field is an error that names its mark and the field", async () => {
  const junk = fc.constantFrom(null, -1e9, NaN, [], {}, [[]], [[0.5, "0.5"]], () => 1, 5n, "x".repeat(101));
  await fc.assert(
    fc.asyncProperty(fc.nat(HARBOUR.marks.length - 1), fc.nat(), junk, async (index, choice, value) => {
      const mark = HARBOUR.marks[index];
      const field = Object.keys(mark)[choice % Object.keys(mark).length];
      const problems = await problemsOf({ format: 1, marks: HARBOUR.marks.with(index, { ...mark, [field]: value }) });
      for (const problem of problems) assert.match(problem, new RegExp(`^design: mark ${index + 1}\\b.*: ${field}`));
    }),
    { seed: 1, numRuns: 400 },
  );
});
