import { Buffer } from "node:buffer";
import { InputError } from "../../mod.ts";
import { escaped, parseProperties, unescaped } from "../../src/settings/properties.ts";
import { type Resolved, resolveSettings } from "../../src/settings/resolve.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";
import { damaged, refusal } from "../folder/worlds.ts";
import { tempFolder } from "../support.ts";

function read(content: string | Uint8Array): Resolved {
  using temp = tempFolder();
  const path = temp.file("map.properties");
  const bytes = Uint8Array.from(Buffer.from(content));
  Deno.writeFileSync(path, bytes);
  try {
    return resolveSettings(path);
  } finally {
    assert.deepEqual(Deno.readFileSync(path), bytes);
  }
}

const PLAIN = "mapName=Île Verte\nmapSize=1024\ncliffRatio=2.5\n";

Deno.test("a file means the same however Java or Notepad wrote it", () => {
  const forms = {
    "colons and spaces": "mapName:Île Verte\nmapSize 1024\ncliffRatio\t2.5",
    "stray spaces": "  mapName = Île Verte  \n\tmapSize : 1024\t\n\n cliffRatio= 2.5 ",
    "comments": `# a\\\n! mapSize=2048\n${PLAIN}`,
    "continuations": "mapName=Île \\\r\n    Verte\nmapSize=10\\\n 24\ncliffRatio=2.5\\",
    "escapes": PLAIN.replace("Île ", "\\u00CEle\\ "),
    "CRLF": PLAIN.replaceAll("\n", "\r\n"),
    "CR": PLAIN.replaceAll("\n", "\r"),
    "UTF-8 with a mark": `\ufeff${PLAIN}`,
    "Latin-1": Buffer.from(PLAIN, "latin1"),
    "UTF-16": Buffer.from(`\ufeff${PLAIN}`, "utf16le"),
    "UTF-16, big-endian": Buffer.from(`\ufeff${PLAIN}`, "utf16le").swap16(),
    "UTF-16 with no mark": Buffer.from(PLAIN, "utf16le"),
    "other cases": "MAPNAME=Île Verte\nmapsize=1024\ncliff_ratio=2.5",
    "a Java float": PLAIN.replace("2.5", "2.5f"),
    "a decimal comma": PLAIN.replace("2.5", "2,5"),
    "a quoted number": PLAIN.replace("1024", '"1024"'),
    "trailing comments": PLAIN.replace("1024", "1024 # small").replace("2.5", "2.5 // steep"),
    "a line said twice": `${PLAIN}mapSize=1024`,
  };
  for (const [form, content] of Object.entries(forms)) {
    const { given, warnings } = read(content);
    assert.deepEqual([given, warnings], [{ mapName: "Île Verte", mapSize: 1024, cliffRatio: 2.5 }, []], form);
  }
});

Deno.test("Notepad's ANSI apostrophe is an apostrophe", () => {
  assert.equal(read(Buffer.from("mapName=Bob\x92s", "latin1")).settings.mapName, "Bob’s");
});

Deno.test("what could mean two things gets a warning that names the line and the cause", () => {
  const cases: [string, object, RegExp][] = [
    ['mapName="Avalon"', { mapName: "Avalon" }, /:1: the quotes/],
    ["mapName=Avalon # mine", { mapName: "Avalon # mine" }, /:1: .*a comment needs its own line/],
    ["mapName=Avalon #mine", { mapName: "Avalon #mine" }, /a comment needs its own line/],
    ["mapName=Island #2", { mapName: "Island #2" }, /^$/],
    ["mapName=New\u00a0Isle", { mapName: "New\u00a0Isle" }, /invisible \\u00a0/],
    ["mapName=A\nmapname=B", { mapName: "B" }, /:2: mapName is also set on line 1/],
    ["mapName=A\nmapSise=1024", { mapName: "A" }, /:2: .*did you mean mapSize/],
    ["mapName=A\nmoreLand=Yes", { mapName: "A", moreLand: true }, /:2: .*reads "Yes" as false/],
  ];
  for (const [text, expected, warning] of cases) {
    const { given, warnings } = read(text);
    assert.deepEqual(given, expected);
    assert.match(warnings.join("\n"), warning);
  }
});

Deno.test("what cannot be read is refused with its cause", () => {
  assert.throws(() => read("mapSize=2,048"), refusal(/:1: mapSize .*thousands separator/));
  assert.throws(() => read("\ncliffRatio=2,500"), refusal(/:2: cliffRatio .*thousands separator/));
  assert.throws(() => read("mapName=\\u12"), refusal(/four hexadecimal digits/));
  assert.throws(() => read("{\\rtf1 mapSize=1024}"), refusal(/not a properties file/));
  assert.throws(() => read("# Terrane settings, format 3"), refusal(/newer Terrane/));
  assert.throws(() => read("#".repeat(2 ** 20 + 1)), refusal(/at most 1 MiB/));
});

Deno.test("a Windows path may be typed as it is, or escaped as Java does", () => {
  for (const path of ["C:\\users\\new\\a.png", "C\\:\\\\users\\\\new\\\\a.png", '"C:\\users\\new\\a.png" # hills']) {
    assert.match(read(`heightmap=${path}`).settings.heightmap, /C:\\users\\new\\a\.png$/);
  }
});

Deno.test("a name's seed is Java's hash of its UTF-16 units", () => {
  const hashes = {
    "hello world": 1794106052n,
    "é": 233n,
    "日本": 31n * 0x65e5n + 0x672cn,
    "😀": 31n * 0xd83dn + 0xde00n,
  };
  for (const [name, hash] of Object.entries(hashes)) assert.equal(read(`mapName=${name}`).settings.heightSeed, hash);
  assert.equal(read("mapName=polygenelubricants").settings.heightSeed, -(2n ** 31n));
});

Deno.test("any escaped value reads back as itself", async () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(...'\\ #=:u"/a') }));
  await fc.assert(
    fc.property(text, (value) => assert.equal(unescaped(parseProperties(`key=${escaped(value)}`)[0].written), value)),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("a damaged settings file gives settings or an error that names it, and is not changed", async () => {
  const text = `${PLAIN}heightSeed=12\nmoreLand=true\nheightmap=a\\\n  b.png\nrawByteOrder=\\u0062ig\n`;
  const files = [Buffer.from(text), Buffer.from(`\ufeff${text}`, "utf16le")].map((b) => damaged(Uint8Array.from(b)));
  await fc.assert(
    fc.property(fc.oneof(...files, fc.uint8Array()), (bytes) => {
      try {
        assert.ok(read(bytes).settings.mapSize >= 1024);
      } catch (error) {
        assert.ok(error instanceof InputError && error.message.includes("map.properties"), error as Error);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

Deno.test("a megabyte of one character is refused, without a hang", () => {
  for (const filler of ["1", "\\\\", ",0", " x", '"', "\\\n1"]) {
    assert.throws(() => read(`mapSize=${filler.repeat(2 ** 20 / filler.length - 9)}`), refusal(/mapSize must be/));
  }
});
