// From a request to the workbench, and back.
import { InputError, problemsOf } from "../base/errors.ts";
import { ASSETS } from "./assets.ts";
import { FIELDS } from "./editor.ts";
import { groundAt } from "./ground.ts";
import { checked, HttpError, readBody, refuseStrangers, SECURITY_HEADERS } from "./guard.ts";
import type { Actions, Input, Output, ViewName } from "./protocol.ts";
import type { Workbench } from "./workbench.ts";

type Handlers = { [Name in keyof Actions]: (input: Input<Name>) => Output<Name> | Promise<Output<Name>> };

const PATH = { type: "path" } as const;
const SWITCH = { type: "boolean" } as const;
const TILE = /^\/tiles\/([\w-]+)\/(\w+)\/(\d{1,5})\/(\d{1,5})\/(\d{1,5})$/;
/** How often the status is looked at for changes. A render's progress changes far more often than is worth sending. */
const STATUS_MS = 50;

function handlersOf(workbench: Workbench): Handlers {
  const { home, editor, atlas, jobs } = workbench;
  return {
    start: () => ({ folder: home.titleOf("."), fields: FIELDS, form: editor.form, marks: editor.marks }),
    list: () => ({ worlds: home.worlds(), settingsFiles: home.settingsFiles() }),
    edit: ({ values }) => editor.edit(values),
    draw: ({ marks }) => editor.draw(marks),
    load: ({ file }) => editor.load(checked("file", file, PATH)),
    save: ({ values, file, replace }) =>
      editor.save(values, checked("file", file, PATH), checked("replace", replace, SWITCH)),
    sketch: ({ values }) => workbench.sketcher.sketch(editor.commission(values)),
    gallery: ({ values }) => workbench.sketcher.gallery(editor.commission(values)),
    run: ({ values, kind, force }) =>
      checked("kind", kind, { type: "choice", choices: ["quick", "render"] }) === "quick"
        ? workbench.quick(editor.commission(values))
        : workbench.render(editor.commission(values), checked("force", force, SWITCH)),
    cancel: () => jobs.cancel(),
    open: ({ world }) => workbench.open(checked("world", world, PATH)),
    show: ({ kind }) => atlas.show(kind),
    probe: ({ map, ...tile }) => atlas.probe(map, tile),
    report: ({ map }) => workbench.report(map),
  };
}

export async function answer(workbench: Workbench, request: Request): Promise<Response> {
  let response: Response;
  try {
    refuseStrangers(request);
    response = await route(workbench, request);
  } catch (error) {
    const status = error instanceof HttpError ? error.status : error instanceof InputError ? 400 : 500;
    response = Response.json({ problems: problemsOf(error) }, { status });
  }
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.headers.set(name, value);
  return response;
}

async function route(workbench: Workbench, request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  if (request.method === "POST") {
    const handlers = handlersOf(workbench);
    const name = pathname.replace(/^\/api\//, "") as keyof Actions;
    if (Object.hasOwn(handlers, name)) {
      return Response.json(await handlers[name](await readBody(request) as never) ?? null);
    }
  } else if (request.method === "GET") {
    const asset = ASSETS.get(pathname);
    const tile = TILE.exec(pathname);
    if (asset) return respond(asset.text, `${asset.type}; charset=utf-8`);
    if (pathname.startsWith("/ground/")) {
      const bytes = await groundAt(workbench.atlas, pathname);
      return bytes
        ? respond(bytes, "application/octet-stream", "private, max-age=60")
        : new Response(null, { status: 204 });
    }
    if (pathname === "/events") return respond(statusEvents(workbench), "text/event-stream");
    if (tile) {
      const [, map, view, stride, x, y] = tile;
      const png = await workbench.atlas.tile(map, view as ViewName, Number(stride), { x: Number(x), y: Number(y) });
      // Not for long, because a server may be changing the world.
      return png ? respond(png, "image/png", "private, max-age=60") : new Response(null, { status: 204 });
    }
  }
  throw new HttpError(404, "the studio has nothing at this address");
}

function respond(body: BodyInit, type: string, caching = "no-store"): Response {
  return new Response(body, { headers: { "content-type": type, "cache-control": caching } });
}

function statusEvents(workbench: Workbench): ReadableStream<Uint8Array> {
  let timer: ReturnType<typeof setInterval>;
  let sent = "";
  return new ReadableStream({
    start(stream): void {
      const send = (): void => {
        const status = JSON.stringify(workbench.status);
        // A page that has fallen behind needs only the latest.
        if (status === sent || stream.desiredSize! <= 0) return;
        stream.enqueue(new TextEncoder().encode(`data: ${sent = status}\n\n`));
      };
      send();
      timer = setInterval(send, STATUS_MS);
    },
    cancel: () => clearInterval(timer),
  });
}
