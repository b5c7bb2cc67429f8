// Rows that are each a part of weathering the rock. Neighbours among them are joined, and share their visits to a chunk.
import type { SettingName, Settings } from "../settings/table.ts";
import { weather, type Weathering } from "../terrain/rock.ts";
import { costOf, type Place, type Step, step } from "./step.ts";

type RockRow<Names extends SettingName> =
  & Omit<Step<"shape" | "rock", never, never, Names>, "writes" | "run">
  & { part(settings: NoInfer<Pick<Settings, Names>>, place: Place): Weathering };

const ROWS = new WeakMap<Step, RockRow<SettingName>>();

function joined(rows: readonly RockRow<SettingName>[]): Step {
  const [first] = rows;
  // A row that is shown under another step's name is too small to be shown for the rest.
  const shown = rows.length > 1 ? rows.filter(({ shownAs }) => !shownAs) : rows;
  return step({
    ...first,
    shownAs: shown.flatMap(({ name, shownAs = name }) => shownAs),
    cost: (settings) => rows.reduce((sum, row) => sum + costOf(row, settings), 0),
    settings: rows.flatMap(({ settings }) => settings),
    writes: ["rock", "peak"],
    spare: 4,
    shaders: true,
    run(engine, { shape, rock }, settings, place) {
      const weathering: Weathering = Object.assign({}, ...rows.map(({ part }) => part(settings, place)));
      return weather(engine, shape ?? rock, weathering);
    },
  });
}

export function rockStep<Names extends SettingName>(row: RockRow<Names>): Step {
  const alone = joined([row as RockRow<SettingName>]);
  ROWS.set(alone, row as RockRow<SettingName>);
  return alone;
}

export function joinRockSteps(steps: readonly Step[]): Step[] {
  const start = steps.findIndex((row) => ROWS.has(row));
  if (start < 0) return [...steps];
  const end = steps.findIndex((row, i) => i > start && !ROWS.has(row));
  const [neighbours, rest] = end < 0 ? [steps.slice(start), []] : [steps.slice(start, end), steps.slice(end)];
  return [...steps.slice(0, start), joined(neighbours.map((row) => ROWS.get(row)!)), ...joinRockSteps(rest)];
}
