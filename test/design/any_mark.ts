// Random marks, at the ends of their ranges.
import type { Mark } from "../../mod.ts";
import { BIOME_NAMES, GROUND_NAMES, ORE_NAMES } from "../../src/design/names.ts";
import { fc } from "../packages.ts";

const fraction = fc.integer({ min: 0, max: 20 }).map((n) => n / 20);
const point = fc.tuple(fraction, fraction);
const line = fc.array(point, { minLength: 2, maxLength: 4 });
const area = fc.oneof(
  fc.record({ points: fc.array(point, { minLength: 1, maxLength: 4 }), width: fc.constantFrom(0.001, 0.05, 0.3, 2) }),
  point.map(([x, y]) => ({ points: [[x, y], [0.51, 0.49], [0.33, 0.72]] })),
);
const markOf = (kinds: string[], place: fc.Arbitrary<object>, fields = {}) =>
  fc.tuple(fc.record({ kind: fc.constantFrom(...kinds), ...fields }), place).map(([a, b]) => ({ ...a, ...b }) as Mark);

export const anyMark = fc.oneof(
  markOf(["land", "sea", "lowland", "smooth", "flatten", "forest"], area),
  markOf(["mountains"], area, { height: fc.constantFrom(0, 1, 2) }),
  markOf(["raise", "lower"], area, { by: fc.constantFrom(1, 300, 30000) }),
  markOf(["flatten"], area, { height: fc.constantFrom(-30000, -3, 0, 200), softness: fc.constantFrom(0, 0.25) }),
  markOf(["biome"], area, { biome: fc.constantFrom(...BIOME_NAMES) }),
  markOf(["ground"], area, { type: fc.constantFrom(...GROUND_NAMES) }),
  markOf(["ore"], area, { ore: fc.constantFrom(...ORE_NAMES), percent: fc.constantFrom(0, 0.5, 100) }),
  markOf(["river", "road"], fc.record({ points: line })),
  markOf(["spawn"], fc.record({ points: fc.tuple(point) })),
);
