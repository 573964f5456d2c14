import type { Reader } from '../engine/store/state';
import { distance, type Point } from '../geometry/point';
import { isRollingRoad } from '../world/scene';
import { areFriends, isBystander } from '../world/sides';
import type { Unit } from '../world/unit';
import { distancesTo } from './distances';
import { errandOf, isFarDownTheRoad, withBraking } from './errand';
import { blockingOf, escortOf } from './escort';
import { harmFinder } from './hazards';
import type { Situation } from './situation';
import { type Leaning, weightsOf } from './tactic';

// How good each point of the map is for a unit, given its order. Worth is counted as the rulesets
// count it: 1 is an enemy put out of the fight.

export interface Purpose extends Leaning {
  /** About how far the unit goes in a turn, in cells. */
  pace: number;
  /** What the harmful ground along a way counts as, in cells, if there is any near. */
  harmOn?: ((way: readonly Point[]) => number) | undefined;
}

/** A fight that is longer than this has stalled. */
const STALLED_AFTER_ROUND = 16;
/** In cells, for rules that count none. */
const ROAMING_PACE = 20;
/** In turns at its present pace. Any nearer, and more speed would carry it past. */
const FAR = 2;
/** What each step of altitude between it and its quarry costs one that means to reach it. */
const OUT_OF_REACH = 0.15;
/** Of a weapon's normal range. */
const STAND_OFF = 0.25;
/** In shares of the map. With nobody in sight, a unit makes for each in turn. */
// biome-ignore format: a table
const LOOKOUTS = [[0.5, 0.5], [0.2, 0.2], [0.8, 0.2], [0.5, 0.5], [0.8, 0.8], [0.2, 0.8]] as const;
const ROUNDS_A_LOOKOUT = 4;
/** In cells: how far one that evades wants to be from its enemies, and from the edge of the map. */
const SAFE = 60;
const ELBOW_ROOM = 12;
/** What it costs to stay put with no shot, late in a fight. */
const LINGERING = 0.5;
// biome-ignore format: a table
const EXITS = [[0, 0], [0.5, 0], [1, 0], [1, 0.5], [1, 1], [0.5, 1], [0, 1], [0, 0.5]] as const;

function paceOf({ offers }: Situation): number {
  const input = offers.map(({ input }) => input).find((each) => each.kind === 'move');
  return input ? Math.max(1, ...input.gaits.map(({ max }) => max)) : ROAMING_PACE;
}

/** How near it wants to be. */
function standOff({ tactic, offers }: Situation): number {
  if (tactic.kind !== 'attack') return 0;
  const arcs = offers.flatMap(({ input }) =>
    input.kind === 'target' ? input.attackModes.flatMap(({ arc }) => arc ?? []) : [],
  );
  return STAND_OFF * Math.max(0, ...arcs.map(({ normal, range }) => normal ?? range));
}

/** A bystander has no enemies, and runs from all who are fighting. */
function dangersTo({ view, ruleset, unit, enemies }: Situation): Unit[] {
  if (!isBystander(view, unit)) return enemies;
  return view.all('unit').filter((other) => other.present && !areFriends(unit, other) && ruleset.canAct(other));
}

function goalOf(situation: Situation): Point {
  const { view, unit, tactic, enemies } = situation;
  const { width, height } = view.scene;
  const at = ([across, down]: readonly [number, number]): Point => ({ x: across * width, y: down * height });
  if (tactic.kind === 'hold') return unit.pose;
  if (tactic.kind === 'flee') {
    const dangers = dangersTo(situation);
    const lead = (exit: Point): number =>
      Math.min(width + height, ...dangers.map(({ pose }) => distance(pose, exit))) - 1.5 * distance(unit.pose, exit);
    return EXITS.map(at).reduce((a, b) => (lead(b) > lead(a) ? b : a));
  }
  const quarry = tactic.kind === 'patrol' ? undefined : enemies[0];
  return quarry?.pose ?? at(LOOKOUTS[Math.floor(view.fight.round / ROUNDS_A_LOOKOUT) % LOOKOUTS.length] ?? LOOKOUTS[0]);
}

