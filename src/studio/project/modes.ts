// The project's two modes, Make and Revise. Each has its own settings, marks and files, which last while the other is in use.
import type { Bookmark, Form } from "../protocol.ts";
import type { ProjectFiles } from "./project_files.ts";
import type { Revision } from "./revision.ts";

export class Modes {
  revision?: Revision;
  isRevising = false;

  constructor(readonly making: ProjectFiles, private readonly newRevision: (world: string) => Revision) {}

  /** The revision, while that is what the user is working on. */
  get revising(): Revision | undefined {
    return this.isRevising ? this.revision : undefined;
  }

  /** Those of the mode that the user is in. */
  get files(): ProjectFiles {
    return this.revising?.files ?? this.making;
  }

  get unsavedIn(): Form["unsavedIn"] {
    return { making: this.making.unsaved, revision: this.revision?.files.unsaved ?? false };
  }

  get hasUnsavedWork(): boolean {
    return Object.values(this.unsavedIn).includes(true);
  }

  bookmark<Part>(describe: (files: ProjectFiles) => Part): Bookmark<Part> {
    return {
      seed: String(this.making.editor.clockSeed),
      isRevising: this.isRevising,
      making: describe(this.making),
      revision: this.revision && describe(this.revision.files),
    };
  }

  /** Turns to an empty list of changes to a world. */
  async beginRevision(world: string): Promise<Revision> {
    await this.endRevision();
    this.isRevising = true;
    return this.revision = this.newRevision(world);
  }

  async endRevision(): Promise<void> {
    await this.revision?.[Symbol.asyncDispose]();
    this.revision?.forgetAccount();
    this.revision = undefined;
    this.isRevising = false;
  }
}
