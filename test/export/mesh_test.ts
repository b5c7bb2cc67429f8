import { type ExportOptions, exportTerrain, type HeightmapLike, openWorld, tileName } from "../../mod.ts";
import { NATURAL_COLOURS } from "../../src/wurm/colours.ts";
import { assert, gltfIssues, join, loadGltfTransform } from "../deps.ts";
import { decodePng } from "../packages.ts";
import { assertNear } from "../heights/support.ts";
import { cli, gridOf, QUICK, sha256, tempFolder } from "../support.ts";
import { namesIn, sharedWorld } from "../worlds.ts";
import { seededNoise } from "../contours/geometry.ts";

const noise = seededNoise(5);
const speckle = (x: number, y: number) => Math.imul(x * 7919 + y * 104729, x ^ y << 3 ^ 0x9e3779b9) / 2 ** 31;
/** With a plain, a cliff and lone spikes, which an error that is measured at only some samples would miss. */
const crags = (x: number, y: number) =>
  Math.max(-5, 30 * noise(x / 70, y / 70)) + (x + 2 * y > 300 ? 9 : 0) + (speckle(x, y) > 0.995 ? 3 : 0);

const NO_WORKERS = { threads: 1 };
const WARNING = 1;

async function readMesh(path: string) {
  const bytes = Deno.readFileSync(path);
  const root = (await new (await loadGltfTransform()).WebIO().readBinary(bytes)).getRoot();
  const [primitive] = root.listMeshes()[0].listPrimitives();
  const each = (name: string) => {
    const accessor = primitive.getAttribute(name)!;
    return Array.from({ length: accessor.getCount() }, (_, i) => accessor.getElement(i, [] as number[]));
  };
  const indices = primitive.getIndices()!.getArray()!;
  const texture = decodePng(root.listTextures()[0].getImage()!);
  return { bytes, indices, texture, positions: each("POSITION"), normals: each("NORMAL"), uvs: each("TEXCOORD_0") };
}
type Mesh = Awaited<ReturnType<typeof readMesh>>;

async function meshed(source: Parameters<typeof exportTerrain>[0], options: ExportOptions = {}) {
  using temp = tempFolder();
  const result = await exportTerrain(source, temp.path, { format: "glb", ...NO_WORKERS, ...options });
  const meshes = await Promise.all(result.sidecar.tiles.map(({ heights }) => readMesh(join(temp.path, heights))));
  return { ...result, meshes };
}

/** The most that a sample is off, having checked that triangles which face up cover the ground just once. */
function worstError(meshes: Mesh[], { width, height, data }: HeightmapLike, cellSize = 1) {
  const covered = new Uint8Array(width * height);
  let worst = 0, area = 0;
  for (const { positions, indices } of meshes) {
    const corners = positions.map(([x, up, z]) => ({ x: Math.round(x / cellSize), y: Math.round(z / cellSize), up }));
    const turn = (a: typeof corners[0], b: typeof a, x: number, y: number) =>
      (b.y - a.y) * (x - a.x) - (b.x - a.x) * (y - a.y);
    for (let i = 0; i < indices.length; i += 3) {
      const a = corners[indices[i]], b = corners[indices[i + 1]], c = corners[indices[i + 2]];
      const all = turn(a, b, c.x, c.y);
      assert.ok(all > 0);
      area += all / 2;
      for (let y = Math.min(a.y, b.y, c.y); y <= Math.max(a.y, b.y, c.y); y++) {
        for (let x = Math.min(a.x, b.x, c.x); x <= Math.max(a.x, b.x, c.x); x++) {
          const ofA = turn(b, c, x, y), ofB = turn(c, a, x, y), ofC = turn(a, b, x, y);
          if (ofA < 0 || ofB < 0 || ofC < 0) continue;
          covered[y * width + x] = 1;
          worst = Math.max(worst, Math.abs((ofA * a.up + ofB * b.up + ofC * c.up) / all - data[y * width + x]));
        }
      }
    }
  }
  assert.deepEqual([area, covered.indexOf(0)], [(width - 1) * (height - 1), -1]);
  return worst;
}

