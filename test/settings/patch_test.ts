import { patchSettings } from "../../src/settings/patch.ts";
import type { SettingName } from "../../src/settings/table.ts";
import { assert } from "../deps.ts";
import { ENCODINGS } from "./encodings.ts";

Deno.test("patchSettings() changes only the values, in any encoding and with any line ends", () => {
  const before = ["Map_Size : 1024 ; größe", "# é", "mapName=Two \\", "  lines", "oreTin=1", "#oreIron=2", "mine=1"];
  const after = [
    "Map_Size : 512 ; größe",
    "# é",
    "mapName=\\u00c5",
    "#oreTin=1",
    "#oreIron=2",
    "oreIron=3",
    "mine=1",
    "oreGold=4",
    "",
  ];
  const changes = new Map<SettingName, string | null>(
    [["mapSize", "512"], ["mapName", "Å"], ["oreTin", null], ["oreIron", "3"], ["oreGold", "4"]],
  );
  for (const [name, encode] of Object.entries(ENCODINGS)) {
    for (const end of ["\n", "\r\n", "\r"]) {
      const bytes = encode(before.join(end));
      assert.deepEqual([...patchSettings(bytes, changes)], [...encode(after.join(end))], name);
      assert.deepEqual([...patchSettings(bytes, new Map())], [...bytes], name);
    }
  }
});
