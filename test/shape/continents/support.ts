import type { SettingValues } from "../../../mod.ts";
import { resolveSettings } from "../../../src/settings/resolve.ts";
import { Layout } from "../../../src/shape/continents/layout.ts";

export const SIDE = 1024;
export const seeds = (count: number) => Array.from({ length: count }, (_, i) => i + 1);
export const continents = (heightSeed: number, more: SettingValues = {}): SettingValues => (
  { shape: "continents", mapSize: SIDE, landShare: 30, heightSeed, ...more }
);
export const layoutOf = (settings: SettingValues) => new Layout(resolveSettings(settings).settings);
