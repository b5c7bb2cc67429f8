// Any web page can send requests to a loopback port. These checks keep the studio for its own page.
import { InputError } from "../../base/errors.ts";
import { MIB, quote } from "../../base/text.ts";
import { HttpError } from "../errors.ts";

export const MAX_BODY_BYTES = 64 * 1024;
/** For a request that carries marks: the size of the largest design file. */
export const MAX_DESIGN_BYTES = 32 * MIB;

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** The page may load and contact nothing but the studio, and no other page may frame it or embed its pictures. */
export const SECURITY_HEADERS = {
  "content-security-policy":
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

/** The port is not checked, so that the studio works through a tunnel. */
export function refuseOtherSites({ headers, url }: Request): void {
  const host = headers.get("host") ?? "";
  const origin = headers.get("origin"), site = headers.get("sec-fetch-site");
  // Another site can make its own name resolve to this machine, but then that name is the Host.
  if (!LOOPBACK_HOST.test(host)) throw new HttpError(403, `the studio answers to 127.0.0.1, not to ${quote(host)}`);
  const isLinkToPage = headers.get("sec-fetch-mode") === "navigate" && new URL(url).pathname === "/";
  const isOwn = (origin ?? `http://${host}`) === `http://${host}` && [null, "none", "same-origin"].includes(site);
  if (!isOwn && !isLinkToPage) throw new HttpError(403, "the studio answers only its own page");
}

/** A JSON object. Another site's page cannot send that type without a preflight, which is never granted. */
export async function readBody(request: Request, most: number): Promise<Record<string, unknown>> {
  if (request.headers.get("content-type")?.split(";")[0] !== "application/json") {
    throw new HttpError(415, "a request must be application/json");
  }
  const decoder = new TextDecoder();
  let text = "";
  let length = 0;
  // Counted as it arrives, because a request need not declare its length.
  for await (const bytes of request.body?.values({ preventCancel: true }) ?? []) {
    length += bytes.length;
    if (length > most) throw new HttpError(413, `a request may be at most ${most} bytes`);
    text += decoder.decode(bytes, { stream: true });
  }
  try {
    const body = JSON.parse(text);
    if (body?.constructor === Object) return body;
  } catch {
    // Refused below, like any other that is not an object.
  }
  throw new InputError("a request must be a JSON object");
}
