// The studio's page in a real browser.
import { type Browser, loadPlaywright, type Page } from "../deps.ts";

/** Only a broken page waits this long. It is generous for the sake of a busy machine. */
const PATIENCE_MS = 90_000;

/** Flags, so that the 3D view draws with no GPU. */
export const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

export async function launchBrowser(executablePath: string, args: string[]) {
  return (await loadPlaywright()).chromium.launch({ executablePath, args });
}

/** A browser with one window. */
export async function openBrowser(executablePath: string, args: string[] = []) {
  const browser = await launchBrowser(executablePath, args);
  return { ...await openWindow(browser), [Symbol.asyncDispose]: () => browser.close() };
}

/** A blank page of a laptop's size, with a record of what goes wrong on it and of where it sends requests. */
export async function openWindow(browser: Browser) {
  // Nothing pulses while the studio works, which would have every frame drawn again.
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" });
  const page = await context.newPage();
  const errors: string[] = [];
  const origins = new Set<string>();
  context.setDefaultTimeout(PATIENCE_MS);
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  return { page, errors, origins, [Symbol.asyncDispose]: () => context.close() };
}

/** Waits until some element has this text, or until none has. A locator would look only twice a second. */
export async function shows(page: Page, selector: string, text = "", wanted = true) {
  await page.waitForFunction(
    ({ selector, text, wanted }) => {
      const found = [...Reflect.get(globalThis, "document").querySelectorAll(selector)];
      return found.some((element) => element.textContent.includes(text) && element.checkVisibility()) === wanted;
    },
    { selector, text, wanted },
    { polling: 25 },
  );
}

/** Waits until the map is still, and covered with pictures whose address has `part` in it. */
export async function drawn(page: Page, part = "/tiles/") {
  const still = '#map[aria-busy="false"] .leaflet-map-pane:not(.leaflet-zoom-anim, .leaflet-pan-anim)';
  await shows(page, `${still} .leaflet-layer:last-child .leaflet-tile-loaded[src*="${part}"]`);
}

export function press(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true }).click();
}
