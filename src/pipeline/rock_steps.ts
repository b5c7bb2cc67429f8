// Rows that are each a part of weathering the rock. Neighbours among them are joined, so that a chunk is read once.
import type { SettingName, Settings } from "../settings/table.ts";
import { weather, type Weathering } from "../terrain/rock.ts";
import { costOf, type Place, type Row, type Step, step } from "./step.ts";

type RockRow<Name extends string = string, Names extends SettingName = SettingName> =
  & Omit<Row<Name, "shape" | "rock", never, never, Names, never>, "writes" | "run">
  & { part(settings: NoInfer<Pick<Settings, Names>>, place: Place): Weathering };

const ROWS = new WeakMap<Step, RockRow>();

/** It is named for the erosion if that is among them, since the rest take next to no time. */
function joined(rows: readonly RockRow[]): Step {
  const [first] = rows;
  const cost = (settings: Settings): number => rows.reduce((sum, row) => sum + costOf(row, settings), 0);
  return step({
    ...first,
    name: (rows.find(({ detail }) => detail === "full") ?? first).name,
    cost,
    settings: rows.flatMap(({ settings }) => settings),
    writes: ["rock", "peak"],
    spare: 4,
    // Scaling alone stays on the CPU.
    shaders: (settings) =>
      rows.some((row) => row.reads[0] === "rock" && costOf(row, settings) > 0)
        ? { trips: 1, saves: cost(settings) }
        : { trips: 0, saves: 0 },
    run(engine, { shape, rock }, settings, place) {
      const weathering: Weathering = Object.assign({}, ...rows.map(({ part }) => part(settings, place)));
      return weather(engine, shape ?? rock, weathering);
    },
  });
}

export function rockStep<const Name extends string, Names extends SettingName>(
  row: RockRow<Name, Names>,
): Step<Name, false> {
  const alone = joined([row as RockRow]);
  ROWS.set(alone, row as RockRow);
  return alone as Step<Name, false>;
}

export function joinRockSteps(steps: readonly Step[]): Step[] {
  const start = steps.findIndex((row) => ROWS.has(row));
  if (start < 0) return [...steps];
  const end = steps.findIndex((row, i) => i > start && !ROWS.has(row));
  const [neighbours, rest] = end < 0 ? [steps.slice(start), []] : [steps.slice(start, end), steps.slice(end)];
  return [...steps.slice(0, start), joined(neighbours.map((row) => ROWS.get(row)!)), ...joinRockSteps(rest)];
}
