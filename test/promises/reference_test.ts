// Whole worlds against figures measured from Kenabil's generator, and against their own past bytes.
import { render, type SettingValues, tileName } from "../../mod.ts";
import { assert, join } from "../deps.ts";
import { decodePng } from "../packages.ts";
import { LIGHT } from "../folder/worlds.ts";
import { publicDataTest, ROOT, sha256, tempFolder } from "../support.ts";
import { sum } from "../terrain/support.ts";

const FIXTURES = join(ROOT, "test", "fixtures", "reference");
const MESHES = ["top_layer", "rock_layer", "map_cave", "resources", "flags"];

/** How the SHA-256 of each of MESHES starts. A change here means that everyone's settings give another world. */
const HASHES: Record<string, string> = {
  default: "326c7b88cfc8 15d29eca5f61 fdce04c125e9 82114e33b769 72035e714d0b",
  clipped: "19567bb69169 cb19c19fe3ee 01db41b6ddf3 9b8e8bcfb6f3 ab20bcd6f81c",
  highlands: "0d764599952a ddfd786010b5 811f475ff093 7f107728ec77 ab20bcd6f81c",
  painted: "c4904647988f a6e663ff1bd1 99b3e286f9bb c2ed4644423c ab20bcd6f81c",
  imported: "a1e7a9cf14b3 fdf951bb974e 6a90ab7993ad 2ebbca6fd21b ab20bcd6f81c",
  landSlide: "62e257d90ff6 db5716d4e9af 51084ce8e295 07af622a1aac ab20bcd6f81c",
  surfaceSmear: "b4178c4d8636 db5716d4e9af 51084ce8e295 07af622a1aac ab20bcd6f81c",
  climateBands: "89ed8fe04fd8 db5716d4e9af 51084ce8e295 07af622a1aac ab20bcd6f81c",
  continents: "5cb56a33718a 771582554890 51084ce8e295 07af622a1aac ab20bcd6f81c",
  landslide: "5e1777ebb8b1 87a81ddfb983 51084ce8e295 07af622a1aac ab20bcd6f81c",
  rivers: "a84a9c147f97 0c406d62d5ae 51084ce8e295 07af622a1aac ab20bcd6f81c",
  forestsAndVeins: "f29fca2f9de3 db5716d4e9af b980c265fbfa 6eb2db772b55 ab20bcd6f81c",
};

function assertPinned(name: string, folder: string) {
  assert.equal(MESHES.map((mesh) => sha256(join(folder, `${mesh}.map`)).slice(0, 12)).join(" "), HASHES[name]);
}

/** Reads a mesh file without the library's help. */
function meshIn(folder: string, name: string) {
  const bytes = Deno.readFileSync(join(folder, `${name}.map`)).subarray(1024);
  const count = bytes.length / 4;
  const types = new Uint8Array(count), data = new Uint8Array(count);
  const heights = new Int16Array(count);
  for (let i = 0; i < count; i++) {
    types[i] = bytes[4 * i];
    data[i] = bytes[4 * i + 1];
    heights[i] = bytes[4 * i + 2] << 8 | bytes[4 * i + 3];
  }
  return { types, data, heights };
}

function percentByName(types: Uint8Array) {
  const counts = new Uint32Array(256);
  for (let i = 0; i < types.length; i++) counts[types[i]]++;
  return new Map(Array.from(counts, (count, type) => [tileName(type), 100 * count / types.length]));
}

/** The fixtures have the game's names: "tree_oak", "cave_wall_ore_iron". */
function ourName(name: string) {
  const odd: Record<string, string> = {
    dirt_packed: "packed dirt",
    cave_wall: "wall",
    cave_wall_rocksalt: "rock salt",
  };
  return odd[name] ?? name.replace(/(tree|bush|cave_wall(_ore)?)_/, "").replace("_", " ");
}

function figuresOf(folder: string) {
  const top = meshIn(folder, "top_layer"), rock = meshIn(folder, "rock_layer");
  const h = top.heights;
  const size = Math.sqrt(h.length);
  const block = size / 16;
  const sand = new Float64Array(16 * 16);
  let dirt = 0, grass = 0, flowers = 0, land = 0, curvature = 0;
  for (let i = 0; i < h.length; i++) {
    const x = i % size;
    const y = (i - x) / size;
    dirt += h[i] - rock.heights[i];
    if (top.types[i] === 1) sand[16 * Math.floor(y / block) + Math.floor(x / block)] += 100 / (block * block);
    if (top.types[i] === 2) {
      grass++;
      flowers += Math.sign(top.data[i] % 8);
    }
    if (h[i] >= 0 && Math.min(x, y) > 0 && Math.max(x, y) < size - 1) {
      land++;
      curvature += Math.abs(h[i - size] + h[i - 1] + h[i + 1] + h[i + size] - 4 * h[i]);
    }
  }
  const centres = Array.from({ length: 32 }, (_, cell) => (cell + 0.5) * size / 32);
  const sampled = (values: ArrayLike<number>) => centres.flatMap((y) => centres.map((x) => values[y * size + x]));
  return {
    size,
    landPercent: 100 * land / h.length,
    meanDirt: dirt / h.length,
    landRoughness: curvature / land,
    flowerPercent: 100 * flowers / grass,
    surfacePercent: percentByName(top.types),
    cavePercent: percentByName(meshIn(folder, "map_cave").types),
    sandPercentByBlock: Array.from(sand, Math.round),
    shape: sampled(decodePng(Deno.readFileSync(join(folder, "heightmap.png"))).data),
    rock: sampled(rock.heights),
    surface: sampled(h),
  };
}

