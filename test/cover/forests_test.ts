import { tileName } from "../../mod.ts";
import { IS_PLANT } from "../../src/wurm/tiles.ts";
import { assert } from "../deps.ts";
import { makePng } from "../png/make_png.ts";
import { tempFolder } from "../support.ts";
import { assertNear, tally } from "../terrain/support.ts";
import { grassOf, ground } from "./forests.ts";

Deno.test("trees gather into woods of several species, with open meadow between", async () => {
  const grow = await ground({ style: "continents" });
  const grass = grassOf(await grow({ forestCover: 0 }));
  const { types } = await grow({ forestCover: 30 });
  const squares = [...Map.groupBy(grass, (i) => (i >> 14 << 6) + (i % 1024 >> 4)).values()].filter(({ length }) =>
    length > 200
  );
  const shares = squares.map((tiles) => tiles.filter((i) => IS_PLANT[types[i]]).length / tiles.length);
  assert.ok(shares.filter((share) => share > 0.55).length > 0.15 * shares.length);
  assert.ok(shares.filter((share) => share < 0.05).length > 0.25 * shares.length);
  const species = tally(grass.filter((i) => IS_PLANT[types[i]]).map((i) => tileName(types[i])));
  assert.ok([...species.values()].filter((count) => count > 1000).length >= 6);
});

Deno.test("painted ground gets no forest, with a climate or without, and the rest still gets its share", async () => {
  using temp = tempFolder();
  const biomemap = temp.file("paint.png");
  const isPainted = (i: number) => i % 512 < 250;
  Deno.writeFileSync(
    biomemap,
    makePng(512, { colour: "rgba", depth: 8 }, (x) => [0x66, 0xff, 0x66, isPainted(x) ? 255 : 0]),
  );
  const grow = await ground({ style: "continents", mapSize: 512, biomemap });
  for (const [climate, fullPaint] of [["none", false], ["temperate", false], ["temperate", true]] as const) {
    const grass = grassOf(await grow({ climate, fullPaint, forestCover: 0 }));
    const { types } = await grow({ climate, fullPaint, forestCover: 50 });
    const wild = grass.filter((i) => !isPainted(i));
    assert.ok(grass.filter(isPainted).length > 2500 && !grass.some((i) => isPainted(i) && IS_PLANT[types[i]]));
    assertNear(100 * wild.filter((i) => IS_PLANT[types[i]]).length / wild.length, 50, 3);
  }
});
