// Drawing a design in the studio.
import type { Field } from "../../src/design/descriptor.ts";
import { fieldsOf, LIMITS, type Mark, MARK_KINDS } from "../../src/design/marks.ts";
import { problemsInDesign } from "../../src/design/schema.ts";
import { initialOf, mannersOf } from "../../src/studio/page/drawing/fields.ts";
import { flawIn, LEAST_WIDTH, shifted, simplified, tidied } from "../../src/studio/page/drawing/geometry.ts";
import { assert, fc } from "../deps.ts";
import { meshSums } from "../folder/worlds.ts";
import { cli, programTest, tempFolder } from "../support.ts";
import { drawn, openBrowser, press } from "./browser.ts";
import { clickAt, dragThrough, drawIsland, expectMarks, pickTool, setFields } from "./gestures.ts";
import { HTML_NAME, studioIn } from "./support.ts";

const problemsIn = (mark: unknown) => problemsInDesign({ format: 1, marks: [mark] });

function extremesOf(field: Field): unknown[] {
  if ("max" in field) return ["min" in field ? field.min : LEAST_WIDTH, field.max];
  if ("choices" in field) return field.type === "choice" ? [...field.choices] : [field.choices];
  return [field.type === "boolean" ? true : "x".repeat(LIMITS.name)];
}

Deno.test("every tool starts with a valid mark, and offers only valid values", () => {
  for (const kind of MARK_KINDS) {
    const [manner] = mannersOf(kind);
    const points = { point: [[0, 0]], brush: [[0, 0]], line: [[0, 0], [1, 0]], outline: [[0, 0], [1, 0], [1, 1]] };
    const mark = { kind, ...initialOf(kind), points: points[manner] };
    assert.deepEqual(problemsIn(mark), [], kind);
    for (const [key, field] of Object.entries(fieldsOf(kind))) {
      const values = [...extremesOf(field), ...field.otherwise ? [undefined] : []];
      assert.deepEqual(values.flatMap((value) => problemsIn({ ...mark, [key]: value })), []);
    }
  }
});

Deno.test("the page refuses just the shapes that a design does", () => {
  const coordinate = fc.constantFrom(-0.2, 0, 0.123456, 0.5, 1.3);
  const paths = fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 4 });
  fc.assert(fc.property(fc.constantFrom("land", "river", "road"), paths, (kind, path) => {
    const mark = { kind, points: tidied(path) } as Mark;
    assert.equal(flawIn(mark) === undefined, problemsIn(mark).length === 0);
  }));
});

Deno.test("a stroke keeps its corners and loses its tremor, and keeps its shape when pushed against the edge", () => {
  assert.deepEqual(simplified([[0, 0], [0.2, 0.001], [0.5, 0], [0.499, 0.3], [0.5, 0.5]], 0.002), [[0, 0], [0.5, 0], [
    0.5,
    0.5,
  ]]);
  assert.deepEqual(shifted([[0.1, 0.2], [0.7, 0.4]], [0, 0], [0.9, 0.1]), [[0.4, 0.3], [1, 0.5]]);
});

programTest(
  "a user draws an island with the mouse, changes their mind, saves and renders",
  "chromium",
  async (chromium) => {
    using temp = tempFolder();
    await using first = new AsyncDisposableStack();
    const studio = first.use(await studioIn(temp.path));
    await using browser = await openBrowser(chromium);
    const { page } = browser;
    await studio.call("edit", { values: { style: "continents", mapSize: "256", heightSeed: "1" } });
    await page.goto(studio.url);
    await drawn(page);

    const island = await drawIsland(page);
    const [sea, land, range, desert, spawn] = island;
    const coordinates = (await expectMarks(studio, island)).flatMap(({ points }) => points.flat());
    assert.deepEqual(coordinates, coordinates.map((at) => Number(at.toFixed(4))));
    await page.keyboard.press("Control+y");
    await expectMarks(studio, [...island, { kind: "sea", points: [[0.5, 0.2], [0.5, 0.8]], width: 0.1 }]);
    await press(page, "Undo");

    await pickTool(page, "River");
    await clickAt(page, [0.5, 0.5], [0.5, 0.5]);
    await page.getByText("A river needs two points or more.").waitFor();

    await page.keyboard.press("Escape");
    await clickAt(page, [0.65, 0.6]);
    await dragThrough(page, [0.65, 0.6], [0.6, 0.5]);
    await setFields(page, "#marks", { name: HTML_NAME, biome: "marsh", width: 900 });
    await press(page, "Move down");
    await page.locator("#marks").getByRole("option", { name: HTML_NAME }).waitFor();
    const marsh = { ...desert, name: HTML_NAME, biome: "marsh", points: [[0.57, 0.5]] } as Mark;
    await expectMarks(studio, [sea, land, marsh, range, spawn]);
    await page.keyboard.press("Delete");
    await expectMarks(studio, [sea, land, range, spawn]);

    // With Space held, a tool pans and draws nothing.
    await pickTool(page, "Land");
    await page.locator("#map").hover();
    await page.keyboard.down("Space");
    await dragThrough(page, [0.5, 0.5], [0.55, 0.5]);
    await page.keyboard.up("Space");
    await page.keyboard.press("Control+z");
    await expectMarks(studio, [sea, land, marsh, range, spawn]);
    assert.deepEqual(browser.errors, []);

    // What is saved outlasts a restart, and is the same world in the studio and on the command line.
    await press(page, "Save");
    await page.locator("dialog input").press("Enter");
    await page.locator("#log", { hasText: "Saved" }).waitFor({ state: "attached" });
    await page.goto("about:blank");
    await first.disposeAsync();
    await using again = await studioIn(temp.path);
    await page.goto(again.url);
    await expectMarks(again, [sea, land, marsh, range, spawn]);
    await press(page, "Render Map");
    await page.locator("#outcome", { hasText: "Rendered" }).waitFor();
    assert.equal((await cli(["render", "--out", "by-command", "--backend", "cpu"], temp.path)).code, 0);
    assert.deepEqual(meshSums(temp.file("by-command")), meshSums(temp.file("maps", "1")));
  },
);
