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
    /mark 3 \("Hill"\): it seems to be in tiles: .*"size": 2048/,
    /mark 4: points must enclose some ground/,
    /mark 5: points\[0\] must be a pair of numbers/,
  ];
  assert.equal(problems.length, expected.length, problems.join("\n"));
  problems.forEach((problem, n) => assert.match(problem, expected[n]));
});

Deno.test("a design with a size gives the marks of one in fractions, and its copy keeps its tiles", async () => {
  const raise = { kind: "raise", by: 300, forSize: 1024 } as const;
  const inTiles = await checkDesign({
    format: 1,
    size: 2048,
    marks: [{ ...raise, points: [[512, 2048], [1, 777]], width: 128, softness: 32 }],
  });
  const marks = [{ ...raise, points: [[0.25, 1], [1 / 2048, 777 / 2048]], width: 1 / 16, softness: 1 / 64 }] as const;
  assert.deepEqual(inTiles.marks, (await checkDesign({ format: 1, marks })).marks);
  assert.match(new TextDecoder().decode(inTiles.bytes), /"size": 2048,.*\[1,777\]/s);
  assert.deepEqual(await read(inTiles.bytes), inTiles);
});

Deno.test("a design with a size is told of its mistakes in tiles, and of fractions among them", async () => {
  const marks = [
    { kind: "label", name: "Corner", points: [[0, 0]] },
    { kind: "river", points: [[10, 10], [1025, 10]], width: 60 },
    { kind: "sea", points: [[0, 0], [1, 0], [1, 1]] },
    { kind: "smooth", points: [[0.5, 0.25]], width: 0.1, softness: 0 },
  ];
  assert.match(
    (await problemsOf({ format: 1, size: 1024, marks })).join("\n"),
    new RegExp([
      "^design: mark 2: points.1..0. must be a number of tiles, from 0 to 1024, got 1025",
      "design: mark 2: width must be a number of tiles, above 0 and at most 51.2, got 60",
      "design: mark 3: points must be in tiles, .*multiply by 1024, or leave size out",
      "design: mark 4: points and width must be in tiles, .*$",
    ].join("\n")),
  );
  assert.match(
    (await problemsOf({ format: 1, size: 2000, marks })).join(),
    /^design: size must be .* 32768, got 2000$/,
  );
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

Deno.test("a repeated key, at any depth and however it is spelt, is an error that gives both its lines", async () => {
  const label = String.raw`{ "kind": "label", "name": "\"Å\" \u00c5 \ud83c\udf0b 🌋 \\\n", "points": [[0.5, 0.5]] }`;
  const labels = Array(300).fill(label).join(",\r\n");
  const twice = `\ufeff{ "format": 1, "marks": [${labels}],\n"marks"\n: [] }`;
  await assert.rejects(read(twice), /d\.json:301: the key "marks" is given twice, first on line 1:/);
  const inMark = `{ "format": 1, "marks": [${labels}, {\n"by": 1,\n"\\u0062y": 2 }] }`;
  await assert.rejects(read(inMark), /d\.json:302: the key "by" is given twice, first on line 301:/);
  assert.equal((await read(`{ "format": 1, "marks": [${labels}] }`)).marks.length, 300);
});

Deno.test("a file that holds more than any design could is refused before it is parsed", async () => {
  const marked = (text: string) => read(`{ "format": 1, "marks": [\n${text}] }`);
  await assert.rejects(marked("[".repeat(40)), /d\.json:2: .*nested more than 32 deep/);
  await assert.rejects(marked("[],".repeat(340000)), /d\.json:2: .*may have 20000 marks, and 250000 points/);
  await assert.rejects(marked(`{ "name": "${"x".repeat(60000)}`), /d\.json:2: a text or a number is far too long/);
  await assert.rejects(marked(`{ "kind": "river", "points": [[${Array(40000).fill(2)}]] }`), /mark 1: it holds 40001/);
  assert.deepEqual((await marked(" ".repeat(100000))).marks, []);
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
