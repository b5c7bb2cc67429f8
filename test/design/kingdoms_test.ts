import { checkKingdoms, sharedMarkFor } from "../../src/design/kingdoms.ts";
import { type Titled, titleOf } from "../../src/design/marks.ts";
import { KINGDOM_NAMES, SPAWN_KINGDOMS } from "../../src/design/names.ts";
import { assert } from "../deps.ts";

type Kingdom = Titled<"spawn">["kingdom"];

function spawnsFor(...kingdoms: Kingdom[]): Titled<"spawn">[] {
  return kingdoms.map((kingdom, i) => ({ kind: "spawn", points: [[0.5, 0.5]], kingdom, title: titleOf(i, "") }));
}

/** The number of each kingdom's mark, or 0. */
function numbersFor(...kingdoms: Kingdom[]) {
  const marks = spawnsFor(...kingdoms);
  return KINGDOM_NAMES.map((kingdom) => marks.indexOf(sharedMarkFor(kingdom, marks)!) + 1);
}

Deno.test("marks that name no kingdom share, in order, those that no other mark names", () => {
  assert.deepEqual(numbersFor(undefined), [1, 1, 1]);
  assert.deepEqual(numbersFor(undefined, undefined), [1, 2, 1]);
  assert.deepEqual(numbersFor(undefined, undefined, undefined), [1, 2, 3]);
  assert.deepEqual(numbersFor(undefined, undefined, "Jenn-Kellon"), [3, 1, 2]);
  assert.deepEqual(numbersFor("Mol Rehan", "all"), [2, 1, 2]);
  assert.deepEqual(numbersFor("all", undefined), [2, 1, 1]);
  assert.deepEqual(numbersFor("Mol Rehan"), [0, 1, 0]);
});

Deno.test("any three spawn marks each get a kingdom, or are refused by number, and so is a fourth", () => {
  const choices = [undefined, ...SPAWN_KINGDOMS];
  for (const kingdoms of choices.flatMap((a) => choices.flatMap((b) => choices.map((c) => [a, b, c])))) {
    const check = () => checkKingdoms(spawnsFor(...kingdoms));
    const named = kingdoms.filter(Boolean);
    if (new Set(named).size < named.length) assert.throws(check, /mark \d and mark \d are each the spawn of/);
    else assert.deepEqual([check(), numbersFor(...kingdoms).sort()], [undefined, [1, 2, 3]]);
  }
  assert.throws(
    () => checkKingdoms(spawnsFor(...Array(4))),
    /mark 1, mark 2, mark 3 and mark 4 .* only three kingdoms/,
  );
});
