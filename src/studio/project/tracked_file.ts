import { Buffer, createHash } from "../../base/deps.ts";
import { unlessMissing } from "../../base/errors.ts";
import { stampOf } from "../../base/files.ts";

/** A file as it was when we last read or wrote it. */
export class TrackedFile {
  checksum: string;
  #stamp: string;
  #isChanged = false;

  constructor(readonly name: string, readonly path: string, readonly bytes: Uint8Array = Deno.readFileSync(path)) {
    this.checksum = createHash("sha256").update(bytes).digest("hex");
    this.#stamp = stampOf(path);
  }

  /** By its bytes, since editors and version control often write a file again as it was. */
  get isChanged(): boolean {
    const stamp = stampOf(this.path);
    if (stamp !== this.#stamp) {
      const size = unlessMissing(() => Deno.statSync(this.path))?.size;
      this.#isChanged = size !== this.bytes.length || Buffer.compare(Deno.readFileSync(this.path), this.bytes) !== 0;
      this.#stamp = stamp;
    }
    return this.#isChanged;
  }

  /** Counts it as changed, unless it has this checksum. */
  expect(checksum: string = this.checksum): void {
    this.#isChanged ||= checksum !== this.checksum;
    this.checksum = checksum;
  }
}
