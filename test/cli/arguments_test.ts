import { readArguments } from "../../src/cli/command.ts";
import { allCommands } from "../../src/cli/main.ts";
import { kebabCase, SETTING_NAMES } from "../../src/settings/table.ts";
import { assert } from "../deps.ts";

const COMMANDS = await allCommands();

const read = (line: string, command = "render"): ReturnType<typeof readArguments> =>
  readArguments(COMMANDS[command], line.split(" ").filter(Boolean));
const settingsOf = (line: string): string[] => read(line).settings.map(({ name, value }) => `${name}=${value}`);

Deno.test("every setting is a flag in kebab case", () => {
  const line = SETTING_NAMES.map((name) => `--${kebabCase(name)} 1`).join(" ");
  assert.deepEqual(settingsOf(line), SETTING_NAMES.map((name) => `${name}=1`));
  assert.deepEqual(settingsOf("--ore-iron=2"), ["oreIron=2"]);
});

Deno.test("--size, --seed and --name are short for settings, and a value may be negative", () => {
  assert.deepEqual(settingsOf("--size 1024 --seed -5 --name A"), ["mapSize=1024", "heightSeed=-5", "mapName=A"]);
});

Deno.test("a switch is turned on by itself, and off by --no- or a value", () => {
  assert.deepEqual(
    settingsOf("--land-slide --no-land-slide --land-slide=false --land-slide off"),
    ["landSlide=true", "landSlide=false", "landSlide=false", "landSlide=off"],
  );
});

Deno.test("a switch does not swallow the file after it", () => {
  assert.deepEqual(read("--force island --threads 3"), {
    operand: "island",
    flags: { force: true, threads: 3 },
    settings: [],
    problems: [],
  });
  assert.equal(read("-- --odd").operand, "--odd");
});

Deno.test("an unknown flag is one mistake, with the nearest known flag", () => {
  assert.deepEqual(read("a --oreIron 2").problems, [
    "--oreIron is not a flag of this command (did you mean --ore-iron?)",
  ]);
  assert.match(read("world --size 1024", "inspect").problems.join(), /^--size is not a flag of this command/);
});

Deno.test("a missing value, a missing operand and an extra one are mistakes", () => {
  assert.deepEqual(read("--out").problems, ["--out needs a value"]);
  assert.deepEqual(read("--out --json").problems, ["--out needs a value"]);
  assert.deepEqual(read("", "inspect").problems, ["WORLD is missing"]);
  assert.deepEqual(read("a b").problems, ['"b" is one argument too many']);
});

Deno.test("a required flag that is left out or empty is one mistake, which says what to give", () => {
  for (const line of ["world", "world --out="]) {
    assert.deepEqual(read(line, "revise").problems, ["--out is missing: name a new folder"]);
  }
  assert.deepEqual(read("world --out", "revise").problems, ["--out needs a value"]);
});

Deno.test("a flag that lacks its value does not swallow the next flag", () => {
  assert.deepEqual(read("--out --threads 2 island"), {
    operand: "island",
    flags: { threads: 2 },
    settings: [],
    problems: ["--out needs a value"],
  });
});

Deno.test("a flag for one file cannot name two, but heightmaps are joined and a later number wins", () => {
  assert.deepEqual(read("--design a.json --design b.json --out x --out y").problems, [
    '--design is given as "a.json" and "b.json", and takes only one',
    '--out is given as "x" and "y", and takes only one',
  ]);
  assert.equal(read("w --template a --template b --out c", "install").problems.length, 1);
  assert.deepEqual(read("--design a.json --design a.json --size 512 --size 256").problems, []);
  assert.equal(settingsOf("--heightmap a.tif --heightmap b.tif").at(-1), "heightmap=a.tif | b.tif");
});
