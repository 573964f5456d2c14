import type { Offer } from '../engine/offer';
import type { Ruleset } from '../engine/ruleset';
import type { Reader } from '../engine/state';
import { distance, type Point } from '../geometry/point';
import type { Order, Unit } from '../world/unit';
import { distancesTo } from './distances';

// What an order makes of the map. Worth is counted as the rulesets count it: 1 is an enemy put out of the fight.

/** One unit's turn, as its side knows it. */
export interface Situation {
  view: Reader;
  ruleset: Ruleset;
  unit: Unit;
  order: Order;
  offers: Offer[];
}

export interface Purpose {
  /** Nearest first, but the order's target before all. */
  enemies: Unit[];
  /** What standing at a point is worth. `armed` says that there is a shot from it. */
  worthAt(point: Point, armed: boolean): number;
}

// biome-ignore format: a table
export const TEMPERS: Record<Order['kind'], { haste: number; fire: number; caution: number; ram: number; exit: number }> = {
  attack: { haste: 0.1,  fire: 1,   caution: 0.35, ram: 0,    exit: -2 },
  pursue: { haste: 0.4,  fire: 0.5, caution: 0.1,  ram: 0,    exit: -2 },
  ram:    { haste: 0.3,  fire: 0.2, caution: 0,    ram: 0.6,  exit: -2 },
  flee:   { haste: 0.4,  fire: 0.1, caution: 0.5,  ram: -0.2, exit: 1 },
  hold:   { haste: 2,    fire: 1,   caution: 0.35, ram: -1,   exit: -2 },
};

/** Of a weapon's normal range. */
const STAND_OFF = 0.25;
/** In shares of the map. With nobody in sight, a unit makes for each in turn. */
// biome-ignore format: a table
const LOOKOUTS = [[0.5, 0.5], [0.2, 0.2], [0.8, 0.2], [0.5, 0.5], [0.8, 0.8], [0.2, 0.8]] as const;
const ROUNDS_A_LOOKOUT = 4;
// biome-ignore format: a table
const EXITS = [[0, 0], [0.5, 0], [1, 0], [1, 0.5], [1, 1], [0.5, 1], [0, 1], [0, 0.5]] as const;

function enemiesOf({ view, ruleset, unit, order }: Situation): Unit[] {
  const away = ({ id, pose }: Unit): number => (id === order.target ? -1 : distance(pose, unit.pose));
  const isEnemy = ({ id, side }: Unit): boolean => id === order.target || (side !== unit.side && side !== 'neutral');
  return view
    .all('unit')
    .filter((other) => other.id !== unit.id && other.present && isEnemy(other) && ruleset.canAct(other))
    .sort((a, b) => away(a) - away(b));
}

/** How near it wants to be. */
function standOff({ order, offers }: Situation): number {
  if (order.kind !== 'attack') return 0;
  const arcs = offers.flatMap(({ input }) =>
    input.kind === 'target' ? input.means.flatMap(({ arc }) => arc ?? []) : [],
  );
  return STAND_OFF * Math.max(0, ...arcs.map(({ normal, range }) => normal ?? range));
}

function goalOf({ view, unit, order }: Situation, enemies: readonly Unit[]): Point {
  const { width, height } = view.scene;
  const at = ([across, down]: readonly [number, number]): Point => ({ x: across * width, y: down * height });
  if (order.kind === 'hold') return unit.pose;
  if (order.kind === 'flee') {
    const lead = (exit: Point): number =>
      Math.min(width + height, ...enemies.map(({ pose }) => distance(pose, exit))) - 1.5 * distance(unit.pose, exit);
    return EXITS.map(at).reduce((a, b) => (lead(b) > lead(a) ? b : a));
  }
  return (
    enemies[0]?.pose ?? at(LOOKOUTS[Math.floor(view.fight.round / ROUNDS_A_LOOKOUT) % LOOKOUTS.length] ?? LOOKOUTS[0])
  );
}

/** It grows in a long chase, until leaving a road that leads nowhere is worth the jump. */
const roadHaste = ({ fight }: Reader): number => 0.4 + Math.max(0, fight.round - 8) / 8;

/** `pace` is about how far the unit goes in a turn, in cells. */
export function purposeOf(situation: Situation, pace: number): Purpose {
  const { view, unit, order } = situation;
  const enemies = enemiesOf(situation);
  const { haste } = TEMPERS[order.kind];
  // On a road, whoever lags is left behind, whatever their order.
  if (view.scene.route && order.kind !== 'hold')
    return { enemies, worthAt: ({ x }) => (roadHaste(view) * (x - unit.pose.x)) / pace };
  const away = distancesTo(view, unit, goalOf(situation, enemies));
  const near = enemies.length > 0 ? standOff(situation) : 0;
  return {
    enemies,
    worthAt(point, armed) {
      const cells = away(point);
      return (-haste * (Math.max(0, cells - near) + (armed ? 0.1 : 0.6) * Math.min(cells, near))) / pace;
    },
  };
}
