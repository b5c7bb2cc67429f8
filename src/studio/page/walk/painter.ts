// Drawing a frame, and going between the screen and the world.
import { smooth, StreamedLand } from "./land.ts";
import type { Patch, Position } from "./patch.ts";
import { Plants } from "./plants.ts";
import type { Rig } from "./rig.ts";
import { SKY_SHADERS } from "./shaders.ts";
import * as THREE from "./three.ts";

const FIELD_DEGREES = 55;
const REPLANT_METRES = 16;
/** On foot, the distance at which haze has taken most of a colour. */
const VISIBILITY_METRES = 7000;
const NOISE_SIDE = 128;

function noiseTexture(): THREE.DataTexture {
  const levels = crypto.getRandomValues(new Uint8Array(NOISE_SIDE ** 2));
  const texture = smooth(new THREE.DataTexture(levels, NOISE_SIDE, NOISE_SIDE, THREE.RedFormat));
  return Object.assign(texture, { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping });
}

export class Painter {
  readonly #renderer: THREE.WebGLRenderer;
  readonly #scene = new THREE.Scene();
  readonly #camera = new THREE.PerspectiveCamera(FIELD_DEGREES);
  readonly #uniforms = { noiseTexture: { value: noiseTexture() }, visibility: { value: 1 }, extent: { value: 1 } };
  readonly #land: StreamedLand;
  readonly #plants: Plants;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    const uniforms = this.#uniforms;
    this.#renderer = new THREE.WebGLRenderer({ canvas, context });
    this.#land = new StreamedLand(uniforms);
    this.#plants = new Plants(uniforms);
    const sky = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.ShaderMaterial({ ...SKY_SHADERS, uniforms }));
    // Last, so that it is worked out only where nothing else is.
    this.#scene.add(this.#land.group, this.#plants.group, Object.assign(sky, { frustumCulled: false, renderOrder: 1 }));
  }

  /** Gives the count of triangles drawn. */
  paint(rig: Rig, patches: readonly Patch[]): number {
    const { eye, clearance, extent } = rig;
    const camera = this.#camera;
    const { clientWidth, clientHeight, width, height } = this.#renderer.domElement;
    const [across, down] = [clientWidth, clientHeight].map((side) => Math.ceil(side * Math.min(devicePixelRatio, 2)));
    if (across !== width || down !== height) this.#renderer.setSize(across, down, false);

    camera.position.copy(eye);
    camera.rotation.set(rig.pitch, -rig.heading, 0, "YXZ");
    Object.assign(camera, { aspect: across / down, near: Math.max(0.2, clearance / 20), far: 8 * extent + 10_000 });
    camera.updateProjectionMatrix();
    // The air clears as the eye rises, or the whole of a large map could never be seen.
    this.#uniforms.visibility.value = VISIBILITY_METRES + 7 * eye.y;
    this.#uniforms.extent.value = extent;

    const hasChanged = this.#land.show(patches);
    if (hasChanged || this.#plants.group.position.distanceTo(eye) > REPLANT_METRES) {
      this.#plants.plantAround(eye, patches);
    }
    this.#renderer.render(this.#scene, camera);
    return this.#renderer.info.render.triangles;
  }

  /** Points of the screen are in shares of its width and height, from the top left. */
  rayThrough(across: number, down: number): Position {
    return new THREE.Vector3(2 * across - 1, 1 - 2 * down, 0.9).unproject(this.#camera).sub(this.#camera.position)
      .normalize();
  }

  /** Nothing if it is out of sight. */
  onScreen(point: Position): [across: number, down: number] | undefined {
    const { x, y, z } = new THREE.Vector3().copy(point).project(this.#camera);
    return [x, y, z].every((at) => Math.abs(at) <= 1) ? [(x + 1) / 2, (1 - y) / 2] : undefined;
  }
}
