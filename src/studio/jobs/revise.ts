// A revision's two jobs. A preview makes the whole of it in a folder that goes afterwards, so its counts are exact.
import type { ReviseOptions } from "../../api/revise.ts";
import { LibraryThread } from "../../api/threads.ts";
import { basename } from "../../base/deps.ts";
import { createFile } from "../../base/drafts.ts";
import { discard } from "../../base/temporary.ts";
import { counted, list } from "../../base/text.ts";
import { designOf } from "../../design/units.ts";
import type { SettingValues } from "../../settings/table.ts";
import { HttpError, withoutFlags } from "../errors.ts";
import { designBytes, freePath } from "../project/design_files.ts";
import type { Edits } from "../project/draft.ts";
import type { Outcome, Revision } from "../project/revision.ts";
import type { Mark } from "../protocol.ts";
import { type Remark, remarksOn } from "../remarks.ts";
import type { JobContext } from "./context.ts";
import type { Work } from "./runner.ts";

/** Where a revised world keeps the marks that made it. Not design.json, which a render would take for its own. */
const REVISION_FILE = "revision.json";

const CHANGED = { heights: "the height", ground: "the ground", ore: "the ore", tunnels: "the tunnels" };

/** What a job was asked, as of its start. */
interface Asked extends Edits {
  from: string;
  input: SettingValues;
}

interface Done {
  account: Outcome;
  remarks: Remark[];
}

export function preview({ project, options, reveal }: JobContext, revision: Revision): Work {
  const { home, maps } = project;
  const asked = askedOf(project, revision);
  const open = project.world.open!;
  return {
    title: `Previewing the changes to ${revision.world}.`,
    async run(hooks): Promise<string> {
      using stack = new DisposableStack();
      using thread = new LibraryThread();
      const out = stack.adopt(home.scratchFile(), discard);
      const { account, remarks } = await reviseInto(thread, asked, out, {
        ...options,
        ...hooks,
        pictures: [],
      });
      const { scene } = await thread.call("openScene", out, {});
      if (project.revising !== revision || project.world.open !== open) return "The preview is of another world now.";

      revision.forgetAccount();
      revision.setAccount(account, asked);
      revision.resurvey();
      project.remarks = remarks;
      // The copy does not say what its settings are, and must look like the world.
      const { waterHeight, contourInterval, caveat } = open.scene;
      maps.put("after", `${revision.world}, as it would be`, { ...scene, waterHeight, contourInterval, caveat }, out);
      stack.move();
      reveal(account.isIdle ? "world" : "after");
      project.announce();
      if (account.isIdle) return "These changes would change nothing, so there is nothing to write.";
      return `It would change ${inWords(account)}. Nothing is written yet.`;
    },
  };
}

export function revise({ project, options }: JobContext, revision: Revision): Work {
  if (!revision.isPreviewed) throw new HttpError(409, "Preview the changes first.");
  const { home, maps } = project;
  const { world } = revision;
  const copy = revision.into!;
  const asked = askedOf(project, revision);
  const before = project.world.open!.scene;
  const out = home.path(copy);
  return {
    title: `Revising ${world} into ${copy}.`,
    async run(hooks): Promise<string> {
      using thread = new LibraryThread();
      const { account, remarks } = await reviseInto(thread, asked, out, { ...options, ...hooks });
      const kept = freePath(out, REVISION_FILE);
      await createFile(kept, (put) => put(designBytes(designOf(asked.marks, asked.designSize))));

      const next = await project.revised(revision, copy, asked);
      if (next) {
        next.setAccount(account);
        maps.put("before", world, before);
        project.remarks = remarks;
        project.announce();
      }
      return `Wrote ${copy}, which changes ${inWords(account)}. The marks are kept there as ${basename(kept)}.`;
    },
  };
}

function askedOf({ home }: JobContext["project"], revision: Revision): Asked {
  const { values, marks, designSize } = revision.editor;
  return { values, marks, designSize, from: home.worldPath(revision.world), input: revision.input() };
}

async function reviseInto(thread: LibraryThread, asked: Asked, out: string, options: ReviseOptions): Promise<Done> {
  const { changed, spared, works, messages } = await thread.call("revise", asked.from, out, asked.input, options);
  // Not to be stopped, since the folder is there by now.
  const overlay = await thread.call("changesOverlay", asked.from, out, {});
  const isLabel = ({ kind }: Mark): boolean => kind === "label";
  const isIdle = Object.values(changed).every((tiles) => tiles === 0) && works.length === 0 &&
    !asked.marks.some(isLabel);
  const warnings = messages.filter(({ kind }) => kind === "warning").map(({ text }) => withoutFlags(text));
  return { account: { changed, spared, isIdle, warnings, overlay }, remarks: remarksOn(asked.marks, messages) };
}

/** "the height of 1,200 tiles and the ground of 40 tiles" */
function inWords({ changed }: Outcome): string {
  const names = (Object.keys(CHANGED) as (keyof typeof CHANGED)[]).filter((name) => changed[name] > 0);
  const parts = names.map((name) => `${CHANGED[name]} of ${counted(changed[name], "tile")}`);
  return parts.length > 0 ? list(parts, "and") : "no tile";
}