/** A crack or a T-junction leaves an edge that has a triangle on one side only, and is not on the outline. */
function assertWatertight({ positions, indices }: Mesh) {
  const ends = [0, 2].map((axis) => positions.map((position) => position[axis]).sort((a, b) => a - b));
  const next = (i: number) => indices[i % 3 === 2 ? i - 2 : i + 1];
  const edges = new Set(Array.from(indices, (from, i) => from * positions.length + next(i)));
  indices.forEach((from, i) => {
    if (edges.has(next(i) * positions.length + from)) return;
    const a = positions[from], b = positions[next(i)];
    assert.ok(ends.some((all, n) => a[2 * n] === b[2 * n] && [all[0], all.at(-1)].includes(a[2 * n])), `${a} to ${b}`);
  });
}

/** The vertices at X or Z = `place`: each one's distance along that line, its height and its normal. */
function edgeOf({ positions, normals }: Mesh, axis: "x" | "z", place: number) {
  const [across, along] = axis === "x" ? [0, 2] : [2, 0];
  return positions.flatMap((at, i) => at[across] === place ? [[at[along], at[1], ...normals[i]]] : [])
    .sort((a, b) => a[0] - b[0]);
}

function colourAt({ texture: { data, width } }: Mesh, x: number, y: number) {
  const i = 3 * (y * width + x);
  return data[i] << 16 | data[i + 1] << 8 | data[i + 2];
}

async function assertValid({ bytes }: Mesh) {
  assert.deepEqual((await gltfIssues(bytes)).filter(({ severity }) => severity <= WARNING), []);
}

Deno.test("a mesh of any size is valid, has no cracks, and is within its error at every sample", async () => {
  const cases = [[300, 141, 0.5], [130, 131, 0.01], [200, 200, 4], [2, 2, 1], [140, 2, 0.2], [64, 64, 0.3]];
  for (const [width, height, maxError] of cases) {
    const ground = gridOf(width, height, crags);
    const { meshes, sidecar } = await meshed(ground, { maxError, cellSize: 0.3 });
    const worst = worstError(meshes, ground, 0.3);
    assert.ok(worst <= maxError && (worst > 0.8 * maxError || height === 2), `${worst} of ${maxError}`);
    assert.deepEqual([sidecar.maxError, sidecar.triangles], [maxError, meshes[0].indices.length / 3]);
    assertWatertight(meshes[0]);
    await assertValid(meshes[0]);
  }
});

Deno.test("a slope is two triangles in metres, with Y up, Z south and its own normal", async () => {
  const slope = gridOf(9, 5, (x, y) => 10 + 4 * x + 8 * y);
  const { meshes: [{ positions, normals, uvs }] } = await meshed(slope, { cellSize: 2, heightScale: 0.5, seaLevel: 4 });
  const corners = positions.map((position, i) => [...uvs[i], ...position]).sort();
  assert.deepEqual(corners, [[0, 0, 0, 3, 0], [0, 1, 0, 19, 8], [1, 0, 16, 19, 0], [1, 1, 16, 35, 8]]);
  for (const normal of normals) [-1, 1, -2].forEach((part, i) => assertNear(normal[i], part / Math.sqrt(6), 1e-6));
});

Deno.test("a world's tiles meet in their vertices and normals, and have the colours of its ground", async () => {
  const world = openWorld((await sharedWorld(QUICK)).folder).read();
  const { meshes, sidecar, files } = await meshed(world, { tiles: 3, maxError: 1 });
  assert.deepEqual([files[5], sidecar.encoding, sidecar.tileWidth], ["terrain_x2_y1.glb", "glb", 87]);
  const metres = (x: number, y: number) => world.heights[256 * Math.min(y, 255) + Math.min(x, 255)] / 10;
  assert.ok(worstError(meshes, gridOf(259, 259, metres), 4) <= 1);
  for (const [i, { x, y }] of sidecar.tiles.entries()) {
    if (x > 0) assert.deepEqual(edgeOf(meshes[i], "x", 344 * x), edgeOf(meshes[i - 1], "x", 344 * x));
    if (y > 0) assert.deepEqual(edgeOf(meshes[i], "z", 344 * y), edgeOf(meshes[i - 3], "z", 344 * y));
    await assertValid(meshes[i]);
  }
  assert.ok(edgeOf(meshes[4], "x", 344).length > 10);

  const seen = new Set<string>();
  for (let i = 0; i < 86 * 86; i++) {
    const at = 256 * (86 + Math.floor(i / 86)) + 86 + i % 86;
    const isItsGround = colourAt(meshes[4], i % 86, Math.floor(i / 86)) === NATURAL_COLOURS[world.types[at]];
    assert.equal(isItsGround, world.heights[at] >= 0);
    seen.add(tileName(world.types[at]));
  }
  assert.ok(seen.size > 2);
});

