import { type Rect, textures, tileTypes } from "../../mod.ts";
import { channels } from "../../src/base/colour.ts";
import { cut, grow, overlap, whole } from "../../src/grid/rect.ts";
import { overheadPicture } from "../../src/pictures/relief.ts";
import { tileWord } from "../../src/wurm/mesh.ts";
import { assert } from "../deps.ts";
import { refusal } from "../folder/worlds.ts";
import { grid, gridOf } from "../support.ts";
import { pixelAt, untyped, worldOf } from "./support.ts";

const { mask, normals, shade } = textures;

const rough = (x: number, y: number) => Math.round(3 * x + 25 * Math.sin(x * 0.7) * Math.cos(y * 0.9 + x * 0.2) - 30);

Deno.test("a normal leans downhill, with green to the north for OpenGL and to the south for DirectX", () => {
  const everywhere = (heightAt: (x: number, y: number) => number, options?: textures.NormalOptions) => {
    const { data } = normals(gridOf(3, 4, heightAt), options);
    assert.ok(data.every((value, i) => value === data[i % 4]), "a plane's edges are like its middle");
    return [...data.subarray(0, 4)];
  };
  assert.deepEqual(everywhere(() => 7), [128, 128, 255, 255]);
  // 127.5 × (1 ± √½) is 218 or 37.
  assert.deepEqual(everywhere((x) => -x), [218, 128, 218, 255]);
  assert.deepEqual(everywhere((_, y) => y), [128, 218, 218, 255]);
  assert.deepEqual(everywhere((_, y) => y, { convention: "directx" }), [128, 37, 218, 255]);
  assert.deepEqual(everywhere((x) => 6 * x, { cellSize: 3, heightScale: 0.5 }), [37, 128, 218, 255]);
});

Deno.test("a world's scale is the game's, unless an option gives another", () => {
  const world = worldOf(gridOf(3, 3, (x) => 40 * x), tileTypes.grass);
  assert.deepEqual(pixelAt(normals(world), 1, 1), [37, 128, 218, 255]);
  assert.deepEqual(normals(world, { cellSize: 1, heightScale: 1 }), normals(gridOf(3, 3, (x) => 40 * x)));
});

Deno.test("a plane of a world is lit as the players' map lights it, on land and under water", () => {
  const size = { width: 12, height: 12 };
  for (const type of [tileTypes.grass, tileTypes.sand, tileTypes.oak, tileTypes.snow]) {
    for (const middle of [900, 150, -20, -120, -900]) {
      // None falls fast enough to the east to cast a shadow.
      for (const [east, south] of [[0, 0], [15, 0], [-12, 9], [3, -14]]) {
        const plane = gridOf(size.width, size.height, (x, y) => middle + east * (x - 6) + south * (y - 6));
        const data = Int32Array.from(plane.data, (height) => tileWord(type, 0, height));
        const top = { ...size, kind: "i32", store: { grid: { ...whole(size), data } } } as const;
        const expected = channels(overheadPicture.draw({ top, highest: 0, spacing: 1 }, whole(size))[6 * 12 + 6]);
        const got = pixelAt(shade(worldOf(plane, type)), 6, 6);
        assert.ok(expected.every((level, n) => Math.abs(level - got[n]) <= 1), `${got} for ${expected}`);
      }
    }
  }
});

Deno.test("a heightmap is blue below the sea, green above it and pale at the top, in any units", () => {
  const level = (height: number, options = {}) =>
    pixelAt(shade(gridOf(1, 1, () => height), { range: [-100, 100], ...options }), 0, 0).slice(0, 3);
  const strongest = (colour: number[]) => "rgb"[colour.indexOf(Math.max(...colour))];
  assert.deepEqual([-100, -30, 0, 70].map((height) => strongest(level(height))), ["b", "b", "g", "r"]);
  assert.ok(Math.min(...level(100)) > 190);
  assert.deepEqual([level(-500), level(500)], [level(-100), level(100)]);
  assert.equal(strongest(level(-1, { range: [10, 100] })), "b");
  assert.deepEqual(level(0.7, { seaLevel: 0.7 }), level(0));
  assert.deepEqual(level(620, { seaLevel: 500, heightScale: 0.5 }), level(60));

  const moved = gridOf(20, 9, (x, y) => 500 + 4 * rough(x, y));
  assert.deepEqual(shade(moved, { seaLevel: 500, heightScale: 0.25 }), shade(gridOf(20, 9, rough)));
});

Deno.test("tiles made apart, each from its own heights and one more all round, equal the whole", () => {
  const size = { width: 23, height: 14 };
  const heightsOver = ({ x, y, width, height }: Rect) => gridOf(width, height, (i, j) => rough(x + i, y + j));
  const range = [-50, 60] as const;
  type Make = (map: ReturnType<typeof gridOf>, rect?: Rect) => { data: ArrayLike<number> };
  const meets = (make: Make) => {
    const all = Array.from(make(heightsOver(whole(size))).data);
    const each = all.length / (size.width * size.height);
    return cut(whole(size), { width: 11, height: 5 }).every((tile) => {
      const window = overlap(grow(tile, 1), whole(size));
      const { data } = make(heightsOver(window), { ...tile, x: tile.x - window.x, y: tile.y - window.y });
      const row = each * tile.width;
      return data.length === row * tile.height &&
        Array.from(data).every((value, i) =>
          value === all[each * ((tile.y + Math.floor(i / row)) * size.width + tile.x) + i % row]
        );
    });
  };
  assert.ok(meets((map, rect) => shade(map, { rect, range, cellSize: 20 })));
  assert.ok(meets((map, rect) => shade(worldOf(map, tileTypes.grass), { rect })));
  assert.ok(meets((map, rect) => normals(map, { rect, cellSize: 20 })));
  assert.ok(meets((map, rect) => mask(map, { slope: { min: 80, fade: 30 }, height: { max: 0, fade: 40 } }, { rect })));
  assert.ok(!meets((map, rect) => shade(map, { rect, cellSize: 20 })), "with no range, each tile has its own tints");
});

