// What the sketch's tests and its benchmark share.
import harbour from "../../examples/harbour.json" with { type: "json" };
import type { Mark, SettingValues } from "../../mod.ts";
import { type Layer, read, thinned } from "../../src/grid/layer.ts";
import { square, whole } from "../../src/grid/rect.ts";
import { fullPlace, performInMemory } from "../../src/pipeline/perform.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { sketch } from "../../src/api/sketch.ts";
import { heightOf } from "../../src/wurm/mesh.ts";

export const HARBOUR = harbour.marks as unknown as Mark[];

export const wordsOf = (layer: Layer<"i32">) => read(layer, whole(layer)).data;

/** The percentage of the sketch's samples that are land or sea just as those tiles of the finished world are. */
export async function landAgreement(given: SettingValues) {
  const { top, spacing } = await sketch(given, {});
  const place = fullPlace(square(top.width * spacing));
  const { surface } = await performInMemory({ wants: ["surface"] }, resolveSettings(given), { place, backend: "cpu" });
  const rendered = wordsOf(thinned(surface.top, spacing));
  const agreed = wordsOf(top).filter((word, i) => heightOf(word) < 0 === heightOf(rendered[i]) < 0);
  return 100 * agreed.length / rendered.length;
}
