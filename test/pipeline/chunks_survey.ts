import { checkChunks } from "./chunks.ts";

Deno.test("a world of any other shape or climate is the same for any chunk size", (t) => checkChunks(t, (n) => n >= 2));
