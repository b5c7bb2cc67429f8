// What a browser could come to fetch from a studio's page.
import { assert } from "../deps.ts";

const LINK = /\b(?:src|href)="([^#"]+)"/g;
/** On demand or not. */
const IMPORT = /\b(?:from|import)\s*\(?\s*"([^"]+\.js)"/g;

/** The text of the page and of all that it leads to, by address. Fails if any is missing, or is elsewhere. */
export async function servedFiles(studio: string) {
  const served = new Map<string, string>();
  const wanted = new Set([studio]);
  for (const url of wanted) {
    assert.ok(url.startsWith(studio), `${url} is not the studio's`);
    const response = await fetch(url);
    const text = await response.text();
    assert.equal(response.status, 200, url);
    const { pathname } = new URL(url);
    served.set(pathname, text);
    for (const [, reference] of text.matchAll(pathname === "/" ? LINK : IMPORT)) {
      wanted.add(new URL(reference, url).href);
    }
  }
  return served;
}
