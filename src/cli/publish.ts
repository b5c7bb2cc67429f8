import { GRID_RULE, publish } from "../api/publish.ts";
import { join } from "../base/deps.ts";
import { counted } from "../base/text.ts";
import { command } from "./command.ts";
import { CPU_FLAGS, folderFlag } from "./shared.ts";
import { table } from "./terminal.ts";

export const publishCommand = command({
  summary: "Make a zoomable web map, a poster and the in-game map of any world",
  operand: "WORLD",
  flags: {
    out: folderFlag("The folder for the site and the pictures", "name a folder for the site"),
    title: { type: "path", isText: true, shown: "TEXT", help: "The heading (default: the map's name)" },
    server: {
      type: "path",
      shown: "DIR",
      help: "A server's world folder, for its deeds and spawn points (default: the world, if it is one)",
    },
    design: { type: "path", shown: "FILE", help: "The design whose labels are shown (default: the world's own)" },
    grid: { ...GRID_RULE, help: "Squares along each side of the grid (default 8)" },
    deeds: { type: "boolean", help: "Show a server's deeds, unless --no-deeds is given" },
    ore: { type: "boolean", help: "Also show the caves and their ore on the site" },
    force: { type: "boolean", help: "Replace an earlier site" },
    ...CPU_FLAGS,
  },
  async run({ operand, flags }, terminal): Promise<void> {
    const { out, ore } = flags;
    const result = await publish(operand!, flags);
    const shown = [counted(result.spawns, "start"), counted(result.labels, "label"), counted(result.deeds, "deed")];
    if (result.works > 0) shown.push(counted(result.works, "public work"));
    terminal.result(result, [
      `Published ${result.title}, ${result.size} × ${result.size}, in ${result.seconds.toFixed(1)} s`,
      ...table([
        ["Site", `${join(out, "index.html")}: open it, or upload the whole folder`],
        ["Poster", join(out, "poster.png")],
        ["In game", `${join(out, "render.png")}, for the servermap mod`],
        ["Shows", `${shown.join(", ")}, and ${ore ? "the ore" : "no ore"}`],
      ]),
    ]);
  },
});
