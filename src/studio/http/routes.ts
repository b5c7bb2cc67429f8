// From a request to the workbench, and back.
import { InputError, problemsOf } from "../../base/errors.ts";
import { ASSETS } from "./assets.ts";
import { FIELDS } from "../project/editor.ts";
import { groundAt } from "../maps/patches.ts";
import {
  checked,
  HttpError,
  MAX_BODY_BYTES,
  MAX_DESIGN_BYTES,
  readBody,
  refuseStrangers,
  SECURITY_HEADERS,
} from "./guard.ts";
import type { Actions, Input, Output, ViewName } from "../protocol.ts";
import { withoutFlags } from "../project/wording.ts";
import type { Workbench } from "../workbench.ts";

type Handlers = { [Name in keyof Actions]: (input: Input<Name>) => Output<Name> | Promise<Output<Name>> };

const PATH = { type: "path" } as const;
const SWITCH = { type: "boolean" } as const;
const TILE = /^\/tiles\/([\w-]+)\/(\w+)\/(\d{1,5})\/(\d{1,5})\/(\d{1,5})$/;
/** How often the status is looked at for changes. A render's progress changes far more often than is worth sending. */
const STATUS_MS = 50;

function handlersOf(workbench: Workbench): Handlers {
  const { home, editor, project, atlas, jobs } = workbench;
  return {
    start: () => ({ folder: home.titleOf("."), fields: FIELDS, form: project.form(), marks: editor.marks }),
    list: () => ({ worlds: home.worlds(), settingsFiles: home.settingsFiles() }),
    form: () => project.form(),
    design: () => ({ version: editor.designVersion, marks: editor.marks }),
    change: ({ changes }) => project.edit(() => editor.change(changes)),
    redraw: (change) => project.edit(() => editor.redraw(change)),
    edit: ({ values }) => project.edit(() => editor.edit(values)),
    draw: ({ marks }) => project.edit(() => editor.draw(marks)),
    load: ({ file }) => project.load(checked("file", file, PATH)),
    open: ({ world }) => project.open(checked("world", world, PATH)),
    take: ({ from }) => project.take(checked("from", from, { type: "choice", choices: ["design", "world"] })),
    save: async ({ values, file, replace }) => ({
      inTheWay: await project.save(checked("file", file, PATH), checked("replace", replace, SWITCH), values),
    }),
    sketch: ({ values }) => workbench.sketch(editor.commission(values)),
    gallery: ({ values }) => workbench.sketcher.gallery(editor.commission(values)),
    run: async ({ values, kind, force, over }) => {
      const job = checked("kind", kind, { type: "choice", choices: ["quick", "render", "revise"] });
      if (values) {
        editor.commission(values); // Values that are refused must change nothing.
        await project.edit(() => editor.edit(values));
      }
      return workbench.run(job, checked("force", force, SWITCH), over);
    },
    templates: () => workbench.templates(),
    install: ({ world, template, out }) =>
      workbench.install(checked("world", world, PATH), {
        template: checked("template", template, PATH),
        out: checked("out", out, PATH),
      }),
    cancel: () => jobs.cancel(),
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
    response = Response.json({ problems: problemsOf(error).map(withoutFlags) }, { status });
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
      const input = await readBody(request, name === "draw" || name === "redraw" ? MAX_DESIGN_BYTES : MAX_BODY_BYTES);
      return Response.json(await handlers[name](input as never) ?? null);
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
