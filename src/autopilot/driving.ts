import type { Offer } from '../engine/contract/offer';
import { leavesMap, problemOf, stridesFrom } from '../engine/space/move';
import type { MoveInput } from '../engine/space/move-input';
import type { MoveChoice } from '../engine/store/choice';
import { bearing, turnBetween } from '../geometry/angle';
import { type Cell, direction } from '../geometry/grid';
import { distance } from '../geometry/point';
import { boxHolds } from '../geometry/polygon';
import { stanceOf } from '../geometry/pose';
import { type Aim, NO_CONSTRAINTS, type Plan, QUICK_CELLS } from '../movement/plan';
import { Planner } from '../movement/planner';
import { distanceOf, type Step, type Stride, stridesOf } from '../movement/step';
import { boundsOf, gridOf, isRollingRoad } from '../world/scene';
import type { Unit } from '../world/unit';
import { ORDER_WEIGHTS, type Purpose } from './purpose';
import { roadFinder } from './roads';
import type { Situation } from './situation';
import { type Advice, best, shortlist, weighStop } from './weigh';

// Choosing among moves along cells.

/** What a whole move off the road costs, against one that keeps to it. */
const OFF_ROAD = { rolling: 0.4, fixed: 0.015 };
/** The cost of a crash in next round's forced run: `late` at its very end, and `soon` more at its start. */
const CRASH_COST = { late: 0.05, soon: 0.6 };
/** The weight, in a stop's worth, of where next round's forced run ends. */
const FORESIGHT = 0.3;
const MAX_GAIN_BESIDES_PROGRESS = 0.1;
/** The enemies within reach that it tries to ram, unless that is its order. */
const RAMS_TRIED = 2;

export class Driving {
  private readonly isRoad: (cell: Cell) => boolean;
  private readonly offRoad: number;

  constructor(
    private readonly situation: Situation,
    private readonly purpose: Purpose,
  ) {
    const { view, unit } = situation;
    this.isRoad = roadFinder(view);
    this.offRoad = unit.pose.altitude > 0 ? 0 : OFF_ROAD[isRollingRoad(view.scene) ? 'rolling' : 'fixed'];
  }

  /** What comes of not moving: the unit stays, or runs on as `coast` says. */
  idleWorth(offer: Offer, { gaits }: MoveInput, coast: Offer['path']): number {
    const [gait] = gaits;
    const steps = coast?.steps ?? [];
    const forced = steps.length > 0 ? { steps, distance: steps.length, crash: null, unless: null } : null;
    // Driving straight on is also scored as a move, and more exactly, so coasting need not win a tie.
    const risk = coast?.crashes ? 1 : steps.length > 0 ? CRASH_COST.soon : 0;
    return gait ? this.weigh(offer, { gait: gait.id, steps, forced }).worth - risk : 0;
  }

  bestMove(offer: Offer, input: MoveInput): Advice | undefined {
    const { view, unit, order } = this.situation;
    const quick = input.gaits.filter(({ max }) => max <= QUICK_CELLS);
    const gaits = quick.length > 0 ? quick : input.gaits.toSorted((a, b) => a.max - b.max).slice(0, 1);
    const attacks = input.rams || input.strikes;
    const victims = attacks ? this.victimsWithin(Math.max(0, ...gaits.map(({ max }) => max))) : [];
    // Any other move with a condition on its path, such as a landing, is made only when the rules say that it is wanted.
    if (attacks ? victims.length === 0 : input.error && !offer.worth) return undefined;
    const planner = new Planner(problemOf(view, unit, { ...input, gaits }));
    const aims = attacks
      ? victims.map(({ id, pose }): Aim => ({ point: pose, ...(input.rams && { ram: id }) }))
      : this.aimsWith(planner);
    // A plain drag rams as gently as it can, which may be no more than a nudge.
    const fastest = input.rams && order.kind === 'ram' && gaits.findLast(({ rival }) => !rival);
    const constraintSets = fastest
      ? [NO_CONSTRAINTS, { ...NO_CONSTRAINTS, gait: fastest.id, distance: fastest.max }]
      : [NO_CONSTRAINTS];
    const found: Advice[] = [];
    for (const constraints of constraintSets) {
      for (const aim of aims) {
        if (!attacks && this.isOutpaced(aim, best(found))) continue;
        const { plan, miss } = planner.propose(constraints, aim);
        if (!plan || (input.rams && miss)) continue;
        const others = this.facingsToTry(plan).map((facing) => planner.propose(constraints, aim, facing).plan ?? plan);
        for (const each of [plan, ...others]) {
          if (input.error?.(each.steps) || (this.staysPut && each.distance > 0)) continue;
          found.push({ ...this.weigh(offer, each), drag: { aim, constraints, facing: each.end.facing } });
        }
      }
    }
    return best(found);
  }

  /** On a road progress counts for most, so a stop that is well short of the best so far need not be planned. */
  private isOutpaced({ point }: Aim, leader: Advice | undefined): boolean {
    if (!leader || !isRollingRoad(this.situation.view.scene)) return false;
    return this.purpose.worthAt(point, true) + MAX_GAIN_BESIDES_PROGRESS < leader.worth;
  }

  /** On Hold it only turns on the spot, unless it is still under way or must move to stay in the air. */
  private get staysPut(): boolean {
    const { order, offers } = this.situation;
    const { path, worth = 0 } = offers.find(({ slot }) => slot === 'end') ?? {};
    return order.kind === 'hold' && !path?.steps.length && worth >= 0;
  }

