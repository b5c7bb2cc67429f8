import manifest from "../../deno.json" with { type: "json" };
import { commandHelp } from "../../src/cli/help.ts";
import { allCommands, main } from "../../src/cli/main.ts";
import { kebabCase, SETTING_NAMES } from "../../src/settings/table.ts";
import { assert } from "../deps.ts";
import { cli, ROOT } from "../support.ts";

const COMMANDS = await allCommands();

/** What a command line prints, which must succeed. */
async function printedBy(...args: string[]) {
  const { log } = console;
  let printed = "";
  console.log = (_format, text) => printed += text;
  try {
    assert.equal(await main(args), 0);
    return printed;
  } finally {
    console.log = log;
  }
}

Deno.test("with no arguments, every command is listed", async () => {
  const stdout = await printedBy();
  for (const name of Object.keys(COMMANDS)) assert.match(stdout, new RegExp(`^  ${name} `, "m"));
});

Deno.test("a command's help has every flag that it takes", () => {
  for (const [name, command] of Object.entries(COMMANDS)) {
    const listed = [...commandHelp(name, command).matchAll(/^ {2}--(\S+)/gm)].map(([, flag]) => flag);
    const taken = [...Object.keys(command.flags), ...command.takesSettings ? SETTING_NAMES : []];
    assert.deepEqual(listed.sort(), taken.map(kebabCase).sort());
  }
});

Deno.test("help is given however it is asked for, whatever else is on the line", async () => {
  const expected = commandHelp("render", COMMANDS.render);
  assert.equal(await printedBy("help", "render"), expected);
  assert.deepEqual(await cli(["render", "--size", "3", "-h"], ROOT), { code: 0, stdout: `${expected}\n`, stderr: "" });
});

Deno.test("--version prints the package's version", async () => {
  assert.equal(await printedBy("--version"), `terrane ${manifest.version}`);
});

Deno.test("an unknown command names the nearest", async () => {
  const stderr = 'error: "rendr" is not a command (did you mean render?)\n';
  assert.deepEqual(await cli(["rendr"], ROOT), { code: 2, stdout: "", stderr });
});
