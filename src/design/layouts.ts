// The built-in designs. A world's settings name its layout and not the marks, so these change only under a new rule.
import { Random, randomKey } from "../grid/random.ts";
import { kingdoms } from "./homelands.ts";
import type { DesignPoint, Mark } from "./marks.ts";
import { across, arch, Pen, polar, rounded } from "./pen.ts";

function twin(pen: Pen): void {
  for (const side of [-1, 1]) {
    pen.draw({ kind: "land", points: pen.blob([0.21 * side, 0.04 * side], 0.18, 0.33) });
    const points = pen.curve(
      5,
      0.02,
      (along) => [side * (0.22 + 0.06 * arch(along)), 0.04 * side + 0.2 * across(along)],
    );
    pen.draw({ kind: "mountains", points, width: pen.about(0.11), height: 0.9 });
  }
  pen.draw({
    kind: "sea",
    name: "Strait",
    points: pen.curve(7, 0.02, (along) => [0, 0.45 * across(along)]),
    width: 0.075,
  });
  pen.isles(2, [-0.04, 0.39], 0.08);
  pen.isles(2, [0.04, -0.39], 0.08);
}

function ring(pen: Pen): void {
  pen.draw({ kind: "land", points: pen.blob([0, 0], 0.39) });
  for (const start of [0.1, 0.39, 0.68]) {
    const points = pen.arc(start, start + pen.about(0.18, 0.25), 0.3);
    pen.draw({ kind: "mountains", points, width: pen.about(0.095), height: rounded(pen.about(0.8, 0.2)) });
  }
  pen.draw({ kind: "sea", name: "Inland Sea", points: pen.blob([0.01, 0], 0.18) });
  pen.draw({
    kind: "sea",
    name: "Gate",
    points: pen.curve(5, 0.02, (along) => [0.14 + 0.36 * along, 0]),
    width: 0.045,
  });
  pen.isles(2, [-0.01, 0.02], 0.08);
}

function crescent(pen: Pen): void {
  const horn = pen.about(0.1);
  const edge = (radius: number, bulge: number): DesignPoint[] =>
    pen.curve(17, 0.017, (along) => polar(horn + along * (1 - 2 * horn), radius + bulge * arch(along)));
  pen.draw({ kind: "land", points: [...edge(0.36, 0.06), ...edge(0.32, -0.23).reverse()] });
  pen.draw({ kind: "mountains", points: pen.arc(0.32, pen.about(0.68, 0.06), 0.3), width: pen.about(0.115) });
  pen.isles(4, [0.17, 0], 0.09);
}

function peninsula(pen: Pen): void {
  const bend = pen.about(0.08, 0.5);
  const line = (from: number, to: number): DesignPoint[] =>
    pen.curve(
      6,
      0.018,
      (along) => [from + along * (to - from), bend * arch(from + along * (to - from) + 0.4) - bend / 2],
    );
  pen.draw({ kind: "land", name: "Mainland", points: pen.blob([-0.25, 0], 0.17, 0.36) });
  pen.draw({ kind: "land", name: "Peninsula", points: line(-0.15, 0.3), width: pen.about(0.17) });
  pen.draw({ kind: "land", points: pen.blob([0.28, pen.about(0.06, 0.6)], 0.1, 0.16) });
  const range = pen.curve(5, 0.02, (along) => [-0.25 - 0.05 * arch(along), 0.23 * across(along)]);
  pen.draw({ kind: "mountains", points: range, width: pen.about(0.12) });
  pen.draw({ kind: "mountains", points: line(0.02, 0.22), width: 0.07, height: 0.5 });
  pen.isles(3, [0.13, -0.27], 0.08);
  pen.isles(2, [0.06, 0.3], 0.08);
}

