import type { Reader } from '../engine/store/state';
import { distance, type Point } from '../geometry/point';
import { isRollingRoad } from '../world/scene';
import { areFriends } from '../world/sides';
import type { Order, Unit } from '../world/unit';
import { distancesTo } from './distances';
import type { Situation } from './situation';

// How good each point of the map is for a unit, given its order. Worth is counted as the rulesets
// count it: 1 is an enemy put out of the fight.

export interface Purpose {
  /** About how far the unit goes in a turn, in cells. */
  pace: number;
  /** It has far enough to go that more speed would help. */
  isFar: boolean;
  /** What standing at a point is worth. `armed` says that there is a shot from it. */
  worthAt(point: Point, armed: boolean): number;
}

// biome-ignore format: a table
export const ORDER_WEIGHTS: Record<Order['kind'], { haste: number; fire: number; caution: number; ram: number; exit: number }> = {
  attack: { haste: 0.1,  fire: 1,   caution: 0.35, ram: 0,    exit: -2 },
  pursue: { haste: 0.4,  fire: 0.5, caution: 0.1,  ram: 0,    exit: -2 },
  ram:    { haste: 0.3,  fire: 0.2, caution: 0,    ram: 5,    exit: -2 },
  flee:   { haste: 0.4,  fire: 0,   caution: 0.5,  ram: -1,   exit: 1 },
  hold:   { haste: 2,    fire: 1,   caution: 0.35, ram: -1,   exit: -2 },
  go:     { haste: 0.6,  fire: 0.3, caution: 0.1,  ram: -1,   exit: -2 },
  escort: { haste: 0.25, fire: 1,   caution: 0.1,  ram: 0,    exit: -2 },
  patrol: { haste: 0.4,  fire: 0,   caution: 0,    ram: -1,   exit: -2 },
  traffic: { haste: 2,   fire: 0,   caution: 0,    ram: -1,   exit: -2 },
};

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
/** What it costs to stay put with no shot, late in a fight. */
const LINGERING = 0.5;
// biome-ignore format: a table
const EXITS = [[0, 0], [0.5, 0], [1, 0], [1, 0.5], [1, 1], [0.5, 1], [0, 1], [0, 0.5]] as const;

function paceOf({ offers }: Situation): number {
  const input = offers.map(({ input }) => input).find((each) => each.kind === 'move');
  return input ? Math.max(1, ...input.gaits.map(({ max }) => max)) : ROAMING_PACE;
}

/** How near it wants to be. */
function standOff({ order, offers }: Situation): number {
  if (order.kind !== 'attack') return 0;
  const arcs = offers.flatMap(({ input }) =>
    input.kind === 'target' ? input.attackModes.flatMap(({ arc }) => arc ?? []) : [],
  );
  return STAND_OFF * Math.max(0, ...arcs.map(({ normal, range }) => normal ?? range));
}

/** A neutral has no enemies, and runs from all who are fighting. */
function dangersTo({ view, ruleset, unit, enemies }: Situation): Unit[] {
  if (unit.side !== 'neutral') return enemies;
  return view.all('unit').filter((other) => other.present && !areFriends(unit, other) && ruleset.canAct(other));
}

function goalOf(situation: Situation): Point {
  const { view, unit, order, enemies } = situation;
  const { width, height } = view.scene;
  const at = ([across, down]: readonly [number, number]): Point => ({ x: across * width, y: down * height });
  if (order.kind === 'hold') return unit.pose;
  if (order.kind === 'flee') {
    const dangers = dangersTo(situation);
    const lead = (exit: Point): number =>
      Math.min(width + height, ...dangers.map(({ pose }) => distance(pose, exit))) - 1.5 * distance(unit.pose, exit);
    return EXITS.map(at).reduce((a, b) => (lead(b) > lead(a) ? b : a));
  }
  return (
    enemies[0]?.pose ?? at(LOOKOUTS[Math.floor(view.fight.round / ROUNDS_A_LOOKOUT) % LOOKOUTS.length] ?? LOOKOUTS[0])
  );
}

/** It grows in a long chase, until leaving a road that leads nowhere is worth the jump. */
const roadHaste = ({ fight }: Reader): number => 0.4 + Math.max(0, fight.round - 8) / 8;

export function purposeOf(situation: Situation): Purpose {
  const { view, unit, order, enemies } = situation;
  const { haste } = ORDER_WEIGHTS[order.kind];
  const pace = paceOf(situation);
  // On a road, whoever lags is left behind, whatever their order.
  if (isRollingRoad(view.scene) && order.kind !== 'hold')
    return { pace, isFar: true, worthAt: ({ x }) => (roadHaste(view) * (x - unit.pose.x)) / pace };
  const [quarry] = enemies;
  // By now the field is littered with wrecks, and one that has stopped against them must be made to back away.
  const isStalled = view.fight.round > STALLED_AFTER_ROUND && order.kind !== 'hold';
  const others = isStalled ? view.units().filter((each) => each.present && each.id !== unit.id && each !== quarry) : [];
  const away = distancesTo(view, unit, goalOf(situation), others);
  const near = quarry ? standOff(situation) : 0;
  const closes = quarry && (order.kind === 'ram' || order.kind === 'pursue');
  const apart = closes ? OUT_OF_REACH * Math.abs(unit.pose.altitude - quarry.pose.altitude) : 0;
  return {
    pace,
    isFar: away(unit.pose) - near > (order.kind === 'flee' ? 1 : FAR) * pace,
    worthAt(point, armed) {
      const cells = away(point);
      const lingering = isStalled && !armed && distance(point, unit.pose) < 1 ? LINGERING : 0;
      return (
        (-haste * (Math.max(0, cells - near) + (armed ? 0.1 : 0.6) * Math.min(cells, near))) / pace - apart - lingering
      );
    },
  };
}
