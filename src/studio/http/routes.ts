// From a request to the part of the studio that answers it.
import { PALETTE } from "../../api/scene_reader.ts";
import { InputError } from "../../base/errors.ts";
import { checked, HttpError, problemsForPage } from "../errors.ts";
import { startInstall, startRun } from "../jobs/jobs.ts";
import { templatesFor } from "../jobs/templates.ts";
import { FIELDS } from "../project/editor.ts";
import type { Actions, Input, Output, ViewName } from "../protocol.ts";
import { ASSETS } from "./assets.ts";
import { MAX_BODY_BYTES, MAX_DESIGN_BYTES, readBody, refuseOtherSites, SECURITY_HEADERS } from "./guard.ts";
import type { StudioState } from "./state.ts";

type Handlers = { [Name in keyof Actions]: (input: Input<Name>) => Output<Name> | Promise<Output<Name>> };

const PATH = { type: "path" } as const;
const SWITCH = { type: "boolean" } as const;
const TILE = /^\/tiles\/([\w-]+)\/(\w+)\/(\d{1,5})\/(\d{1,5})\/(\d{1,5})$/;
/** /ground/MAP/SIDE/COLUMN/ROW, with the side in tiles. */
const PATCH = /^\/ground\/([\w-]+)\/(\d{1,5})\/(\d{1,5})\/(\d{1,5})$/;
/** How often the status is looked at for changes. A render's progress changes far more often than is worth sending. */
const STATUS_MS = 50;

function handlersOf(state: StudioState): Handlers {
  const { home, project, maps } = state;
  const { editor } = project;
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
    sketch: ({ values }) => state.sketch(editor.request(values)),
    gallery: ({ values }) => state.liveSketch.gallery(editor.request(values).input),
    run: async ({ values, kind, force, over }) => {
      const job = checked("kind", kind, { type: "choice", choices: ["quick", "render", "revise"] });
      if (values) {
        editor.request(values); // Values that are refused must change nothing.
        await project.edit(() => editor.edit(values));
      }
      return startRun(state, job, checked("force", force, SWITCH), over);
    },
    templates: () => templatesFor(home, project.world.open?.name),
    install: ({ world, template, out }) =>
      startInstall(state, checked("world", world, PATH), {
        template: checked("template", template, PATH),
        out: checked("out", out, PATH),
      }),
    cancel: () => state.runner.cancel(),
    show: ({ kind }) => maps.show(kind),
    probe: ({ map, ...tile }) => maps.probe(map, tile),
    report: ({ map }) => project.world.report(map, state.options),
  };
}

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
  if (request.method === "POST") {
    const handlers = handlersOf(state);
    const name = pathname.replace(/^\/api\//, "") as keyof Actions;
    if (Object.hasOwn(handlers, name)) {
      const input = await readBody(request, name === "draw" || name === "redraw" ? MAX_DESIGN_BYTES : MAX_BODY_BYTES);
      return Response.json(await handlers[name](input as never) ?? null);
    }
  } else if (request.method === "GET") {
    const asset = ASSETS.get(pathname);
    const tile = TILE.exec(pathname), patch = PATCH.exec(pathname);
    if (asset) return respond(asset.text, `${asset.type}; charset=utf-8`);
    if (pathname === "/ground/palette") return respond(JSON.stringify(PALETTE), "application/json");
    if (pathname === "/events") return respond(statusEvents(state), "text/event-stream");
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
        stream.enqueue(new TextEncoder().encode(`data: ${sent = status}\n\n`));
      };
      send();
      timer = setInterval(send, STATUS_MS);
    },
    cancel: () => clearInterval(timer),
  });
}