/** The figures that are further from the original's than other random numbers would take them. */
function departures(folder: string, name: string) {
  const ours = figuresOf(folder);
  const theirs = JSON.parse(Deno.readTextFileSync(join(FIXTURES, `${name}.json`)));
  const found: string[] = [];
  const hold = (what: string, value: number, expected: number, allowed: number) => {
    if (!(Math.abs(value - expected) <= allowed)) found.push(`${what} is ${value}, not ${expected} ± ${allowed}`);
  };
  const scalars = {
    size: 0,
    landPercent: 0.3,
    meanDirt: 0.014 * theirs.meanDirt,
    landRoughness: 0.1 * theirs.landRoughness,
    flowerPercent: 2.4,
  };
  for (const [key, allowed] of Object.entries(scalars)) {
    hold(key, ours[key as keyof typeof scalars], theirs[key], allowed);
  }

  // Heights have the most room, because one random number of fracture sets the highest point, and that rescales the map.
  for (const [key, allowed] of [["shape", 4], ["rock", 23], ["surface", 23], ["sandPercentByBlock", 1.55]] as const) {
    const gaps = ours[key].map((value, i) => Math.abs(value - theirs[key][i]));
    hold(`the mean gap in ${key}`, sum(gaps) / gaps.length, 0, allowed);
    if (key === "shape") hold("the largest gap in shape", Math.max(...gaps), 0, 100);
  }

  for (const key of ["surfacePercent", "cavePercent"] as const) {
    const unlisted = new Map(ours[key]);
    const room = (type: string, percent: number) => {
      if (key === "cavePercent") return 5.7 * Math.sqrt(percent * (100 - percent)) / ours.size;
      if (type === "rock") return 1.35;
      if (/^(grass|dirt|sand)$/.test(type)) return 0.5 + 0.02 * percent;
      return /^(tree|bush)_/.test(type) ? 0.02 + 0.14 * percent : 0.06 + 0.19 * percent;
    };
    for (const [type, percent] of Object.entries<number>(theirs[key])) {
      hold(`${type} %`, ours[key].get(ourName(type)) ?? NaN, percent, room(type, percent));
      unlisted.delete(ourName(type));
    }
    for (const [type, percent] of unlisted) hold(`${type} %`, percent, 0, key === "cavePercent" ? 0 : 0.02);
  }
  return found;
}

/** `picture` is a file to put in the folder first, named CASE.NAME.png. */
async function assertSameIsland(name: string, picture?: { folder: string; name: string }) {
  using folder = tempFolder();
  if (picture) {
    Deno.copyFileSync(join(picture.folder, "reference", `${name}.${picture.name}`), folder.file(picture.name));
  }
  await render(join(FIXTURES, `${name}.properties`), { ...LIGHT, out: folder.path, pictures: ["heightmap"] });
  assert.deepEqual(departures(folder.path, name), []);
  assertPinned(name, folder.path);
}

for (const name of ["default", "clipped", "highlands"]) {
  Deno.test(`the ${name} case gives the original's island, in the same bytes as ever`, () => assertSameIsland(name));
}

for (const [name, picture] of [["painted", "biomemap.png"], ["imported", "heightmap.png"]]) {
  publicDataTest(
    `the ${name} case gives the original's island, in the same bytes as ever`,
    (folder) => assertSameIsland(name, { folder, name: picture }),
  );
}

const PLAIN = { mapName: "Quick", mapSize: 1024, heightMapIterations: 3, erosionIterations: 1 };

const ADDITIONS: Record<string, SettingValues> = {
  landSlide: { landSlide: true },
  surfaceSmear: { surfaceSmear: true },
  climateBands: { climateBands: true },
  continents: { shape: "continents" },
  landslide: { shape: "landslide" },
  rivers: { shape: "continents", rivers: true },
  forestsAndVeins: { forestCover: 30, oreVeinSize: 12 },
};

for (const [name, settings] of Object.entries(ADDITIONS)) {
  Deno.test(`the classic style with ${name} gives the same bytes as ever`, async () => {
    using folder = tempFolder();
    // With a low cliffRatio, dirt is dropped on slopes that are steep enough for it to slide.
    await render({ ...PLAIN, cliffRatio: 0.5, ...settings }, { ...LIGHT, out: folder.path });
    assertPinned(name, folder.path);
  });
}
