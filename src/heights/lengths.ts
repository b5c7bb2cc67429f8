// The unit of a file's heights. It may be named by the band, by the coordinate system, by both or by neither.
import { quote } from "../base/text.ts";
import type { Engine } from "../compute/stage.ts";
import type { CoordinateSystem } from "./georeference.ts";
import { type Hints, setting } from "./reading.ts";

/** By what people and programs call each. Any other foot or yard is within 0.001% of the international one. */
const UNITS: [name: string, metres: number, spelling: RegExp][] = [
  ["metres", 1, /^(m|met(re|er)s?)\b/],
  ["US survey feet", 1200 / 3937, /^(us|u s|survey)\b.*\b(ft|foot|feet)|^(ft|foot|feet) ?(us|survey)|^usft/],
  ["feet", 0.3048, /\b(ft|foot|feet)\b/],
  ["decimetres", 0.1, /^(dm|decimet(re|er)s?)\b/],
  ["centimetres", 0.01, /^(cm|centimet(re|er)s?)\b/],
  ["millimetres", 0.001, /^(mm|millimet(re|er)s?)\b/],
  ["kilometres", 1000, /^(km|kilomet(re|er)s?)\b/],
  ["inches", 0.0254, /^in$|\binch(es)?\b/],
  ["yards", 0.9144, /\b(yd|yards?)\b/],
  ["fathoms", 1.8288, /\b(fath|fathoms?)\b/],
];

export function metresIn(unitName: string): number | undefined {
  const words = unitName.toLowerCase().replace(/[^a-z]+/g, " ").trim();
  return UNITS.find(([, , spelling]) => spelling.test(words))?.[1];
}

function isNear(a: number, b: number): boolean {
  return Math.abs(a / b - 1) < 0.001;
}

function nameOf(metres: number): string {
  const [name] = UNITS.find(([, known]) => Math.abs(metres / known - 1) < 1e-7) ?? [`units of ${metres} m`];
  return name;
}

/** What a file says of the unit of its heights. */
export interface UnitClues {
  /** The band's own word for it. */
  unitName?: string;
  system?: CoordinateSystem;
}

/**
 * Metres in one unit of the heights, which is negative for depths, and undefined if the file gives no reason to think
 * that they are lengths. With a `heightScale` the user has said what the unit is, so the numbers stay as they are.
 */
export function heightUnit(engine: Engine, path: string, clues: UnitClues, hints: Hints): number | undefined {
  const { unitName = "", system } = clues;
  const sign = Math.sign(system?.up ?? 1);
  if (sign < 0) engine.warn(`${path} has a coordinate system of depths, so its numbers are taken to run downward.`);
  const ofBand = metresIn(unitName), ofSystem = system?.up && Math.abs(system.up);
  const ofGround = system && !system.isAngular && system.unit !== 1 ? system.unit : undefined;
  const unit = ofBand && ofSystem && isNear(ofBand, ofSystem) ? ofSystem : ofBand ?? ofSystem;
  if (hints.heightScale) return unit || ofGround ? sign : undefined;

  const overrule = (metres: number): string => `If they are ${nameOf(metres)}, use ${setting("heightScale", metres)}.`;
  if (unit && ofSystem && unit !== ofSystem) {
    const conflict = `${path} has heights in ${
      nameOf(unit)
    } by its band, which is believed, but not by its coordinates.`;
    engine.warn(`${conflict} ${overrule(ofSystem)}`);
  } else if (unit && unit !== 1) {
    engine.note(`${path} has heights in ${nameOf(unit)}, which are made metres.`);
  }
  if (unit) return sign * unit;

  // Ground in kilometres or chains does not have its heights in them.
  const assumed = ofGround && isNear(ofGround, 0.3048) ? ofGround : undefined;
  const named = unitName.trim() ? `gives its heights the unknown unit ${quote(unitName)}` : "names no unit of height";
  if (assumed) {
    engine.warn(`${path} ${named}, and its ground is in feet, so the heights are assumed to be feet. ${overrule(1)}`);
  } else if (ofGround || unitName.trim()) {
    engine.warn(`${path} ${named}, so they are assumed to be metres. If not, give --height-scale (heightScale).`);
  }
  return assumed;
}