Deno.test("a single sample, row or column will do, in any kind of array, and is left alone", () => {
  for (const [width, height] of [[1, 1], [5, 1], [1, 5]]) {
    const map = gridOf(width, height, (x, y) => 1 + x + y);
    for (const make of [shade, normals]) {
      const texture = make(map);
      assert.deepEqual(make({ width, height, data: [...map.data] }), texture);
      assert.ok(texture.data.every((level) => level > 0));
      assert.equal(new ImageData(texture.data, texture.width, texture.height).height, height);
    }
    const steep = mask(map, { slope: { min: 45 }, drainedArea: { min: 1 } });
    assert.deepEqual(steep, gridOf(width, height, () => Number(width !== height)));
    assert.deepEqual(map, gridOf(width, height, (x, y) => 1 + x + y));
  }
});

Deno.test("a bad map, scale, range or rectangle is refused, saying what arrived", () => {
  const map = grid`1 2 3`;
  const refuses = (options: unknown, message: RegExp) =>
    assert.throws(() => shade(map, untyped(options)), refusal(message));
  refuses({ cellSize: 0 }, /cellSize must be a number from .* got 0/);
  refuses({ range: { min: 0, max: 1 } }, /range must be \[min, max\], .* got an object/);
  refuses({ range: [0, NaN] }, /range must be \[min, max\]/);
  refuses({ range: [2, 2] }, /range must be \[min, max\], .* got \[2, 2\]/);
  refuses({ rect: { width: 1, height: 1 } }, /rect.x is missing\nrect.y is missing/);
  refuses({ rect: { x: 0.5, y: 0, width: 1, height: 1 } }, /rect.x must be a whole number from 0 to 2, got 0.5/);
  refuses({ rect: { x: 2, y: 0, width: 2, height: 1 } }, /within the map's 3 × 1, got 2 × 1 at \(2, 0\)/);
  assert.throws(() => normals(map, untyped({ convention: "unreal" })), refusal(/opengl or directx, got "unreal"/));
  assert.throws(() => normals(grid`1 NaN`), refusal(/finite numbers, got NaN at \(1, 0\)/));
  assert.throws(() => normals(untyped("maps/Avalon")), refusal(/in memory, got "maps\/Avalon" \(read it first/));
  assert.throws(() => normals(untyped(Promise.resolve(map))), refusal(/await it first/));
  assert.throws(() => shade({ ...worldOf(map, 2), types: new Uint8Array(2) }), refusal(/types .* 3 long, got 2/));
});

Deno.test("the slope that faces the sun is the brightest, and a low sun dims level ground", () => {
  const ramp = [[0, "#808080"]] as const;
  const light = (heightAt: (x: number, y: number) => number, sun: textures.ShadeOptions["sun"]) =>
    pixelAt(shade(gridOf(3, 3, heightAt), { ramp, sun }), 1, 1)[0];
  const facing: ((x: number, y: number) => number)[] = [(_, y) => y / 3, (x) => -x / 3, (_, y) => -y / 3, (x) => x / 3];
  for (const [quarter, azimuth] of [0, 90, 180, 270].entries()) {
    const lights = facing.map((slope) => light(slope, { azimuth }));
    assert.equal(lights.indexOf(Math.max(...lights)), quarter);
  }
  assert.ok(light(() => 0, { altitude: 10 }) < light(() => 0, {}) - 40);
  assert.ok(Math.abs(light(facing[3], {}) - light(facing[3], undefined)) <= 1);
});

Deno.test("a ramp colours heights in metres above the sea, and holds beyond its ends", () => {
  const ramp = [[-10, "#0000C8"], [0, "#0000c8"], [0, "#00c800"], [100, "#c80000"]] as const;
  const colourAt = (height: number) =>
    pixelAt(shade(gridOf(3, 3, () => height), { ramp, seaLevel: 20, heightScale: 2 }), 1, 1).slice(0, 3)
      .map((level) => Math.round(level / 100));
  assert.deepEqual([-90, 19, 20, 45, 900].map(colourAt), [[0, 0, 2], [0, 0, 2], [0, 2, 0], [1, 1, 0], [2, 0, 0]]);
  const refused = (options: object, message: RegExp) => assert.throws(() => shade(grid`1`, options), refusal(message));
  refused({ ramp: [[5, "#000000"], [1, "#ffffff"]] }, /ramp must go from the lowest/);
  refused({ ramp: [[0, "red"]] }, /must be a colour like "#2f6f3f", got "red"/);
  refused({ sun: { altitude: 120 } }, /sun.altitude must be .*0 to 90/);
});
