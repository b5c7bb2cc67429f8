// Random edits to settings files with random comments, saved as the studio saves them.
import { Buffer } from "../../src/base/deps.ts";
import { Resolver } from "../../src/settings/resolve.ts";
import { Editor } from "../../src/studio/project/editor.ts";
import { patchedSettings, readValues } from "../../src/studio/project/settings_files.ts";
import { StudioFolder } from "../../src/studio/project/studio_folder.ts";
import type { ValueChanges } from "../../src/studio/protocol.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";
import { ENCODINGS } from "../settings/encodings.ts";
import { tempFolder } from "../support.ts";

/** Some are the defaults, which a file may state too. */
const VALUES = {
  mapName: ["Avalon", "Two words", "Åland"],
  heightSeed: ["4242", "-7", "9223372036854775807"],
  style: ["classic", "continents", "highlands"],
  climate: ["none", "varied", "cold"],
  oreIron: ["1", "2.5", "3"],
  rivers: ["true", "false"],
  biomemap: ["paint.png", "art/voilà.png", ""],
};
type Name = keyof typeof VALUES;
const NAMES = Object.keys(VALUES) as Name[];

const words = fc.string({ unit: fc.constantFrom(..."ab #!=:;/'\"\tàé"), maxLength: 8 }).map((text) => `<${text}>`);
const nameAndValue = fc.constantFrom(...NAMES).chain((name) =>
  fc.tuple(fc.constant(name), fc.constantFrom(...VALUES[name]))
);

interface Line {
  text: string;
  name?: Name;
  comment?: string;
}

const setting = fc.tuple(
  nameAndValue,
  fc.constantFrom("", " \t"),
  fc.constantFrom("=", " = ", ":", " "),
  fc.constantFrom("", '"'),
  fc.option(fc.tuple(fc.constantFrom(" # ", "\t! ", "   ; ", " // "), words)),
)
  // Unless a name is quoted, a note would be part of it.
  .filter(([[name, value], , , quote, note]) => !note || quote !== "" || (name !== "mapName" && value !== ""))
  .map(([[name, value], indent, sign, quote, note]): Line => (
    {
      text: indent + name + sign + quote + value + quote + (note?.join("") ?? ""),
      name,
      comment: note?.join("").trim(),
    }
  ));
const comment = fc.oneof(
  fc.tuple(fc.constantFrom("#", "! ", "  # "), words, fc.constantFrom("", "\\")).map((parts) => parts.join("")),
  fc.tuple(nameAndValue, fc.option(words)).map(([[name, value], note]) =>
    `#${name}=${value}${note ? `   ${note}` : ""}`
  ),
).map((text): Line => ({ text, comment: text }));
const other = fc.constantFrom<Line>({ text: "" }, { text: "  " }, { text: "mine=1" });

const file = fc.array(fc.tuple(fc.oneof(setting, comment, other), fc.constantFrom("\n", "\r\n")), { maxLength: 14 });
const edit = fc.array(fc.oneof(nameAndValue, fc.tuple(fc.constantFrom(...NAMES), fc.constant(null))), { maxLength: 4 })
  .map((entries): ValueChanges => Object.fromEntries(entries));

Deno.test("Save changes only the lines of values that changed, and every comment survives", async () => {
  using temp = tempFolder();
  using home = new StudioFolder(temp.path);
  const path = temp.file("mapgen.properties");
  const property = fc.property(
    file,
    fc.constantFrom(...Object.values(ENCODINGS)),
    fc.array(edit, { minLength: 1, maxLength: 3 }),
    (lines, encode, edits) => {
      Deno.writeFileSync(path, encode(["# Mine\n", ...lines.map(([{ text }, end]) => text + end)].join("")));
      const changed = new Set<string | undefined>();
      for (const changes of edits) {
        const editor = new Editor(home, () => {});
        const before = new Resolver().add(path).given;
        editor.edit(readValues(home, "mapgen.properties").values);
        editor.change(changes);
        const { given } = editor.resolver();
        for (const name of NAMES) if (given[name] !== before[name]) changed.add(name);
        Deno.writeFileSync(path, patchedSettings(given, path, Deno.readFileSync(path)));
        assert.deepEqual(new Resolver().add(path).given, given);
      }

      const saved = Buffer.from(Deno.readFileSync(path));
      const bytesOf = (text: string) => encode(text).subarray(encode("").length);
      let place = 0;
      for (const [{ text, name, comment }, end] of lines) {
        const isUntouched = !changed.has(name);
        const kept = isUntouched ? `\n${text}${end}` : comment && comment + end;
        if (!kept) continue;
        place = saved.indexOf(bytesOf(kept), place);
        assert.ok(place >= 0, `${JSON.stringify(kept)} is lost`);
        place += bytesOf(kept).length - bytesOf("\n").length;
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
