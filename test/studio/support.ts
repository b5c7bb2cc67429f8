// Talking to a studio as its page does.
import type { Actions, Input, Job, MapInfo, Output, RunKind, Status, Values } from "../../src/studio/protocol.ts";
import { openStudio } from "../../src/studio/http/server.ts";
import { assert } from "../deps.ts";
import { namesIn } from "../folder/worlds.ts";
import { coloursOf } from "../pictures/drawing.ts";
import { QUICK, QUICK_1024 } from "../support.ts";

function valuesOf(settings: object): Values {
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, `${value}`]));
}

export const QUICK_VALUES = valuesOf(QUICK);

/** A map of two pictures by two. */
export const VALUES_1024 = valuesOf(QUICK_1024);

/** A render that is still at rock erosion whenever a test looks. */
export const ENDLESS_VALUES: Values = { ...VALUES_1024, erosionIterations: "10000" };

export const HTML_NAME = `<img src=x onerror="alert('&amp;')"><marquee>$HOME`;

/** The names in a studio's folder, but for its drafts, which come and go a moment after the edits. */
export const filesIn = (folder: string) => namesIn(folder).filter((name) => name !== ".terrane-drafts");

export class Client {
  constructor(readonly url: string) {}

  post(name: string, input: unknown, headers: Record<string, string> = {}) {
    const init = { method: "POST", headers: { "content-type": "application/json", ...headers } };
    return fetch(`${this.url}api/${name}`, { ...init, body: JSON.stringify(input) });
  }

  async call<Name extends keyof Actions>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    const response = await this.post(name, input);
    const body = await response.json();
    assert.equal(response.status, 200, JSON.stringify(body));
    return body;
  }

  /** The status and words with which an action is refused, as in "400 file must be…". */
  async refusal(name: string, input: unknown, headers?: Record<string, string>) {
    const response = await this.post(name, input, headers);
    return `${response.status} ${(await response.json())?.problems?.join("\n")}`;
  }

  /** The first status, from now on, that is `wanted`. */
  async status(wanted: (status: Status) => unknown = () => true): Promise<Status> {
    let text = "";
    for await (const part of (await fetch(`${this.url}events`)).body!.pipeThrough(new TextDecoderStream())) {
      const events = (text + part).split("\n\n");
      text = events.pop()!;
      const found = events.map((event) => JSON.parse(/^data: (.*)/ms.exec(event)![1])).find(wanted);
      if (found) return found;
    }
    throw new Error("the studio stopped");
  }

  async ended(id: Job["id"]): Promise<Job> {
    return (await this.status(({ job }) => job?.id === id && !["running", "stopping"].includes(job.state))).job!;
  }

  async run(kind: RunKind, values: Values, force = false) {
    await this.call("edit", { values });
    return this.ended(await this.call("run", { kind, force }));
  }

  async shown(): Promise<MapInfo> {
    const { maps, shown } = await this.status();
    return maps[shown!]!;
  }

  /** `place` is as in "relief/1/0/0". */
  async tile({ id }: MapInfo, place: string) {
    return coloursOf(await (await fetch(`${this.url}tiles/${id}/${place}`)).bytes());
  }
}

/** A studio in this process. With one thread, an endless render is so on any machine. */
export async function studioIn(target: string, port = 0) {
  const studio = await openStudio(target, { port, run: { backend: "cpu", threads: 1 } });
  return Object.assign(new Client(studio.url), { [Symbol.asyncDispose]: studio[Symbol.asyncDispose] });
}

/** A studio in a process of its own, from the arguments of `deno run` up to the command's own flags. */
export async function studioProcess(args: string[], cwd: string) {
  const piped = { stdin: "null", stdout: "piped", stderr: "piped" } as const;
  const child = new Deno.Command(Deno.execPath(), { args: ["run", "--quiet", ...args, "--port=0"], cwd, ...piped })
    .spawn();
  const errors = new Response(child.stderr).text();
  let printed = "";
  let ended: Promise<{ code: number; stderr: string }> | undefined;
  for await (const bytes of child.stdout.values({ preventCancel: true })) {
    if ((printed += new TextDecoder().decode(bytes)).includes("Ctrl-C")) break;
  }
  const stop = () =>
    ended ??= (async () => {
      child.kill("SIGINT");
      const [{ code }, stderr] = await Promise.all([child.status, errors, child.stdout.cancel()]);
      return { code, stderr };
    })();
  const url = /http:\S+/.exec(printed)?.[0] ?? assert.fail(await errors);
  return Object.assign(new Client(url), { stop, [Symbol.asyncDispose]: async () => void await stop() });
}
