// Between design files and the marks on the map.
import { join } from "../../base/deps.ts";
import { exists } from "../../base/files.ts";
import { readDesign } from "../../design/file.ts";
import { type Design, formatDesign, type Mark } from "../../design/marks.ts";

export async function readMarks(path: string): Promise<{ marks: Mark[]; size?: number; bytes: Uint8Array }> {
  const { marks, ...file } = await readDesign(path);
  return { marks: marks.map(({ title: _title, index: _index, ...mark }) => mark), ...file };
}

/** The `$schema` of an `old` file stays, for its author's editor. */
export function designBytes(design: Design, old?: Uint8Array): Uint8Array {
  const { $schema }: Partial<Design> = old ? JSON.parse(new TextDecoder().decode(old)) : {};
  const text = formatDesign(design);
  return new TextEncoder().encode($schema ? `{ "$schema": ${JSON.stringify($schema)},${text.slice(1)}` : text);
}

/** `name` in `folder`, or with a number if that is taken: design-2.json. */
export function freePath(folder: string, name: string): string {
  let path = join(folder, name);
  for (let n = 2; exists(path); n++) path = join(folder, name.replace(/\.\w+$/, `-${n}$&`));
  return path;
}