/** It grows in a long chase, until leaving a road that leads nowhere is worth the jump. */
const roadHaste = ({ fight }: Reader): number => 0.4 + Math.max(0, fight.round - 8) / 8;

/** Away from its enemies, without backing into a corner. */
function evasionOf({ view, unit, tactic, enemies }: Situation, pace: number): Leaning {
  const { haste } = weightsOf(tactic);
  const middle = { x: view.scene.width / 2, y: view.scene.height / 2 };
  const room = (point: Point): number => Math.min(SAFE, ...enemies.map(({ pose }) => distance(pose, point)));
  const cornered = (point: Point): number =>
    Math.max(
      0,
      ELBOW_ROOM - Math.min(middle.x - Math.abs(point.x - middle.x), middle.y - Math.abs(point.y - middle.y)),
    );
  return {
    haste,
    isFar: room(unit.pose) < SAFE / 2,
    worthAt: (point) => (haste * (room(point) - SAFE - cornered(point))) / pace,
  };
}

function huntOf(situation: Situation, pace: number): Leaning {
  const { view, unit, tactic, enemies } = situation;
  const { haste } = weightsOf(tactic);
  const [quarry] = enemies;
  // By now the field is littered with wrecks, and one that has stopped against them must be made to back away.
  const isStalled = view.fight.round > STALLED_AFTER_ROUND && tactic.kind !== 'hold';
  const others = isStalled ? view.units().filter((each) => each.present && each.id !== unit.id && each !== quarry) : [];
  const away = distancesTo(view, unit, goalOf(situation), others);
  const near = quarry ? standOff(situation) : 0;
  const closes = quarry && (tactic.kind === 'ram' || tactic.kind === 'pursue');
  const apart = closes ? OUT_OF_REACH * Math.abs(unit.pose.altitude - quarry.pose.altitude) : 0;
  return {
    haste,
    isFar: away(unit.pose) - near > (tactic.kind === 'flee' ? 1 : FAR) * pace,
    worthAt(point, armed) {
      const cells = away(point);
      const lingering = isStalled && !armed && distance(point, unit.pose) < 1 ? LINGERING : 0;
      return (
        (-haste * (Math.max(0, cells - near) + (armed ? 0.1 : 0.6) * Math.min(cells, near))) / pace - apart - lingering
      );
    },
  };
}

function leaningOf(situation: Situation, pace: number): Leaning {
  const { view, unit, tactic, objective, ward } = situation;
  if (objective && !isFarDownTheRoad(situation, objective, pace)) return errandOf(situation, objective, pace);
  if (ward && tactic.kind === 'escort') return escortOf(situation, ward, pace);
  // On a road, whoever lags is left behind, whatever their order.
  if (isRollingRoad(view.scene) && tactic.kind !== 'hold') {
    const haste = roadHaste(view);
    return { haste, isFar: true, worthAt: ({ x }) => (haste * (x - unit.pose.x)) / pace };
  }
  return tactic.kind === 'evade' ? evasionOf(situation, pace) : huntOf(situation, pace);
}

export function purposeOf(situation: Situation): Purpose {
  const { view, unit, ward, objective } = situation;
  const pace = paceOf(situation);
  const plain = leaningOf(situation, pace);
  const leaning = objective ? withBraking(situation, objective, pace, plain) : plain;
  const harmOn = harmFinder(view, unit, 2 * pace);
  if (!harmOn && !ward) return { ...leaning, pace };
  const blocking = ward && blockingOf(situation, ward);
  return {
    ...leaning,
    pace,
    harmOn,
    dependsOnWay: leaning.dependsOnWay || harmOn !== undefined,
    worthAt: (point, armed, way) =>
      leaning.worthAt(point, armed, way) -
      (blocking?.(point) ?? 0) -
      (leaning.haste * (harmOn?.(way ?? []) ?? 0)) / pace,
  };
}
