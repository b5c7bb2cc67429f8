// The studio's page in a real browser.
import { loadPlaywright, type Page } from "../deps.ts";

/** Only a broken page waits this long. It is generous for the sake of a busy machine. */
const PATIENCE_MS = 90_000;

/** For `openBrowser`, so that the 3D view draws with no GPU. */
export const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

/** A blank page of a laptop's size, with a record of what goes wrong on it and of where it sends requests. */
export async function openBrowser(executablePath: string, args: string[] = []) {
  const browser = await (await loadPlaywright()).chromium.launch({ executablePath, args });
  // Nothing pulses while the studio works, which would have every frame drawn in software.
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" });
  const page = await context.newPage();
  const errors: string[] = [];
  const origins = new Set<string>();
  context.setDefaultTimeout(PATIENCE_MS);
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  return { page, errors, origins, [Symbol.asyncDispose]: () => browser.close() };
}

/** Waits until the map is still, and covered with pictures whose address has `part` in it. */
export async function drawn(page: Page, part = "/tiles/") {
  const still = '#map[aria-busy="false"] .leaflet-map-pane:not(.leaflet-zoom-anim, .leaflet-pan-anim)';
  await page.locator(`${still} .leaflet-layer:last-child .leaflet-tile-loaded[src*="${part}"]`).first().waitFor();
}

export function press(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true }).click();
}
