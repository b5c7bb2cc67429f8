import type { Log } from "../log.ts";
import type { CurrentWorld } from "./current_world.ts";
import type { DraftStore } from "./draft_store.ts";
import type { Editor } from "./editor.ts";
import type { InputPictures } from "./input_pictures.ts";
import type { Modes } from "./modes.ts";
import type { ProjectFiles } from "./project_files.ts";
import type { StudioFolder } from "./studio_folder.ts";
import type { WorldComparison } from "./world_comparison.ts";

/** What the form and the remedies need of the project. */
export interface ProjectParts {
  home: StudioFolder;
  log: Log;
  editor: Editor;
  files: ProjectFiles;
  world: CurrentWorld;
  pictures: InputPictures;
  comparison: WorldComparison;
  modes: Modes;
  drafts: DraftStore;
}
