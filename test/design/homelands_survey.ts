import { checkFair } from "./homelands.ts";

for (const seed of [2, 3, 4]) {
  Deno.test(`the kingdoms of seed ${seed} have even shares, and all that they need by cart`, () =>
    checkFair(1024, seed));
}
