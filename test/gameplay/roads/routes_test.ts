import { buildOf, followingSpawns, routesBetween, routesOf } from "../../../src/gameplay/roads/routes.ts";
import { GROUND } from "../../../src/wurm/tiles.ts";
import { assert } from "../../deps.ts";

Deno.test("routesOf() gives road marks in tiles, of cobblestone unless they say otherwise", () => {
  const routes = routesOf(
    [
      { kind: "road", title: "mark 1", points: [[0, 0.5], [0.25, 1]] },
      { kind: "road", title: "mark 2", points: [[0, 0], [1, 1]], type: "gravel" },
    ],
    1024,
    true,
  );
  assert.deepEqual(routes[0].points, [{ x: 0, y: 512 }, { x: 256, y: 1024 }]);
  assert.deepEqual(routes.map(({ type }) => type), [GROUND.cobblestone, GROUND.gravel]);
});

Deno.test("routesBetween() joins distinct spawns by the shortest links", () => {
  const titles = (...xs: number[]) =>
    routesBetween(xs.map((x, k) => ({ x, y: 9, kingdom: "ABC"[k] })), buildOf(true)).map(({ title }) => title);
  assert.deepEqual(titles(0, 900, 400), ["the route from A to C", "the route from C to B"]);
  assert.deepEqual(titles(0, 900, 900), ["the route from A to B"]);
  assert.deepEqual(titles(5, 5, 5), []);
  assert.deepEqual(titles(), []);
});

Deno.test("a mark that states its lanes or crossing winds and fords in any world", () => {
  assert.deepEqual(buildOf(false), { lanes: 2, crossing: "none", winds: false });
  assert.deepEqual(buildOf(false, { lanes: 3 }), { lanes: 3, crossing: "ford", winds: true });
  assert.deepEqual(buildOf(false, { crossing: "none" }), { lanes: 2, crossing: "none", winds: true });
});

Deno.test("a winding road that is drawn to a spawn mark goes to where the spawn was placed", () => {
  const marked = [{ x: 102, y: 100 }], spawns = [{ x: 900, y: 900 }, { x: 130, y: 90 }];
  const pointsIf = (winds: boolean) => {
    const routes = routesOf([{ kind: "road", title: "mark 1", points: [[0.1, 0.1], [0.5, 0.5]] }], 1000, winds);
    return followingSpawns(routes, marked, spawns)[0].points;
  };
  assert.deepEqual(pointsIf(true), [{ x: 130, y: 90 }, { x: 500, y: 500 }]);
  assert.deepEqual(pointsIf(false), [{ x: 100, y: 100 }, { x: 500, y: 500 }]);
});