Deno.test("tiles from separate calls meet, whatever lies to each side, and have the same tints", async () => {
  const smooth = (x: number, y: number) => 30 * noise(x / 70, y / 70);
  const lopsided = (x: number, y: number) => smooth(x, y) + (x > 150 ? 500 * speckle(x, y) ** 8 : 0);
  const [west, east, south] = await Promise.all([[0, 0], [150, 0], [0, 139]].map(async ([left, top]) => {
    const ground = gridOf(151, 140, (x, y) => x < 153 - left || y < 9 ? lopsided(left + x, top + y) : smooth(150, 20));
    return (await meshed(ground)).meshes[0];
  }));
  const places = (edge: number[][]) => edge.map((vertex) => vertex.slice(0, 2));
  assert.deepEqual(places(edgeOf(west, "x", 150)), places(edgeOf(east, "x", 0)));
  assert.deepEqual(places(edgeOf(west, "z", 139)), places(edgeOf(south, "z", 0)));
  assertNear(edgeOf(west, "x", 150).length, 40, 30);

  const tints = async (far: number) => {
    const [mesh] = (await meshed(gridOf(6, 2, (x) => [-20, -20, 50, 50, far, far][x]))).meshes;
    return [0, 2, 4].map((x) => colourAt(mesh, x, 0));
  };
  const [low, high] = [await tints(200), await tints(2000)];
  assert.deepEqual(low.slice(0, 2), high.slice(0, 2));
  assert.equal(new Set([...low, ...high]).size, 4);
});

Deno.test("a mesh is the same from the command and on any threads, and its texture fits a GPU", async () => {
  using temp = tempFolder();
  const strip = gridOf(5000, 54, (x, y) => 30 * noise(x / 300, y / 300));
  await exportTerrain(strip, temp.path, { format: "r32", name: "a" });
  const args = ["export", "a.r32", "--out", "cli", "--format", "glb", "--max-error", "0.25", "--threads", "2"];
  const { stdout, stderr } = await cli(args, temp.path);
  assert.match(stdout, /[\d,]+ triangles, and is within 0.25 m/);
  assert.match(stderr, /at most 4096 pixels/);
  await exportTerrain(strip, temp.file("own"), { format: "glb", name: "a", maxError: 0.25, threads: 1, chunkSize: 64 });
  assert.equal(sha256(temp.file("own", "a.glb")), sha256(temp.file("cli", "a.glb")));
  const { texture } = await readMesh(temp.file("own", "a.glb"));
  assert.deepEqual([texture.width, texture.height], [4096, 53]);
});

Deno.test("a mesh that cannot fit is refused by a trial or by its count, and one can be stopped", async () => {
  using temp = tempFolder();
  const options = { format: "glb", memory: 256, ...NO_WORKERS } as const;
  for (const [side, isByTrial] of [[1025, true], [513, false]] as const) {
    let done = 0;
    const onProgress = ({ fraction }: { fraction: number }) => done = fraction;
    await assert.rejects(
      exportTerrain(gridOf(side, side, (x, y) => 50 * speckle(x, y)), temp.path, { ...options, onProgress }),
      /within 0.125 m would take about \d+ MiB .* use --tiles \d, or a larger --max-error/,
    );
    assert.equal(done < 0.05, isByTrial);
  }
  const stop = new AbortController();
  const onProgress = ({ fraction }: { fraction: number }) => fraction > 0.3 && stop.abort();
  const stopped = exportTerrain(gridOf(300, 300, crags), temp.path, { ...options, signal: stop.signal, onProgress });
  await assert.rejects(stopped, /aborted/);
  assert.deepEqual(namesIn(temp.path), []);
});
