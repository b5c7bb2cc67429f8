// Trees and bushes, as instances of three forms.
import { channels } from "../../../base/colour.ts";
import type { Uniforms } from "./land.ts";
import type { Patch, Position } from "./patch.ts";
import { PLANT_SHADERS } from "./shaders.ts";
import { MOST_PLANTS, type PlantForm, plantsNear } from "./species.ts";
import * as THREE from "./three.ts";

/** It begins underground, for the sake of slopes. */
const trunk = (): THREE.BufferGeometry =>
  new THREE.CylinderGeometry(0.022, 0.045, 0.7, 5, 1, true).translate(0, 0.25, 0);

function clump(radius: number, x: number, y: number, z: number): THREE.BufferGeometry {
  return new THREE.IcosahedronGeometry(radius).rotateY(9 * x).rotateX(7 * z).scale(1, 0.75, 1).translate(x, y, z);
}

function tier(radius: number, bottom: number, top: number): THREE.BufferGeometry {
  return new THREE.ConeGeometry(radius, top - bottom, 7).rotateY(9 * top).translate(0, (bottom + top) / 2, 0);
}

/** Each is about a metre high and wide. */
export const FORMS: Record<PlantForm, THREE.BufferGeometry> = {
  round: joined([trunk()], [clump(0.4, 0, 0.73, 0.03), clump(0.33, 0.2, 0.52, 0.1), clump(0.35, -0.17, 0.55, -0.12)]),
  spire: joined([trunk()], [tier(0.5, 0.18, 0.62), tier(0.38, 0.42, 0.82), tier(0.25, 0.66, 1)]),
  bush: joined([], [clump(0.42, -0.12, 0.25, 0.1), clump(0.36, 0.2, 0.2, -0.1), clump(0.36, 0, 0.55, -0.04)]),
};

function joined(wood: THREE.BufferGeometry[], leaves: THREE.BufferGeometry[]): THREE.BufferGeometry {
  const points = (parts: THREE.BufferGeometry[]): number[] =>
    parts.flatMap((part) => [...(part.index ? part.toNonIndexed() : part).getAttribute("position").array]);
  const positions = points([...wood, ...leaves]);
  const woody = points(wood).length / 3;
  const geometry = new THREE.BufferGeometry()
    .setAttribute("position", new THREE.Float32BufferAttribute(positions, 3))
    .setAttribute("leafy", new THREE.BufferAttribute(new Float32Array(positions.length / 3).fill(1, woody), 1));
  geometry.computeVertexNormals();
  return geometry;
}

export class Plants {
  readonly group = new THREE.Group();
  readonly #meshes = new Map<string, THREE.InstancedMesh>();

  constructor(uniforms: Uniforms) {
    const material = new THREE.ShaderMaterial({ ...PLANT_SHADERS, uniforms });
    for (const [form, geometry] of Object.entries(FORMS)) {
      const mesh = new THREE.InstancedMesh(geometry, material, MOST_PLANTS);
      const instanceColor = new THREE.InstancedBufferAttribute(new Float32Array(3 * MOST_PLANTS), 3);
      this.#meshes.set(form, Object.assign(mesh, { instanceColor, count: 0, frustumCulled: false }));
      this.group.add(mesh);
    }
  }

  /** The group stands at the eye, since 32-bit floats are too coarse for the far side of a large map. */
  plantAround(eye: Position, patches: readonly Patch[]): void {
    const stance = new THREE.Object3D();
    this.group.position.copy(eye);
    for (const mesh of this.#meshes.values()) mesh.count = 0;
    for (const { look: [form, height, width, colour], scale, chance, ...at } of plantsNear(eye, patches)) {
      const mesh = this.#meshes.get(form)!;
      stance.position.copy(at).sub(eye);
      stance.scale.set(width, height, width).multiplyScalar(scale);
      stance.rotation.y = 100 * chance;
      stance.updateMatrix();
      mesh.setMatrixAt(mesh.count, stance.matrix);
      mesh.instanceColor!.set(channels(colour).map((level) => level / 255 * (0.88 + 0.24 * chance)), 3 * mesh.count++);
    }
    for (const mesh of this.#meshes.values()) mesh.instanceMatrix.needsUpdate = mesh.instanceColor!.needsUpdate = true;
  }
}