function spine(pen: Pen): void {
  const sway = pen.about(0.045, 0.5);
  const shore = (side: number): DesignPoint[] =>
    pen.curve(11, 0.025, (along) => [0.42 * across(along), side * (0.06 + 0.17 * arch(along)) + polar(along, sway)[1]]);
  pen.draw({ kind: "land", points: [...shore(1), ...shore(-1).reverse()] });
  const points = pen.curve(9, 0.015, (along) => [0.32 * across(along), polar(0.12 + 0.76 * along, sway)[1]]);
  pen.draw({ kind: "mountains", name: "Spine", points, width: pen.about(0.125, 0.1) });
  pen.isles(3, [-0.12, -0.35], 0.08);
  pen.isles(2, [0.15, 0.34], 0.08);
}

function fjords(pen: Pen): void {
  pen.draw({ kind: "land", points: pen.blob([0.02, 0], 0.3, 0.42) });
  const range = pen.curve(7, 0.025, (along) => [-0.05 - 0.1 * arch(along), 0.29 * across(along)]);
  pen.draw({ kind: "mountains", points: range, width: 0.25, height: 0.85 });
  for (let y = pen.about(-0.27, 0.1); y < 0.3; y += pen.about(0.115, 0.3)) {
    const head = pen.random.between(-0.1, 0.06);
    const slant = pen.random.between(-0.04, 0.04), phase = pen.random.between(0, 1);
    const course = (along: number): DesignPoint => [
      -0.38 + along * (0.38 + head),
      y + slant * along + polar(phase + 1.6 * along, 0.017)[1],
    ];
    const points = pen.curve(11, 0.008, course);
    pen.draw({ kind: "sea", points, width: 0.012 });
    pen.draw({ kind: "sea", points: points.slice(0, 8), width: pen.about(0.022, 0.25) });
    const [forkX, forkY] = points[pen.random.whole(6, 8)];
    const side = pen.random.sign();
    const arm = pen.curve(4, 0.004, (along) => [forkX + 0.05 * along * along, forkY + 0.05 * side * along]);
    pen.draw({ kind: "sea", points: arm, width: 0.011 });
  }
  for (const y of [-0.17, 0.02, 0.19]) pen.isles(2, [-0.37, pen.about(y, 0.3)], 0.07);
}

function volcano(pen: Pen, mountainHeight: number, hasVolcanoMark: boolean): void {
  const points: DesignPoint[] = [[0, 0]];
  const share = (of: number): number => Math.min(30000, Math.round(of * mountainHeight));
  pen.draw({ kind: "lowland", points: pen.blob([0.03, 0], 0.34) });
  const cone = { name: "Volcano", points, width: pen.about(hasVolcanoMark ? 0.38 : 0.34, 0.08) };
  if (hasVolcanoMark) pen.draw({ kind: "volcano", ...cone, height: Math.max(50, share(1.55)) });
  else pen.draw({ kind: "mountains", ...cone, height: 0.6 });
  pen.draw({ kind: "mountains", points: [polar(pen.about(0.08, 0.6), 0.23)], width: 0.1, height: 0.4 });
  if (!hasVolcanoMark) {
    pen.draw({ kind: "raise", name: "Cone", points, width: 0.01, softness: 0.14, by: share(0.7) });
    pen.draw({ kind: "lower", name: "Crater", points, width: 0.016, softness: 0.025, by: share(0.4) });
    pen.draw({ kind: "flatten", points, width: 0.018, softness: 0.008 });
    pen.draw({ kind: "ground", type: "rock", points, width: 0.17 });
    pen.draw({ kind: "ground", type: "lava", points, width: 0.018 });
  }
  pen.isles(3, polar(0.5, 0.4), 0.075);
}

const LAYOUTS = { twin, ring, crescent, peninsula, spine, fjords, volcano, kingdoms };

export function layoutMarks(
  layout: keyof typeof LAYOUTS | "none",
  seed: bigint,
  mountainHeight: number,
  hasVolcanoMark = false,
): Mark[] {
  if (layout === "none") return [];
  const pen = new Pen(new Random(randomKey(seed, "layouts")));
  LAYOUTS[layout](pen, mountainHeight, hasVolcanoMark);
  return pen.marks;
}
