// The patches as meshes, each with its colours lit once and for all.
import { channels } from "../../../base/colour.ts";
import { NATURAL_COLOURS } from "../../../wurm/colours.ts";
import { type Patch, TILE_METRES, triangles } from "./patch.ts";
import { GROUND_SHADERS, SUN } from "./shaders.ts";
import * as THREE from "./three.ts";

/** Shared by every material. */
export type Uniforms = Record<string, THREE.IUniform>;

type PatchMesh = THREE.Mesh<THREE.BufferGeometry, THREE.ShaderMaterial>;

/** By channel: what the sky gives to any slope, and what the sun adds to one that faces it. */
const SKYLIGHT = [0.47, 0.52, 0.62];
const SUNLIGHT = [0.88, 0.8, 0.6];

/** Whiter snow would burn out in the sun, and lose its shape. */
const BRIGHTEST = 218;
/** By the type's number. */
const COLOURS = NATURAL_COLOURS.map((colour) => channels(colour).map((level) => Math.min(level, BRIGHTEST)));

const TRIANGLES = triangles();

export class StreamedLand {
  readonly group = new THREE.Group();
  readonly #meshes = new Map<Patch, PatchMesh>();

  constructor(private readonly uniforms: Uniforms) {}

  /** True if they are not the ones that it had. */
  show(patches: readonly Patch[]): boolean {
    const added = patches.filter((patch) => !this.#meshes.has(patch));
    const dropped = [...this.#meshes].filter(([patch]) => !patches.includes(patch));
    for (const patch of added) {
      const mesh = this.#meshOf(patch);
      this.#meshes.set(patch, mesh);
      this.group.add(mesh);
    }
    for (const [patch, mesh] of dropped) {
      const { geometry, material } = mesh.removeFromParent();
      for (const held of [geometry, material, material.uniforms.colours.value, material.uniforms.heights.value]) {
        held.dispose();
      }
      this.#meshes.delete(patch);
    }
    return added.length + dropped.length > 0;
  }

  #meshOf(patch: Patch): PatchMesh {
    const { x, y, side } = patch.square;
    const metres = side * TILE_METRES;
    const geometry = new THREE.BufferGeometry()
      .setAttribute("position", new THREE.BufferAttribute(patch.positions(), 3))
      .setIndex(new THREE.BufferAttribute(TRIANGLES, 1));
    // Without the skirts, which would make every patch seem to be in sight.
    const box = new THREE.Box3(new THREE.Vector3(0, patch.lowest, 0), new THREE.Vector3(metres, patch.highest, metres));
    geometry.boundingSphere = box.getBoundingSphere(new THREE.Sphere());
    const uniforms = { ...this.uniforms, ...texturesOf(patch) };
    const mesh = new THREE.Mesh(geometry, new THREE.ShaderMaterial({ ...GROUND_SHADERS, uniforms }));
    mesh.position.set(x * TILE_METRES, 0, y * TILE_METRES);
    return mesh;
  }
}

/** They reach a sample beyond each edge, so that neighbours blend into each other. */
function texturesOf(patch: Patch): Uniforms {
  const { steps, square } = patch;
  const texels = steps + 2;
  const stepMetres = square.side * TILE_METRES / steps;
  const colours = new Uint8ClampedArray(4 * texels ** 2);
  const heights = new Uint16Array(texels ** 2);
  for (let j = -1, at = 0; j <= steps; j++) {
    for (let i = -1; i <= steps; i++, at++) {
      const nw = patch.height(i, j), ne = patch.height(i + 1, j);
      const sw = patch.height(i, j + 1), se = patch.height(i + 1, j + 1);
      const east = (ne + se - nw - sw) / (2 * stepMetres), south = (sw + se - nw - ne) / (2 * stepMetres);
      const sun = Math.max(0, SUN[1] - east * SUN[0] - south * SUN[2]) / Math.sqrt(1 + east * east + south * south);
      const colour = COLOURS[patch.type(i, j)];
      for (let c = 0; c < 3; c++) colours[4 * at + c] = colour[c] * (SKYLIGHT[c] + SUNLIGHT[c] * sun);
      heights[at] = THREE.DataUtils.toHalfFloat(nw);
    }
  }
  const heightTexture = new THREE.DataTexture(heights, texels, texels, THREE.RedFormat, THREE.HalfFloatType);
  return {
    colours: { value: smooth(new THREE.DataTexture(new Uint8Array(colours.buffer), texels, texels)) },
    heights: { value: smooth(heightTexture, false) },
    stepMetres: { value: stepMetres },
    texels: { value: texels },
  };
}

export function smooth(texture: THREE.DataTexture, generateMipmaps = true): THREE.DataTexture {
  const minFilter = generateMipmaps ? THREE.LinearMipmapLinearFilter : THREE.LinearFilter;
  return Object.assign(texture, { magFilter: THREE.LinearFilter, minFilter, generateMipmaps, needsUpdate: true });
}
