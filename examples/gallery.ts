// A small picture of each style and shape, as in docs/styles.md: deno run -A examples/gallery.ts out/gallery [SIZE]
import { decode, encode } from "npm:fast-png@8.0.0";
import { render, type SettingValues } from "../mod.ts";

const [out = "out/gallery", size = "1024"] = Deno.args;
const mapSize = Number(size);
const side = 256;
const shrink = mapSize / side;

const GALLERY: Record<string, SettingValues> = {
  classic: {},
  continents: { style: "continents" },
  archipelago: { style: "archipelago" },
  riverlands: { style: "riverlands" },
  highlands: { style: "highlands" },
  landslide: { shape: "landslide", landslideForm: "circles", rivers: true, forestCover: 20 },
};

Deno.mkdirSync(out, { recursive: true });
for (const [name, settings] of Object.entries(GALLERY)) {
  const world = Deno.makeTempDirSync();
  await render({ mapSize, heightSeed: 4, ...settings }, { out: world, pictures: ["map"] });
  const pixels = decode(Deno.readFileSync(`${world}/map.png`)).data;
  const sums = new Float32Array(3 * side * side);
  Deno.removeSync(world, { recursive: true });

  pixels.forEach((value, i) => {
    const x = Math.floor(i / 3 % mapSize / shrink), y = Math.floor(i / 3 / mapSize / shrink);
    sums[3 * (y * side + x) + i % 3] += value / shrink / shrink;
  });
  Deno.writeFileSync(
    `${out}/${name}.png`,
    encode({ width: side, height: side, channels: 3, data: Uint8Array.from(sums) }),
  );
}
