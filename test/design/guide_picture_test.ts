import { InputError } from "../../mod.ts";
import type { Engine } from "../../src/compute/stage.ts";
import { addPicture } from "../../src/design/guide_picture.ts";
import { openSketch } from "../../src/design/sketch_file.ts";
import { emptyGuide, GUIDED } from "../../src/design/guide.ts";
import { assert } from "../deps.ts";
import { encodePng } from "../packages.ts";
import { tempFolder } from "../support.ts";

type Colour = number[];
const BLUE = [0, 162, 232, 255], GREEN = [34, 177, 76, 255], BROWN = [185, 122, 87, 255];
const WHITE = [255, 255, 255, 255], BLACK = [0, 0, 0, 255], CLEAR = [0, 0, 0, 0];

/** `paint` is given the distance from the middle, as a share of the side. Gives the kind at such a distance. */
async function guideFrom(width: number, height: number, paint: (way: number) => Colour) {
  using folder = tempFolder();
  const data = Uint8Array.from(
    Array.from({ length: width * height }, (_, i) => {
      return paint(Math.hypot((i % width + 0.5) / width - 0.5, (Math.floor(i / width) + 0.5) / height - 0.5));
    }).flat(),
  );
  Deno.writeFileSync(folder.file("s.png"), encodePng({ width, height, data, channels: 4 }));
  const said: string[] = [];
  const say = (text: string) => said.push(text);
  const guide = emptyGuide();
  await addPicture(
    { advance() {}, warn: say, note: say } as unknown as Engine,
    guide,
    await openSketch(folder.file("s.png")),
    true,
  );
  return { said, kinds: guide.kinds, at: (way: number) => guide.kinds[128 * 256 + 128 + Math.round(256 * way)] };
}

const mixed = (a: Colour, b: Colour, share: number) =>
  a.map((value, c) => value + Math.min(1, Math.max(0, share)) * (b[c] - value));

Deno.test("a guide picture's blue is sea, green land, brown mountains, and white or nothing the generator's, at any size", async () => {
  for (const [width, height, paper] of [[24, 24, WHITE], [700, 400, CLEAR]] as const) {
    const { at, said } = await guideFrom(
      width,
      height,
      (way) => [BROWN, GREEN, BLUE][Math.floor(way / 0.13)] ?? paper,
    );
    assert.deepEqual([0, 0.2, 0.33, 0.46].map(at), [GUIDED.mountains, GUIDED.land, GUIDED.sea, GUIDED.none]);
    assert.equal(said.some((text) => text.includes("stretched")), width !== height);
  }
});

Deno.test("a soft brush from brown to blue, or a pencil line, leaves no ring of anything else", async () => {
  const soft = await guideFrom(128, 128, (way) => mixed(BROWN, BLUE, (way - 0.1) / 0.25));
  const lined = await guideFrom(128, 128, (way) => way < 0.2 ? BROWN : way < 0.215 ? BLACK : BLUE);
  for (const { kinds, at } of [soft, lined]) {
    assert.ok(!kinds.includes(GUIDED.none));
    assert.deepEqual([0.1, 0.35].map(at), [GUIDED.mountains, GUIDED.sea]);
  }
});

Deno.test("neither paper nor a faint speck between a crayon's strokes is taken, but a strong dot is", async () => {
  const { kinds } = await guideFrom(128, 128, (way) => way < 0.5 && Math.floor(128 * way) % 4 === 0 ? WHITE : BLUE);
  assert.ok(kinds.every((kind) => kind === GUIDED.sea));
  const dotted = async (dot: Colour) => (await guideFrom(128, 128, (way) => way < 0.008 ? dot : BLUE)).at(0);
  assert.deepEqual([await dotted([190, 225, 205, 255]), await dotted(GREEN)], [GUIDED.sea, GUIDED.land]);
});

Deno.test("white inside brown is a peak", async () => {
  const { at } = await guideFrom(64, 64, (way) => way > 0.1 && way < 0.2 ? BROWN : WHITE);
  assert.deepEqual([0, 0.3].map(at), [GUIDED.mountains, GUIDED.none]);
});

Deno.test("a grey picture is refused, and pointed to --heightmap", async () => {
  const grey = guideFrom(32, 32, (way) => mixed(WHITE, BLACK, 2 * way));
  await assert.rejects(grey, (error) => error instanceof InputError && error.message.includes("--heightmap"));
});

const PARCHMENT = [226, 211, 170, 255], CREAM = [250, 246, 235, 255];

Deno.test("a map in other colours is refused, with what it has and what is wanted", async () => {
  const maps = [
    [CREAM, PARCHMENT, /72% beige and 28% white/],
    [PARCHMENT, CREAM, /28% beige/],
    [PARCHMENT, BLUE, /28% beige/],
    [PARCHMENT, BROWN, /72% brown/],
    [[215, 200, 240, 255], BLUE, /28% pink or purple/],
    [[255, 200, 200, 255], BLUE, /28% pink or purple/],
    [[170, 170, 170, 255], BLUE, /28% grey or black/],
    [GREEN, BLACK, /72% grey or black/],
  ] as const;
  for (const [land, sea, found] of maps) {
    await assert.rejects(
      guideFrom(64, 64, (way) => [...way < 0.3 ? land : sea]),
      (error) => error instanceof InputError && found.test(error.message) && error.message.includes("blue (sea)"),
    );
  }
});

Deno.test("the tinted paper of a photograph is white, around land or inside a sea", async () => {
  const photographed = (colour: Colour) => [0.8, 0.75, 0.65, 1].map((light, c) => light * colour[c]);
  const land = await guideFrom(64, 64, (way) => photographed(way < 0.1 ? BROWN : way < 0.3 ? GREEN : WHITE));
  assert.deepEqual([0, 0.2, 0.4].map(land.at), [GUIDED.mountains, GUIDED.land, GUIDED.none]);
  const sea = await guideFrom(64, 64, (way) => photographed(way > 0.2 && way < 0.4 ? BLUE : WHITE));
  assert.deepEqual([0, 0.3].map(sea.at), [GUIDED.none, GUIDED.sea]);
});
