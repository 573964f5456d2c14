import { leavesMap, problemOf, stridesFrom } from '../engine/move';
import type { MoveChoice, MoveInput, Offer } from '../engine/offer';
import { roadOf } from '../engine/scenery';
import type { Reader } from '../engine/state';
import { bearing, turnBetween } from '../geometry/angle';
import { type Cell, direction } from '../geometry/grid';
import { distance, nearestOnSegment, type Point } from '../geometry/point';
import { stanceOf } from '../geometry/pose';
import { type Aim, NO_WISH, type Plan, QUICK_CELLS } from '../movement/plan';
import { Planner } from '../movement/planner';
import { type Step, type Stride, stridesOf } from '../movement/step';
import { gridOf } from '../world/scene';
import { type Purpose, type Situation, TEMPERS } from './purpose';
import { type Advice, best, shortlist, weighStop } from './weigh';

// Choosing among moves along cells.

/** What a whole move off the road costs, against one that keeps to it. */
const OFF_ROAD = { rolling: 0.4, fixed: 0.015 };
/** What it costs that the next run crashes: at its very end, and at once. */
const TROUBLE = { late: 0.05, soon: 0.6 };
/** How much of a stop's worth is that of where its next run leads. */
const FORESIGHT = 0.3;
const RAMS_TRIED = 2;

function roadFinder(view: Reader): (cell: Cell) => boolean {
  const road = roadOf(view);
  if (road) return (cell) => road.isRoad(cell) || !road.tileUnder(cell);
  const grid = gridOf(view.scene);
  const streets = view.all('feature').filter((feature) => feature.kind === 'road');
  return (cell) => {
    const point = grid.centre(cell);
    return streets.some(({ line, width }) =>
      line.some((to, i) => i > 0 && distance(point, nearestOnSegment(point, line[i - 1] as Point, to)) <= width / 2),
    );
  };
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
    this.offRoad = unit.pose.altitude > 0 ? 0 : OFF_ROAD[view.scene.route ? 'rolling' : 'fixed'];
  }

  /** What comes of not moving: the unit stays, or runs on as `coast` says. */
  idleWorth(offer: Offer, { gaits }: MoveInput, coast: Offer['path']): number {
    const [gait] = gaits;
    const steps = coast?.steps ?? [];
    const forced = steps.length > 0 ? { steps, distance: steps.length, crash: null, unless: null } : null;
    // Straight on is among the moves, where it is weighed properly, so coasting has no need to win a tie.
    const risk = coast?.crashes ? 1 : steps.length > 0 ? TROUBLE.soon : 0;
    return gait ? this.weigh(offer, { gait: gait.id, steps, forced }).worth - risk : 0;
  }

  bestMove(offer: Offer, input: MoveInput): Advice | undefined {
    const { view, unit } = this.situation;
    const quick = input.gaits.filter(({ max }) => max <= QUICK_CELLS);
    const gaits = quick.length > 0 ? quick : input.gaits.toSorted((a, b) => a.max - b.max).slice(0, 1);
    const reach = Math.max(0, ...gaits.map(({ max }) => max));
    const near = this.purpose.enemies
      .filter(({ pose, footprint }) => distance(pose, unit.pose) <= reach + footprint.length + unit.footprint.length)
      .slice(0, RAMS_TRIED);
    if ((input.rams || input.fault) && near.length === 0) return undefined;
    const planner = new Planner(problemOf(view, unit, { ...input, gaits }));
    const aims = input.rams
      ? near.map(({ id, pose }): Aim => ({ point: pose, ram: id }))
      : input.fault
        ? near.map(({ pose }) => ({ point: pose }))
        : this.aimsWith(planner);
    const plans = aims.flatMap((aim) => {
      const { plan, miss } = planner.propose(NO_WISH, aim);
      if (!plan || (input.rams && miss)) return [];
      const others = this.facingsToTry(plan).map((facing) => planner.propose(NO_WISH, aim, facing).plan ?? plan);
      return [plan, ...others].map((each) => ({ plan: each, aim }));
    });
    return best(
      plans
        .filter(({ plan }) => !input.fault?.(plan.steps))
        .map(({ plan, aim }) => ({ ...this.weigh(offer, plan), drag: { aim, facing: plan.end.facing } })),
    );
  }

  private aimsWith(planner: Planner): Aim[] {
    const { view, unit } = this.situation;
    const grid = gridOf(view.scene);
    const zones = planner.survey(NO_WISH).direct.map(({ cells, doomed }) => {
      const lost = new Set(doomed.map(({ q, r }) => `${q},${r}`));
      return cells.map((cell) => {
        const { x, y } = grid.centre(cell);
        const trouble = lost.size > 0 && lost.has(`${cell.q},${cell.r}`) ? TROUBLE.soon : 0;
        const astray = view.scene.route && !this.isRoad(cell) ? this.offRoad : 0;
        return { x, y, worth: this.purpose.worthAt({ x, y }, true) - trouble - astray };
      });
    });
    const stops = new Set([...shortlist(zones.flat()), ...zones.flatMap((zone) => best(zone) ?? [])]);
    // With no stop at all, any aim gives the least bad crash.
    return (stops.size > 0 ? [...stops] : [unit.pose]).map(({ x, y }) => ({ point: { x, y } }));
  }

  /** On a road the next run hangs on the heading, so all are tried. Elsewhere, the one that faces the enemy. */
  private facingsToTry({ facings, end, forced }: Plan): number[] {
    const { scene } = this.situation.view;
    const others = facings.filter((facing) => facing !== end.facing);
    const [enemy] = this.purpose.enemies;
    if (scene.route || forced?.crash) return others;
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
    const { exit } = TEMPERS[order.kind];
    if (driven.some((stride) => leavesMap(view.scene, stride))) return { offer, choice, worth: exit, shot: 0 };

    const { worth, shot } = weighStop(this.situation, this.purpose, preview, grid.centre(end));
    const nextSteps: Step[] = preview.cutShort === null ? (preview.next?.steps ?? forced?.steps ?? []) : [];
    const next = stridesOf(grid, end, nextSteps);
    const leaving = exit < 0 ? next.findIndex((stride) => leavesMap(view.scene, stride)) : -1;
    const crashes = preview.cutShort === null && (preview.next?.crashes ?? Boolean(forced?.crash));
    const clearShare = (leaving < 0 ? next.length : leaving) / Math.max(1, forced?.distance ?? Infinity);
    const trouble = crashes || leaving >= 0 ? TROUBLE.late + TROUBLE.soon * (1 - Math.min(1, clearShare)) ** 2 : 0;
    const { worthAt } = this.purpose;
    const outlook = worthAt(grid.centre(next.at(-1)?.to ?? end), true) - worthAt(grid.centre(end), true);
    const astray = this.shareOffRoad(view.scene.route ? [...driven, ...next] : driven.slice(-1), end);
    return { offer, choice, shot, worth: worth + FORESIGHT * outlook - trouble - this.offRoad * astray };
  }

  private shareOffRoad(strides: readonly Stride[], end: Cell): number {
    const cells = [...strides.map(({ to }) => to), end];
    return cells.filter((cell) => !this.isRoad(cell)).length / cells.length;
  }
}
