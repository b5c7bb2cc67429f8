import { pathToFileURL } from "node:url";
import { publish } from "../../mod.ts";
import { assert, join, type Page } from "../deps.ts";
import { decodePng } from "../packages.ts";
import { addDatabases, MARKUP, savePlateau, SNOW, writeLabels } from "../publish/worlds.ts";
import { tempFolder } from "../support.ts";
import { browserTest } from "./support.ts";

const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** Whether the screen is white at each distance east of its middle, once the pictures have faded in. */
async function whiteAt(page: Page, distances: number[]) {
  await page.waitForFunction(
    `[...document.querySelectorAll(".leaflet-tile")].every((tile) => tile.style.opacity === "1")`,
  );
  const { width, height, channels, data } = decodePng(await page.screenshot({ scale: "css" }));
  // Below the middle, to miss the pin's tip.
  return distances.map((east) => data[channels * ((height / 2 + 8) * width + width / 2 + east) + 2] > 220);
}

/**
 * Changes the address, and waits until the page has followed it. `goto` would not: it also returns when the page rewrites
 * its own address, as at the end of a slide. `meanwhile` is a script to run before the page hears of the change.
 */
function follow(page: Page, hash: string, meanwhile = "") {
  return page.evaluate(`new Promise((resolve) => {
    addEventListener("hashchange", () => resolve(), { once: true });
    location.hash = "${hash}";
    ${meanwhile}
  })`);
}

/** Waits until the card is all on the screen, with nothing over any of its corners. */
function cardIsWhole(page: Page) {
  return page.waitForFunction(`{
    const card = [...document.querySelectorAll(".leaflet-popup-content-wrapper")].at(-1);
    const { left, top, right, bottom } = card?.getBoundingClientRect() ?? {};
    const corners = [left + 5, right - 5].flatMap((x) => [[x, top + 5], [x, bottom - 5]]);
    location.hash[1] !== "@" && card?.textContent.includes("Copy link") &&
      corners.every(([x, y]) => card.parentElement.contains(document.elementFromPoint(x, y)));
  }`);
}

browserTest("the site works from a file and from a host, on a laptop and on a phone", async (browser) => {
  using temp = tempFolder();
  const world = addDatabases(await savePlateau(temp.file("world"), 1024));
  writeLabels(join(world, "design.json"), { [MARKUP]: [0.5, 0.5] });
  await publish(world, { out: temp.file("site"), title: MARKUP });
  const types: Record<string, string> = { html: "text/html", css: "text/css", js: "text/javascript", png: "image/png" };
  await using host = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const headers = { "content-type": types[url.split(".").at(-1)!] };
    return new Response(Deno.readFileSync(temp.file(new URL(url).pathname)), { headers });
  });
  await using phone = await browser.page.context().browser()!.newPage(PHONE);
  const onDisk = `${pathToFileURL(temp.file("site"))}/`;

  for (const [page, site] of [[browser.page, `http://127.0.0.1:${host.addr.port}/site/`], [phone, onDisk]] as const) {
    const strays: string[] = [];
    page.on("request", (request) => request.url().startsWith(site) || strays.push(request.url()));
    page.on("requestfailed", (request) => /ABORTED/.test(request.failure()!.errorText) || strays.push(request.url()));
    page.on("pageerror", (error) => strays.push(String(error)));
    await page.goto(`${site}index.html`);
    assert.equal(await page.title(), MARKUP);
    assert.equal(await page.locator("h1").textContent(), MARKUP);
    assert.deepEqual(await page.locator("#columns span").allTextContents(), [..."ABCDEFGH"]);
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), page.viewportSize()!.width);

    await follow(page, "#@512,512,0");
    assert.equal(await page.locator(".landmark.label").textContent(), MARKUP);
    assert.equal(await page.evaluate("window.hit"), undefined);

    // At the most zoom, a tile is 32 pixels wide.
    await follow(page, `#@${SNOW.x},${SNOW.y},4`);
    await page.getByRole("button", { name: "Zoom in" }).click();
    await page.waitForURL(/,5$/);
    assert.deepEqual(await whiteAt(page, [-19, -13, 13, 19]), [false, true, true, false]);

    const { width, height } = page.viewportSize()!;
    const spot = [width / 2 + 3 * 32, height / 2 + 2 * 32] as const;
    await (page === phone ? page.touchscreen.tap(...spot) : page.mouse.click(...spot));
    await page.locator(".leaflet-popup").getByText("104, 152 · A2").waitFor();
    if (page !== phone) assert.equal(await page.locator("#readout").textContent(), "104, 152 · A2");
    const link = page.url();
    assert.equal(link, `${site}index.html#104,152,5`);
    await page.goto("about:blank");
    await page.goto(link.replace("104,152", `${SNOW.x + 1},${SNOW.y}`));
    await page.locator(".leaflet-popup").getByText("102, 150 · A2").waitFor();
    assert.deepEqual(await whiteAt(page, [-51, -45, -20, -12]), [false, true, true, false]);

    if (page === phone) await page.locator("summary").tap();
    await page.getByRole("searchbox").fill("mill");
    await page.keyboard.press("Enter");
    await page.locator(".leaflet-popup").getByText("<b>Mill</b>").waitFor();
    assert.match(page.url(), /#15,115,/);

    if (page === phone) await page.locator("summary").tap();
    await page.getByRole("searchbox").fill("nowhere");
    assert.match((await page.locator("#unfound").textContent())!, /^Nothing matches.* H8, .* 1023/);
    await page.getByRole("searchbox").fill("d 5");
    assert.equal(await page.locator("#unfound").textContent(), "");
    await page.keyboard.press("Enter");
    await page.locator(".leaflet-popup").getByText("Square D5").waitFor();
    assert.match(page.url(), /#448,576,/);

    // Closing a card rewrites the address, as the end of a slide does, and must not undo a link that was just followed.
    await follow(page, "#300,400,2", `[...document.querySelectorAll(".leaflet-popup-close-button")].at(-1).click()`);
    assert.equal(await page.evaluate("location.hash"), "#300,400,2");

    // By the edges, and by the panel, which is in the north-east.
    for (const [x, y] of [[4, height - 90], [width / 4, 4], [width - 4, 60]]) {
      await follow(page, "#@512,512,2");
      await page.mouse.click(x, y);
      await cardIsWhole(page);
    }
    assert.deepEqual(strays, []);
  }
  assert.deepEqual(browser.errors, []);
});
