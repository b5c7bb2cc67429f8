// What every call takes, whatever it makes, and what it tells its caller on the way.
export { type Message, RUN_OPTIONS, type RunOptions } from "../compute/options.ts";
export type { Progress } from "../compute/progress.ts";
