import type { SettingValues } from "../../mod.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { BiomeRules } from "../../src/cover/classic/biome_rules.ts";
import type { Site } from "../../src/cover/classic/site.ts";

export const rulesFor = (settings: SettingValues = {}) =>
  new BiomeRules(resolveSettings({ biomeSeed: 7, ...settings }).settings, 1024);

/** Level ground at the middle of the map, to which no rule applies at the default settings. */
export const siteWith = (changes: Partial<Site> = {}): Site => ({
  x: 512,
  y: 512,
  surface: 100,
  slope: 0,
  highestCorner: changes.surface ?? 100,
  climate: 0,
  environment: 0.02,
  damp: 0,
  ...changes,
});

export const TRIALS = 128 * 128;

/** What `rule` gives on TRIALS tiles that differ only in their place. */
export const onManyTiles = <T>(changes: Partial<Site>, rule: (site: Site) => T) =>
  Array.from({ length: TRIALS }, (_, i) => rule(siteWith({ ...changes, x: i % 128, y: i >> 7 })));
