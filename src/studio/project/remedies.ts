// Ways to make the settings agree with the world's folder. They are edits, which Save puts in the project's own files.
import { InputError } from "../../base/errors.ts";
import { withChanges } from "../changes.ts";
import type { ProjectParts } from "./parts.ts";
import { readValues } from "./settings_files.ts";

export function takeWorldsSettings({ home, editor, world: { open } }: ProjectParts): void {
  if (!open?.rendered) throw new InputError("the world's settings are not known");
  const { design = null } = editor.values;
  editor.edit(withChanges(readValues(home, open.rendered.file, editor.values).values, { design }));
  editor.draw(open.rendered.marks);
  editor.pin(open.name);
}

export async function takeGeneratedShape({ editor, world, pictures, log }: ProjectParts): Promise<void> {
  world.checkWritable(editor.world);
  await pictures.look(editor.world);
  const kept = pictures.setHeightmapAside();
  if (kept) log.add("note", `Your heightmap is kept as ${kept}. To use it again, give that as heightmap.`);
  editor.change({ heightmap: null, rockmap: null, fit: null });
}
