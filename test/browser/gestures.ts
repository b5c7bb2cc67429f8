// Drawing on the studio's map as a user does. Points are a design's: east and south, from 0 to 1.
import { DESCRIPTORS } from "../../src/design/kinds.ts";
import { type DesignPoint, isPolygon, type Mark } from "../../src/design/marks.ts";
import { offered } from "../../src/studio/page/drawing/fields.ts";
import { rounded } from "../../src/studio/page/drawing/geometry.ts";
import { assert, type Page } from "../deps.ts";
import type { Client } from "../studio/support.ts";

/** A pixel and a half of a map that fits the screen. */
const TOLERANCE = 0.004;

interface Picture {
  getBoundingClientRect(): { left: number; top: number; right: number };
}

/** From a design's points to the screen's, going by where the pictures are. The whole map must be in sight. */
export async function screenOf(page: Page) {
  const pictures = page.locator("#map .leaflet-layer:last-child .leaflet-tile");
  let edges: number[][] = [];
  // A new sketch may have no pictures for a moment, or take the old one's away while they are being measured.
  while (edges.length === 0 || edges.some(([left, , right]) => left === right)) {
    await pictures.first().waitFor({ state: "attached" });
    edges = await pictures.evaluateAll((all: Picture[]) =>
      all.map((one) => one.getBoundingClientRect()).map(({ left, top, right }) => [left, top, right])
    );
  }
  const [left, top] = [0, 1].map((k) => Math.min(...edges.map((edge) => edge[k])));
  const side = Math.max(...edges.map(([, , right]) => right)) - left;
  return ([x, y]: DesignPoint): [number, number] => [left + x * side, top + y * side];
}

/** Presses a button of the bar, unless it is down already. */
export async function pickTool(page: Page, name: string) {
  const button = page.locator(`#tools button:is([aria-label="${name}"], :text-is("${name}"))`);
  if (await button.getAttribute("aria-pressed") !== "true") await button.click();
}

/** Sets fields by their keys: the tool's in "#tools", or the selected mark's in "#marks". Widths are percentages. */
export async function setFields(page: Page, within: "#tools" | "#marks", fields: Record<string, string | number>) {
  for (const [key, value] of Object.entries(fields)) {
    const control = page.locator(`${within} [name="${key}"]`);
    if (await page.locator(`${within} select[name="${key}"]`).count() > 0) await control.selectOption(String(value));
    else await control.fill(String(value)).then(() => control.blur());
  }
}

/** Sets one of the tool's fields from its menu. */
export async function chooseField(page: Page, key: string, value: string) {
  const menu = page.locator(`#tools :is(select[name="${key}"], [name="${key}"] + select)`);
  if (await menu.inputValue() !== value) await menu.selectOption(value);
}

/** Draws a mark with the mouse alone. The tool's other fields go back to their defaults. */
export async function drawMark(page: Page, mark: Mark) {
  const { label, geometry, fields } = DESCRIPTORS[mark.kind];
  const isDisc = geometry === "area" && mark.points.length === 1;
  await pickTool(page, label);
  if (geometry === "area") await pickTool(page, isPolygon(mark) ? "Outline" : isDisc ? "Brush" : "Line");
  for (const [key, field] of offered(fields, isPolygon(mark))) {
    const value = Reflect.get(mark, key);
    const isShare = field.type === "width" || field.type === "share";
    const unset = field.type === "choice" ? field.otherwise! : "";
    await chooseField(page, key, value === undefined ? unset : String(isShare ? rounded(100 * value) : value));
  }
  // A second click on the last point ends it.
  await clickAt(page, ...mark.points, ...mark.points.slice(1).slice(-1));
}

export async function dragThrough(page: Page, first: DesignPoint, ...rest: DesignPoint[]) {
  const at = await screenOf(page);
  await page.mouse.move(...at(first));
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...at(point), { steps: 2 });
  await page.mouse.up();
}

export async function clickAt(page: Page, ...points: DesignPoint[]) {
  const at = await screenOf(page);
  for (const point of points) await page.mouse.click(...at(point));
}

/** Fails unless the server's marks come to be these, as nearly as a mouse can point. Gives them exactly. */
export async function expectMarks(studio: Client, expected: readonly Mark[]) {
  const snapped = (mark: Mark, i: number) => ({
    ...mark,
    points: mark.points.map((point, k) => {
      const wanted = expected[i]?.points[k];
      return wanted && point.every((at, axis) => Math.abs(at - wanted[axis]) <= TOLERANCE) ? wanted : point;
    }),
  });
  for (let tries = 2000;; tries--) {
    const { marks } = await studio.call("design", {});
    try {
      assert.deepEqual(marks.map(snapped), expected);
      return marks;
    } catch (error) {
      if (tries === 0) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** Draws land, a range and a desert on an empty sea, drags a spawn, and undoes a stroke. Gives what should result. */
export async function drawIsland(page: Page): Promise<Mark[]> {
  const coast: DesignPoint[] = [[0.2, 0.25], [0.8, 0.2], [0.75, 0.8], [0.25, 0.75]];
  const range: DesignPoint[] = [[0.3, 0.35], [0.5, 0.3], [0.7, 0.38]];
  await pickTool(page, "Start from all sea");
  await pickTool(page, "Land");
  await pickTool(page, "Outline");
  await dragThrough(page, coast[0], ...coast.slice(1));
  await pickTool(page, "Mountains");
  await pickTool(page, "Brush");
  await setFields(page, "#tools", { width: 12 });
  await dragThrough(page, range[0], ...range.slice(1));
  await pickTool(page, "Biome");
  await clickAt(page, [0.62, 0.6]);
  await pickTool(page, "Spawn");
  await clickAt(page, [0.5, 0.5]);
  await page.keyboard.press("Escape");
  await dragThrough(page, [0.5, 0.5], [0.4, 0.65]);
  await pickTool(page, "Sea");
  await dragThrough(page, [0.5, 0.2], [0.5, 0.8]);
  await page.keyboard.press("Control+z");
  return [
    { kind: "sea", points: [[0, 0], [1, 0], [1, 1], [0, 1]] },
    { kind: "land", points: coast },
    { kind: "mountains", points: range, width: 0.12 },
    { kind: "biome", biome: "desert", points: [[0.62, 0.6]], width: 0.12 },
    { kind: "spawn", points: [[0.4, 0.65]] },
  ];
}
