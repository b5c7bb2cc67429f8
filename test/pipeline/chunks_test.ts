import { checkChunks } from "./chunks.ts";

Deno.test("a world is the same for any chunk size and thread count", (t) => checkChunks(t, (n) => n < 2));
