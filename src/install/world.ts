// What a server needs of the world that is installed: no faults, and somewhere to start.
import { join } from "../base/deps.ts";
import { InputError } from "../base/errors.ts";
import type { Engine } from "../compute/stage.ts";
import { SPAWNS_FILE } from "../folder/layout.ts";
import { checkTiles, type Finding } from "../wurm/checks.ts";
import { createMesh, MESH_FILES } from "../wurm/mesh.ts";
import { assessPlayability } from "../gameplay/playability/report.ts";
import type { SpawnPoint } from "../gameplay/playability/types.ts";
import type { OldMeshes } from "../revise/copy.ts";
import { readOrigin } from "../revise/origin.ts";
import { keptSpawns } from "../gameplay/starts/file.ts";

function sentenceOf({ message, tiles: [first] = [] }: Finding): string {
  return first ? `${message} The first is (${first.x}, ${first.y}).` : message;
}

/** Throws an InputError that lists the world's faults, if it has any. */
export async function checkWorld(engine: Engine, world: string, meshes: OldMeshes): Promise<void> {
  const { findings } = await checkTiles(engine, meshes);
  const faults = findings.filter(({ severity }) => severity === "fault");
  if (faults.length > 0) {
    throw new InputError([`${world} has faults that would upset a server.`, ...faults.map(sentenceOf)]);
  }
  for (const finding of findings) engine.warn(sentenceOf(finding));
}

/** Those that the world's folder keeps, or else the best sites. `spare` is a folder for a stand-in of the caves. */
export async function spawnPointsOf(
  engine: Engine,
  world: string,
  { top, rock, cave }: OldMeshes,
  spare: string,
): Promise<SpawnPoint[]> {
  const { spawns, problem } = await keptSpawns(engine, world, top);
  if (problem) throw new InputError(`${problem}. Mend it, or delete it to have the best sites chosen.`);
  cave ??= createMesh(join(spare, MESH_FILES.cave), top.width);
  const { settings: origin } = await readOrigin(engine, world, top.width, () => {});
  const { spawnPoints, findings } = await assessPlayability(engine, { top, rock, cave }, { placed: spawns, origin });
  if (spawnPoints.length === 0) {
    throw new InputError(
      `${world} has no good site for a spawn point: no dry, flat, open ground with room to settle. Choose a dry tile, ` +
        `and put it in a ${SPAWNS_FILE} there: {"format": 1, "spawns": [{"kingdom": "Jenn-Kellon", "x": 100, "y": 100}]}`,
    );
  }
  const few = findings.find(({ code }) => code === "few-spawn-sites");
  if (few) engine.warn(`${few.message} The point of ${spawnPoints[0].kingdom} is used instead.`);
  return spawnPoints;
}
