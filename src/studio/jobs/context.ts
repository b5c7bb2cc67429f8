import type { RunOptions } from "../../api/running.ts";
import type { Project } from "../project/project.ts";
import type { MapKind } from "../protocol.ts";
import type { JobRunner } from "./runner.ts";

/** What the jobs need of the studio. */
export interface JobContext {
  project: Project;
  runner: JobRunner;
  options: RunOptions;
  /** Puts a finished map on the screen. */
  reveal(kind: MapKind): void;
}
