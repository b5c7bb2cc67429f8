// What a call takes besides its input, and what it tells its caller on the way.
export { type Message, RUN_OPTIONS, type RunOptions } from "../compute/options.ts";
export type { Progress } from "../compute/progress.ts";
export { PICTURE_NAMES, type PictureName } from "../pictures/table.ts";