  /** It is counted from where the unit stands, or leaving the map would beat being far from its goal. */
  private get exitWorth(): number {
    const { unit, order } = this.situation;
    const { exit } = ORDER_WEIGHTS[order.kind];
    return exit > 0 ? exit : exit + this.purpose.worthAt(unit.pose, false);
  }

  private victimsWithin(reach: number): Unit[] {
    const { unit, order, enemies } = this.situation;
    if (order.kind === 'flee' || order.kind === 'hold') return [];
    return enemies
      .filter(({ pose, footprint }) => distance(pose, unit.pose) <= reach + footprint.length + unit.footprint.length)
      .slice(0, order.kind === 'ram' ? undefined : RAMS_TRIED);
  }

  private aimsWith(planner: Planner): Aim[] {
    const { view, unit } = this.situation;
    if (this.staysPut) return [{ point: unit.pose }];
    const grid = gridOf(view.scene);
    const bounds = isRollingRoad(view.scene) ? null : boundsOf(view.scene);
    const zones = planner.reachMap(NO_CONSTRAINTS).direct.map(({ cells, doomed }) => {
      const lost = new Set(doomed.map(({ q, r }) => `${q},${r}`));
      return cells.map((cell) => {
        const { x, y } = grid.centre(cell);
        const crashCost = lost.size > 0 && lost.has(`${cell.q},${cell.r}`) ? CRASH_COST.soon : 0;
        const astray = isRollingRoad(view.scene) && !this.isRoad(cell) ? this.offRoad : 0;
        if (bounds && !boxHolds(bounds, { x, y })) return { x, y, worth: this.exitWorth };
        return { x, y, worth: this.purpose.worthAt({ x, y }, true) - crashCost - astray };
      });
    });
    const stops = new Set([...shortlist(zones.flat()), ...zones.flatMap((zone) => best(zone) ?? [])]);
    // With no stop at all, any aim gives the least bad crash.
    return (stops.size > 0 ? [...stops] : [unit.pose]).map(({ x, y }) => ({ point: { x, y } }));
  }

  /** On a road the next run depends on the heading, so all are tried. Elsewhere, the one that faces the enemy. */
  private facingsToTry({ facings, end, forced }: Plan): number[] {
    const { scene } = this.situation.view;
    const others = facings.filter((facing) => facing !== end.facing);
    const [enemy] = this.situation.enemies;
    if (isRollingRoad(scene) || forced?.crash) return others;
    if (!enemy) return [];
    const grid = gridOf(scene);
    const off = (facing: number): number =>
      Math.abs(turnBetween(direction(grid, facing).degrees, bearing(grid.centre(end), enemy.pose)));
    return facings
      .toSorted((a, b) => off(a) - off(b))
      .slice(0, 1)
      .filter((facing) => facing !== end.facing);
  }

  private weigh(offer: Offer, { gait, steps, forced }: Pick<Plan, 'gait' | 'steps' | 'forced'>): Advice {
    const { view, ruleset, unit, order } = this.situation;
    const grid = gridOf(view.scene);
    const from = stanceOf(grid, unit.pose);
    const choice: MoveChoice = { kind: 'move', gait, from, steps };
    const preview = ruleset.previewMove(view, unit, offer, choice, null);
    const driven = stridesFrom(view.scene, unit, steps).slice(0, preview.cutShort ?? undefined);
    const end = driven.at(-1)?.to ?? from;
    const { exit, haste } = ORDER_WEIGHTS[order.kind];
    if (driven.some((stride) => leavesMap(view.scene, stride)))
      return { offer, choice, worth: this.exitWorth, shot: 0 };

    const { worth, shot, rams } = weighStop(this.situation, this.purpose, preview, grid.centre(end));
    const nextSteps: Step[] = preview.cutShort === null ? (preview.next?.steps ?? forced?.steps ?? []) : [];
    const next = stridesOf(grid, end, nextSteps);
    const leaving = exit < 0 ? next.findIndex((stride) => leavesMap(view.scene, stride)) : -1;
    const crashes = preview.cutShort === null && (preview.next?.crashes ?? Boolean(forced?.crash));
    const clearShare = (leaving < 0 ? next.length : leaving) / Math.max(1, forced?.distance ?? Infinity);
    const crashCost =
      crashes || leaving >= 0 ? CRASH_COST.late + CRASH_COST.soon * (1 - Math.min(1, clearShare)) ** 2 : 0;
    const { worthAt, pace } = this.purpose;
    const outlook = worthAt(grid.centre(next.at(-1)?.to ?? end), true) - worthAt(grid.centre(end), true);
    const astray = this.shareOffRoad(isRollingRoad(view.scene) ? [...driven, ...next] : driven.slice(-1), end);
    // On Hold, a circle that ends where it began is no way to stop.
    const delay = order.kind === 'hold' ? (haste * distanceOf(driven)) / pace : 0;
    return {
      offer,
      choice,
      shot,
      rams,
      worth: worth + FORESIGHT * outlook - crashCost - delay - this.offRoad * astray,
    };
  }

  private shareOffRoad(strides: readonly Stride[], end: Cell): number {
    const cells = [...strides.map(({ to }) => to), end];
    return cells.filter((cell) => !this.isRoad(cell)).length / cells.length;
  }
}
