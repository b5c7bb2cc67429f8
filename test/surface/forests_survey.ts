import { SETTINGS } from "../../src/settings/table.ts";
import { assert } from "../deps.ts";
import { rendered } from "../worlds.ts";

const CPU = { backend: "cpu" } as const;

Deno.test("every style but classic has forest zones and three spawn points, and needs no warning", async () => {
  for (const style of SETTINGS.style.choices.filter((style) => style !== "classic")) {
    const { playability, messages } = (await rendered({ style, mapSize: 1024, heightSeed: 1 }, CPU)).result;
    assert.ok(playability!.forestZones >= 5, style);
    assert.equal(playability!.spawnPoints.length, 3, style);
    assert.deepEqual(messages.filter(({ kind }) => kind === "warning"), []);
  }
});
