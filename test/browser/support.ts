// One browser for all the tests that need one.
import type { Values } from "../../src/studio/protocol.ts";
import type { Browser, Page } from "../deps.ts";
import { launchBrowser, openWindow, press, shows, SOFTWARE_WEBGL } from "../studio/browser.ts";
import { programTest } from "../support.ts";

/** The address bar's menus are pages of their own, which cost a second for each window. */
const MENUS = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"];
/** Our list replaces Playwright's, which has these. They would contact other hosts, or hold back input. */
const USUALLY_OFF = [
  "AimEnabled",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

// Only the 3D view is drawn by way of WebGL, which is slow with no GPU.
const FLAGS = [...SOFTWARE_WEBGL, "--disable-gpu-compositing", `--disable-features=${[...MENUS, ...USUALLY_OFF]}`];

let browser: Browser | undefined;
Deno.test.afterAll(() => browser?.close());

/** A test that has a window of its own. */
export function browserTest(name: string, fn: (window: Awaited<ReturnType<typeof openWindow>>) => Promise<void>) {
  programTest(name, ["chromium-headless-shell", "chromium"], async (path) => {
    await using window = await openWindow(browser ??= await launchBrowser(path, FLAGS));
    await fn(window);
  });
}

/** Spares a test the sketches that follow its edits, and counts them. */
export async function skipSketches(page: Page) {
  const skipped = { count: 0 };
  await page.route("**/api/sketch", (route) => {
    skipped.count++;
    return route.fulfill({ contentType: "application/json", body: "null" });
  });
  return skipped;
}

export const lacks = (page: Page, selector: string, text: string) => shows(page, selector, text, false);

/** Types into a setting's field, even one that is folded away. */
export const set = (page: Page, name: string, text: string) =>
  page.locator(`#setting-${name}`).evaluate((field, text) => {
    Object.assign(field, { value: text }).dispatchEvent(new Event("input"));
  }, text);

/** Waits until a tab's fields have these values, and its list has so many marks. */
export async function holds(page: Page, values: Values, marks: number) {
  await page.waitForFunction(({ values, marks }) => {
    const document = Reflect.get(globalThis, "document");
    const fields = Object.entries(values).map(([name, text]) =>
      document.getElementById(`setting-${name}`)?.value === text
    );
    return fields.every(Boolean) && document.querySelectorAll(".mark-list [role=option]").length === marks;
  }, { values, marks });
}

export async function save(page: Page) {
  await press(page, "Save");
  await page.locator("dialog input").press("Enter");
}
