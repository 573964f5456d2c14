import { signal } from '@preact/signals';
import { stopperOf, traceShove } from '../../engine/contract/shove';
import { leavesMap } from '../../engine/space/move';
import { sum } from '../../engine/store/dice';
import { MAX_SHOVE_STEPS } from '../../engine/store/verb';
import { bearing, toward, turnBetween } from '../../geometry/angle';
import { direction } from '../../geometry/grid';
import { distance, type Point } from '../../geometry/point';
import { type Pose, poseOf } from '../../geometry/pose';
import { gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import { nextCellOver, onGhost, type Parts } from './parts';
import type { Grip, Tool } from './pointers';

export interface ShovePlan {
  way: number;
  steps: number;
  /** Where it would come to rest, and how many cells away that is. */
  end: Pose;
  cells: number;
  stopper: string | null;
  leavesMap: boolean;
}

/** Aims a shove along whichever of the grid's directions is nearest to a point. */
export class ShoveTool implements Tool {
  private readonly aim = signal<Point | null>(null);

  constructor(
    private readonly parts: Parts,
    private readonly id: string,
  ) {}

  private get unit(): Unit | undefined {
    return this.parts.link.view.get('unit', this.id);
  }

  get plan(): ShovePlan | null {
    const [aim, unit, { view }] = [this.aim.value, this.unit, this.parts.link];
    if (!aim || !unit) return null;
    const grid = gridOf(view.scene);
    const off = (way: number): number => Math.abs(turnBetween(direction(grid, way).degrees, bearing(unit.pose, aim)));
    const way = [...grid.directions.keys()].reduce((a, b) => (off(b) < off(a) ? b : a));
    const stride = distance(grid.centre({ q: 0, r: 0 }), grid.centre(direction(grid, way)));
    const steps = Math.min(MAX_SHOVE_STEPS, Math.round(distance(unit.pose, aim) / stride));
    if (steps === 0) return null;
    const run = traceShove(view, unit, way, steps);
    const last = run.driven.at(-1);
    return {
      way,
      steps,
      end: last ? poseOf(grid, last.to, unit.pose.altitude) : unit.pose,
      cells: sum(run.driven.map(({ length }) => length)),
      stopper: stopperOf(view, run),
      leavesMap: last !== undefined && leavesMap(view.scene, last),
    };
  }

  grab(point: Point): Grip | null {
    const { unit, plan } = this;
    const holds = (pose?: Pose): boolean => !!unit && !!pose && onGhost(this.parts, { ...unit, pose }, point);
    if (!holds(unit?.pose) && !holds(plan?.end)) return null;
    const before = this.aim.value;
    return { move: (to) => this.tap(to), release: (to) => this.tap(to), cancel: () => this.tap(before) };
  }

  tap(point: Point | null): void {
    this.aim.value = point;
  }

  /** Moves the aim one cell in a direction on the screen. */
  nudge(onScreen: Point): void {
    const from = this.aim.value ?? this.unit?.pose;
    if (from) this.tap(nextCellOver(this.parts, from, onScreen));
  }

  /** Swings the aim to the grid's next direction, to the right for 1 and to the left for -1. */
  turn(side: number): void {
    const { unit, plan } = this;
    if (!unit || !plan || !this.aim.value) return;
    const { degrees } = direction(gridOf(this.parts.link.view.scene), plan.way + side);
    this.tap(toward(unit.pose, degrees, distance(unit.pose, this.aim.value)));
  }
}
