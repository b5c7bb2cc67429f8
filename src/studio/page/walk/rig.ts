// Where the camera is, and how each of its three modes moves it.
import { clamp } from "../../../base/numbers.ts";
import type { Position } from "./patch.ts";

export type Mode = "orbit" | "fly" | "walk";

export const EYE_METRES = 1.7;
/** In water too deep to stand in. */
const SWIMMING_EYE_METRES = 0.5;
const WALKING_METRES_A_SECOND = 4.5;
const LEAST_DISTANCE = 12;
const STEEPEST = 1.55;
const ORBIT_PITCH = -0.6;

export class Rig {
  mode: Mode = "orbit";
  /** The point that an orbit is around, and otherwise the point under the eye. */
  x = 0;
  z = 0;
  /** In radians: clockwise from north, and up from level. */
  heading = 0;
  pitch = ORBIT_PITCH;
  /** Of an orbit. */
  distance = 1000;
  /** The map's side. */
  extent = 1;
  /** Of a flight. */
  #altitude = 0;

  constructor(private readonly groundAt: (x: number, z: number) => number) {}

  get eye(): Position {
    const { x, z, mode } = this;
    if (mode !== "orbit") return this.#clear(x, mode === "fly" ? this.#altitude : -Infinity, z);
    const level = this.distance * Math.cos(this.pitch);
    const y = Math.max(0, this.groundAt(x, z)) - this.distance * Math.sin(this.pitch);
    return this.#clear(x - level * Math.sin(this.heading), y, z + level * Math.cos(this.heading));
  }

  /** How far the eye is above the ground or the water. */
  get clearance(): number {
    const { x, y, z } = this.eye;
    return y - Math.max(0, this.groundAt(x, z));
  }

  /** A flight begins where the eye is, and a walk at the point that was orbited. */
  setMode(mode: Mode): void {
    if (mode === this.mode) return;
    const { eye, clearance } = this;
    if (mode === "fly") [this.x, this.#altitude, this.z] = [eye.x, eye.y, eye.z];
    if (mode === "walk") this.pitch = 0;
    if (mode === "orbit") [this.pitch, this.distance] = [ORBIT_PITCH, Math.max(200, clearance)];
    this.mode = mode;
    this.moveTo(this.x, this.z);
  }

  /** A flight may leave the map, to look back at it. */
  moveTo(x: number, z: number): void {
    const margin = this.mode === "fly" ? 2 * this.extent : -0.01;
    [this.x, this.z] = [x, z].map((at) => clamp(at, -margin, this.extent + margin));
  }

  showAll(): void {
    this.mode = "orbit";
    [this.heading, this.pitch, this.distance] = [0, ORBIT_PITCH, 1.1 * this.extent];
    this.moveTo(this.extent / 2, this.extent / 2);
  }

  turn(right: number, up: number): void {
    this.heading += right;
    this.pitch = clamp(this.pitch + up, -STEEPEST, this.mode === "orbit" ? -0.03 : STEEPEST);
  }

  /** Each amount is in seconds at the usual pace, which off the ground grows with height. */
  travel(forward: number, right: number, up: number): void {
    const { mode, heading } = this;
    const pace = { orbit: this.distance / 2, fly: Math.max(20, this.clearance), walk: WALKING_METRES_A_SECOND }[mode];
    const pitch = mode === "fly" ? this.pitch : 0;
    const ahead = forward * Math.cos(pitch);
    this.#altitude = Math.min(this.eye.y + pace * (up + forward * Math.sin(pitch)), 3 * this.extent);
    if (mode === "orbit") this.distance = clamp(this.distance * Math.exp(up), LEAST_DISTANCE, 3 * this.extent);
    this.moveTo(
      this.x + pace * (ahead * Math.sin(heading) + right * Math.cos(heading)),
      this.z + pace * (right * Math.sin(heading) - ahead * Math.cos(heading)),
    );
  }

  approach(amount: number): void {
    if (this.mode === "orbit") this.travel(0, 0, -amount);
    else this.travel(amount * 2, 0, 0);
  }

  #clear(x: number, y: number, z: number): Position {
    return { x, y: Math.max(y, this.groundAt(x, z) + EYE_METRES, SWIMMING_EYE_METRES), z };
  }
}
