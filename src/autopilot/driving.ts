import type { Offer } from '../engine/contract/offer';
import { leavesMap, problemOf, stridesFrom } from '../engine/space/move';
import type { MoveInput } from '../engine/space/move-input';
import type { MoveChoice } from '../engine/store/choice';
import { bearing, turnBetween } from '../geometry/angle';
import { type Cell, direction } from '../geometry/grid';
import { distance, type Point } from '../geometry/point';
import { boxHolds } from '../geometry/polygon';
import { stanceOf } from '../geometry/pose';
import type { Gait } from '../movement/automaton';
import { type Aim, NO_CONSTRAINTS, type Plan, QUICK_CELLS } from '../movement/plan';
import { Planner } from '../movement/planner';
import { distanceOf, type Step, type Stride, stridesOf } from '../movement/step';
import { boundsOf, gridOf, isRollingRoad } from '../world/scene';
import type { Unit } from '../world/unit';
import { exitWorthAt } from './errand';
import { lookAhead, poiseOf, wayOf } from './poise';
import type { Purpose } from './purpose';
import { roadFinder } from './roads';
import { isToBeSpared, type Situation } from './situation';
import { weightsOf } from './tactic';
import { type Advice, best, shortlistFor, weighStop } from './weigh';

// Choosing among moves along cells.

/** What a whole move off the road costs, against one that keeps to it. */
const OFF_ROAD = { rolling: 0.4, fixed: 0.015 };
/** The cost of a crash in next round's forced run: `late` at its very end, and `soon` more at its start. */
const CRASH_COST = { late: 0.05, soon: 0.6 };
/** The weight, in a stop's worth, of where next round's forced run ends. */
const FORESIGHT = 0.3;
/** The cost of a next run that hits a bystander, unless that moves on first. */
const TAILGATING = 0.1;
const MAX_GAIN_BESIDES_PROGRESS = 0.1;
/** The enemies within reach that it tries to ram, unless that is its order. */
const RAMS_TRIED = 2;

