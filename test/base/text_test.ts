import { didYouMean, shellWord } from "../../src/base/text.ts";
import { SETTING_NAMES } from "../../src/settings/table.ts";
import { assert } from "../deps.ts";

Deno.test("a suggestion is made only if it is like what was typed", () => {
  assert.equal(didYouMean("mapSzie", SETTING_NAMES), " (did you mean mapSize?)");
  assert.equal(didYouMean("iron", SETTING_NAMES), " (did you mean oreIron?)");
  assert.equal(didYouMean("listenPort", SETTING_NAMES), "");
});

Deno.test("on Windows a word is in quotes that cmd.exe knows, and PowerShell runs none of it", () => {
  const quoted = (text: string) => shellWord(text, "windows");
  assert.equal(quoted("maps/Ann's isle & more"), `"maps/Ann's isle & more"`);
  assert.equal(quoted('$(calc) "a" “b”'), '"`$(calc) ""a"" `“b`”"');
  assert.equal(quoted("C:\\my maps\\"), '"C:\\my maps\\\\"');
});
