// The rows of plateaus, canyons and volcanoes. terrain.ts puts each group in its place.
import { step } from "../step.ts";

export const LANDFORM_ROWS = {
  bulk: [
    step({
      name: "landforms",
      detail: "rough",
      cost: 0,
      reads: ["marks"],
      writes: ["landforms"],
      settings: [],
      run: () => Promise.resolve({ landforms: { courses: [], cover: [] } }),
    }),
  ],
  form: [],
  carving: [],
} as const;
