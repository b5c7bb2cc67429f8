// From a request to its response: an action, a file of the page, a part of a map, or the stream of status.
import { InputError } from "../../base/errors.ts";
import { HttpError, problemsForPage } from "../errors.ts";
import type { ViewName } from "../protocol.ts";
import { isAction, perform } from "./actions.ts";
import { ASSETS } from "./assets.ts";
import { MAX_BODY_BYTES, MAX_DESIGN_BYTES, readBody, refuseOtherSites, SECURITY_HEADERS } from "./guard.ts";
import type { StudioState } from "./state.ts";

const TILE = /^\/tiles\/([\w-]+)\/(\w+)\/(\d{1,5})\/(\d{1,5})\/(\d{1,5})$/;
/** /ground/MAP/SIDE/COLUMN/ROW, with the side in tiles. */
const PATCH = /^\/ground\/([\w-]+)\/(\d{1,5})\/(\d{1,5})\/(\d{1,5})$/;
const OVERLAY = /^\/overlays\/([\w-]+)\/(\d{1,5})$/;
/** How often the status is looked at for changes. A render's progress changes far more often than is worth sending. */
const STATUS_MS = 50;
/** How soon a page that has lost the studio tries again. A browser would wait several seconds. */
const RETRY_MS = 500;

export async function answer(state: StudioState, request: Request): Promise<Response> {
  let response: Response;
  try {
    refuseOtherSites(request);
    response = await route(state, request);
  } catch (error) {
    const status = error instanceof HttpError ? error.status : error instanceof InputError ? 400 : 500;
    response = Response.json({ problems: problemsForPage(error) }, { status });
  }
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.headers.set(name, value);
  return response;
}

async function route(state: StudioState, request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  const action = pathname.replace(/^\/api\//, "");
  if (request.method === "POST" && isAction(action)) {
    const input = await readBody(request, action === "draw" || action === "redraw" ? MAX_DESIGN_BYTES : MAX_BODY_BYTES);
    return Response.json(await perform(state, action, input) ?? null);
  }
  if (request.method === "GET") {
    const asset = ASSETS.get(pathname);
    const tile = TILE.exec(pathname), patch = PATCH.exec(pathname), overlay = OVERLAY.exec(pathname);
    if (asset) return respond(asset.text, `${asset.type}; charset=utf-8`);
    if (pathname === "/events") return respond(statusEvents(state), "text/event-stream");
    if (overlay) return mapPart(state.maps.overlay(overlay[1], Number(overlay[2])), "image/png");
    if (tile) {
      const [, map, view, stride, x, y] = tile;
      const png = await state.maps.tile(map, view as ViewName, Number(stride), { x: Number(x), y: Number(y) });
      return mapPart(png, "image/png");
    }
    if (patch) {
      const [, map, side, x, y] = patch;
      const words = await state.maps.patch(map, Number(side), { x: Number(x), y: Number(y) });
      return mapPart(words, "application/octet-stream");
    }
  }
  throw new HttpError(404, "the studio has nothing at this address");
}

function respond(body: BodyInit, type: string, caching = "no-store"): Response {
  return new Response(body, { headers: { "content-type": type, "cache-control": caching } });
}

/** A browser may keep it only for a minute, because a server may be changing the world. */
function mapPart(bytes: BodyInit | null, type: string): Response {
  return bytes ? respond(bytes, type, "private, max-age=60") : new Response(null, { status: 204 });
}

function statusEvents(state: StudioState): ReadableStream<Uint8Array> {
  let timer: ReturnType<typeof setInterval>;
  let sent = "";
  return new ReadableStream({
    start(stream): void {
      const send = (): void => {
        const status = JSON.stringify(state.status);
        // A page that has fallen behind needs only the latest.
        if (status === sent || stream.desiredSize! <= 0) return;
        stream.enqueue(new TextEncoder().encode(`retry: ${RETRY_MS}\ndata: ${sent = status}\n\n`));
      };
      send();
      timer = setInterval(send, STATUS_MS);
    },
    cancel: () => clearInterval(timer),
  });
}
