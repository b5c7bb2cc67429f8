// Deep soil on plains and valley floors: the rule is in assembly/soil.ts.
import { changeInKernel, kernels } from "../grid/kernels.ts";
import { hasRule, RULE_SETTINGS } from "../settings/generators.ts";
import type { Only } from "../settings/table.ts";
import { TOO_DEEP_TO_MINE } from "../wurm/mesh.ts";
import type { Ground } from "./ground.ts";

export const SOIL_SETTINGS = ["dirtDropCount", ...RULE_SETTINGS] as const;

/** On a flood plain, rock sinks no lower. Its ore can still be mined, and no shovel reaches this far under water. */
const LOWEST_ROCK = TOO_DEEP_TO_MINE + 1;

/** Leaves the outer two tiles of the window as they are. */
export function deepenSoil(
  { rock, surface, width, height, spacing }: Ground,
  settings: Only<typeof SOIL_SETTINGS>,
): void {
  const { dirtDropCount: drops } = settings;
  if (!hasRule(settings, "deep soil") || drops === 0) return;
  changeInKernel(
    [rock, surface],
    ([at, top]) => kernels.deepenSoil(at, top, width, height, spacing, drops, LOWEST_ROCK),
  );
}
