import { STORED_WORLDS } from "./stored.ts";

for (const { name, fn } of STORED_WORLDS.filter(({ surveyed }) => surveyed)) Deno.test(name, fn);
