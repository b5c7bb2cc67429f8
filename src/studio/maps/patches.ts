export type { Palette } from "../../api/scene_reader.ts";
