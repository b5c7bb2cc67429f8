/// <reference lib="dom" />
// @ts-types="npm:@types/leaflet@1.9.23"
export * as L from "npm:leaflet@1.9.4/dist/leaflet-src.esm.js";
export {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "npm:@preact/signals-core@1.15.0";
