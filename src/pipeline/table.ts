// The table of steps: the whole way from settings to a world, in order. Every kind of run is a choice of these rows.
import { MESH_ROWS } from "./rows/meshes.ts";
import { REPORT_ROWS } from "./rows/reports.ts";
import { TERRAIN_ROWS } from "./rows/terrain.ts";

export const STEPS = [...TERRAIN_ROWS, ...MESH_ROWS, ...REPORT_ROWS] as const;

export type StepName = typeof STEPS[number]["name"];

/** The rows that can apply a mark. */
export type MarkStepName = Extract<typeof STEPS[number], { takesMarks: true }>["name"];
