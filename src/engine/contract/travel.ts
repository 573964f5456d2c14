import type { Cell } from '../../geometry/grid';
import { poseOf, stanceOf } from '../../geometry/pose';
import { laneOf, nearestFitting, standsOn, touchedBy } from '../../movement/contact';
import { staysAloft, waterAgainst } from '../../movement/ground';
import { leapOf, type Step, type Stride } from '../../movement/step';
import { edgeBetween, tileAt } from '../../road-tiles/lattice';
import { gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import { groundNear, stridesOver } from '../space/footing';
import { isHindered, leavesMap, stridesFrom, surroundingsOf, terrainFor } from '../space/move';
import type { Passability } from '../space/move-input';
import { sheerCliffs } from '../space/relief';
import { isOnMap, roadOf, solidOf } from '../space/scenery';
import { nameOf } from '../store/log';
import type { Reader } from '../store/state';
import { markExplored } from '../visibility/explored';
import { isUnseen, markSeen } from '../visibility/watch';
import { enterHazards } from './hazards/leg';
import { advancesOf, advancesThrough } from './hazards/meetings';
import type { Play } from './play';

/** The edge of a tile, with no tile beyond it yet. */
export interface Border {
  from: Cell;
  edge: number;
}

type Halt =
  | { why: 'contact'; obstacle: string }
  | { why: 'terrain' }
  | { why: 'water'; water: string }
  | ({ why: 'border' } & Border);

export interface Trace {
  driven: Stride[];
  halt: Halt | null;
}

/**
 * How far a unit gets along a path: to its end, off the map, or to the last cell before whatever halts it.
 * It never ends on top of anything, and never waits at a border in mid-air.
 */
export function trace(view: Reader, unit: Unit, steps: readonly Step[], passability: Passability): Trace {
  const around = surroundingsOf(view, unit, passability.through);
  const road = roadOf(view);
  const terrain = terrainFor(view, unit, passability);
  // Ruling: on a fixed map, a ramp that the fog hid, or that a unit is shoved or backs over, is only rough ground.
  const isStopped = (stride: Stride): boolean =>
    isHindered(around.grid, terrain, stride) &&
    (road !== null || leapOf(stride.step) !== undefined || isHindered(around.grid, sheerCliffs(view), stride));
  const ground = groundNear(view, unit, steps.length, true);
  const driven: Stride[] = [];
  let halt: Halt | null = null;
  for (const stride of stridesOver(view, unit, steps)) {
    const { from, to, step } = stride;
    const obstacle = touchedBy(around, from, step)[0]?.id;
    const water = waterAgainst(ground, stride)?.id;
    if (road && !road.tileUnder(to)) {
      const here = tileAt(from, road.pitch);
      halt = { why: 'border', from: here, edge: edgeBetween(here, tileAt(to, road.pitch)) };
    } else if (isStopped(stride)) halt = { why: 'terrain' };
    else if (obstacle !== undefined) halt = { why: 'contact', obstacle };
    else if (water !== undefined) halt = { why: 'water', water };
    if (halt) break;
    driven.push(stride);
    if (leavesMap(view.scene, stride)) break;
  }

  const crowded = surroundingsOf(view, unit);
  const mayEnd = ({ to, step }: Stride): boolean =>
    !standsOn(crowded, to) && !(staysAloft(step) && (halt?.why === 'border' || ground.deepAt(to)));
  return { driven: driven.slice(0, driven.findLastIndex(mayEnd) + 1), halt };
}

/** Moves a unit along strides that `trace` gave, for every screen to see, and sets off the hazards that it enters. */
export function moveAlong(play: Play, id: string, driven: readonly Stride[], shoved = false): void {
  const last = driven.at(-1);
  if (!last) return;
  const unit = play.unit(id);
  const poses = driven.map(({ to }) => poseOf(gridOf(play.scene), to, unit.pose.altitude));
  const present = !leavesMap(play.scene, last);
  play.put('unit', { ...unit, pose: poses.at(-1) ?? unit.pose, present }, id);
  play.show({
    kind: 'move',
    unit: id,
    poses: [unit.pose, ...poses],
    shoved,
    ...(unit.going?.braking && { braking: true }),
  });
  const steps = driven.map(({ step }) => step);
  enterHazards(play, unit, advancesOf(play, unit, steps));
  if (present) return;
  play.log({ says: [nameOf(unit), ' leaves the map'], verdict: { text: 'Out of the fight', tone: 'risk' } }, unit);
}

/** When a unit strikes something and the players can see either, they see both. */
export function revealStruck(play: Play, id: string, by: string): void {
  const both = [id, by].flatMap((each) => play.get('unit', each) ?? []);
  const unseen = both.filter((unit) => isUnseen(play, unit));
  const [unit] = unseen;
  const solid = solidOf(play, id);
  if (solid && !unit) markExplored(play, solid);
  if (solid || !unit || unseen.length === 2) return;
  play.put('unit', { ...unit, hidden: false }, unit.id);
  markSeen(play, unit.id);
  play.log({ says: [nameOf(unit), unit.id === id ? ' was hidden in the way' : ' bursts into view'] });
}

/** Moves a unit to the nearest free cell off a mover's path, if it is on it. False if there is none. */
export function clearLane(play: Play, mover: string, steps: readonly Step[], id: string): boolean {
  const [rammer, unit] = [play.unit(mover), play.unit(id)];
  if (!unit.present) return true;
  const around = surroundingsOf(play, unit);
  const lane = laneOf(surroundingsOf(play, rammer), stridesFrom(play.scene, rammer, steps));
  const crowded = { ...around, obstacles: [...lane, ...around.obstacles] };
  const start = stanceOf(around.grid, unit.pose);
  const free = nearestFitting(around, start, (at) => isOnMap(play, at) && !standsOn(crowded, at));
  if (!free || free === start) return free !== null;
  const pose = poseOf(around.grid, free, unit.pose.altitude);
  play.put('unit', { ...unit, pose }, id);
  play.show({ kind: 'move', unit: id, poses: [unit.pose, pose], shoved: true });
  enterHazards(play, unit, advancesThrough(unit.pose, [pose]));
  return true;
}