/** The gaits that are quick to plan. Where none of those goes ahead, the shortest of the rest is added, cut down if it can be. */
function quickest(gaits: readonly Gait[]): Gait[] {
  const quick = gaits.filter(({ max }) => max <= QUICK_CELLS);
  const [next] = gaits.filter(({ max }) => max > QUICK_CELLS).sort((a, b) => a.max - b.max);
  if (!next || quick.some(({ max, rival, risky }) => max > 0 && !rival && !risky)) return quick;
  return [next.min < QUICK_CELLS ? { ...next, max: QUICK_CELLS } : next, ...quick];
}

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
    const { view, unit, tactic } = this.situation;
    const gaits = quickest(input.gaits);
    if (input.strikes && tactic.holdsFire) return undefined;
    const attacks = input.rams || input.strikes;
    const victims = attacks ? this.victimsWithin(Math.max(0, ...gaits.map(({ max }) => max))) : [];
    // Any other move with a condition on its path, such as a landing, is made only when the rules say that it is wanted.
    if (attacks ? victims.length === 0 : input.error && !offer.worth) return undefined;
    const planner = new Planner(problemOf(view, unit, { ...input, gaits }));
    const aims = attacks
      ? victims.map(({ id, pose }): Aim => ({ point: pose, ...(input.rams && { ram: id }) }))
      : this.aimsWith(planner);
    // A plain drag rams as gently as it can, which may be no more than a nudge.
    const fastest = input.rams && tactic.kind === 'ram' && gaits.findLast(({ rival }) => !rival);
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
    const { tactic, offers } = this.situation;
    const { path, worth = 0 } = offers.find(({ slot }) => slot === 'end') ?? {};
    return tactic.kind === 'hold' && !path?.steps.length && worth >= 0;
  }

  /** It is counted from where the unit stands, or leaving the map would beat being far from its goal. */
  private exitWorthAt(point: Point): number {
    const { unit } = this.situation;
    const exit = exitWorthAt(this.situation, point);
    return exit > 0 ? exit : exit + this.purpose.worthAt(unit.pose, false);
  }

  private victimsWithin(cells: number): Unit[] {
    const { view, unit, tactic, enemies } = this.situation;
    if (weightsOf(tactic).ram < 0) return [];
    const reach = cells * (view.scene.measure?.diagonal === 1 ? Math.SQRT2 : 1);
    return enemies
      .filter(({ pose, footprint }) => distance(pose, unit.pose) <= reach + footprint.length + unit.footprint.length)
      .slice(0, tactic.kind === 'ram' ? undefined : RAMS_TRIED);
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
        if (bounds && !boxHolds(bounds, { x, y })) return { x, y, worth: this.exitWorthAt({ x, y }) };
        return { x, y, worth: this.purpose.worthAt({ x, y }, true) - crashCost - astray };
      });
    });
    const stops = new Set([
      ...shortlistFor(this.situation, this.purpose, zones.flat()),
      ...zones.flatMap((zone) => best(zone) ?? []),
    ]);
    // With no stop at all, any aim gives the least bad crash.
    return (stops.size > 0 ? [...stops] : [unit.pose]).map(({ x, y }) => ({ point: { x, y } }));
  }

  /** On a road the next run depends on the heading, so all are tried. Elsewhere, the one that faces its way or its enemy. */
  private facingsToTry({ facings, end, forced, steps }: Plan): number[] {
    const {
      view: { scene },
      unit,
      objective,
    } = this.situation;
    const others = facings.filter((facing) => facing !== end.facing);
    const [enemy] = this.situation.enemies;
    if (isRollingRoad(scene) || forced?.crash) return others;
    const grid = gridOf(scene);
    if (objective) {
      const way = wayOf(grid, stridesFrom(scene, unit, steps));
      const worthOf = (facing: number): number => this.purpose.worthAt(lookAhead(grid, { ...end, facing }), true, way);
      const onward = best(facings.map((facing) => ({ facing, worth: worthOf(facing) })));
      return others.filter((facing) => facing === onward?.facing);
    }
    if (!enemy) return [];
    const off = (facing: number): number =>
      Math.abs(turnBetween(direction(grid, facing).degrees, bearing(grid.centre(end), enemy.pose)));
    return facings
      .toSorted((a, b) => off(a) - off(b))
      .slice(0, 1)
      .filter((facing) => facing !== end.facing);
  }

  private weigh(offer: Offer, { gait, steps, forced }: Pick<Plan, 'gait' | 'steps' | 'forced'>): Advice {
    const { view, ruleset, unit, tactic } = this.situation;
    const grid = gridOf(view.scene);
    const from = stanceOf(grid, unit.pose);
    const choice: MoveChoice = { kind: 'move', gait, from, steps };
    const preview = ruleset.previewMove(view, unit, offer, choice, null);
    const driven = stridesFrom(view.scene, unit, steps).slice(0, preview.cutShort ?? undefined);
    const end = driven.at(-1)?.to ?? from;
    const exit = driven.find((stride) => leavesMap(view.scene, stride));
    if (exit) return { offer, choice, worth: this.exitWorthAt(grid.centre(exit.to)), shot: 0 };

    const way = wayOf(grid, driven);
    const { worth, shot, rams } = weighStop(this.situation, this.purpose, preview, grid.centre(end), way);
    const nextSteps: Step[] = preview.cutShort === null ? (preview.next?.steps ?? forced?.steps ?? []) : [];
    const next = stridesOf(grid, end, nextSteps);
    const leaving = next.findIndex(
      (stride) => leavesMap(view.scene, stride) && exitWorthAt(this.situation, grid.centre(stride.to)) < 0,
    );
    const crashes = preview.cutShort === null && (preview.next?.crashes ?? Boolean(forced?.crash));
    const clearShare = (leaving < 0 ? next.length : leaving) / Math.max(1, forced?.distance ?? Infinity);
    const crashCost =
      crashes || leaving >= 0 ? CRASH_COST.late + CRASH_COST.soon * (1 - Math.min(1, clearShare)) ** 2 : 0;
    const { worthAt, pace, haste } = this.purpose;
    const outlook =
      worthAt(grid.centre(next.at(-1)?.to ?? end), true, [...way, ...wayOf(grid, next)]) -
      worthAt(grid.centre(end), true, way);
    const astray = this.shareOffRoad(isRollingRoad(view.scene) ? [...driven, ...next] : driven.slice(-1), end);
    // On Hold, a circle that ends where it began is no way to stop.
    const delay = tactic.kind === 'hold' ? (haste * distanceOf(driven)) / pace : 0;
    const poise = poiseOf(this.situation, this.purpose, { preview, driven, end, mustSwerve: crashCost > 0 });
    const tailgating = forced?.unless && isToBeSpared(this.situation, forced.unless) ? TAILGATING : 0;
    return {
      offer,
      choice,
      shot,
      rams,
      worth: worth + FORESIGHT * outlook - crashCost - delay - this.offRoad * astray + poise - tailgating,
    };
  }

  private shareOffRoad(strides: readonly Stride[], end: Cell): number {
    const cells = [...strides.map(({ to }) => to), end];
    return cells.filter((cell) => !this.isRoad(cell)).length / cells.length;
  }
}
