// The rows of cliffs and beaches. terrain.ts puts each group in its place.
import { step } from "../step.ts";

export const COAST_ROWS = {
  bulk: [],
  shores: [
    step({
      name: "coasts",
      detail: "rough",
      cost: 0,
      reads: ["marks"],
      writes: [],
      settings: [],
      run: () => Promise.resolve({}),
    }),
  ],
} as const;
