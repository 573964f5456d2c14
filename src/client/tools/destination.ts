import { bearing } from '../../geometry/angle';
import { notch } from '../../geometry/grid';
import type { Point } from '../../geometry/point';
import { gridOf } from '../../world/scene';
import { distanceTo, unitNear } from '../../world/token';
import { areEnemies } from '../../world/unit';
import type { DestinationPlan } from '../planning/destination-plan';
import { nextCellOver, onHandle, type Parts, pressSlack } from './parts';
import type { Grip } from './pointers';

/** Small, so that the ground beside an enemy can still be moved to. */
const RAM_SLACK = 0.35;

/** The part of the drive tool that steers a move to a point. */
export class DestinationSteering {
  constructor(
    private readonly parts: Parts,
    readonly plan: DestinationPlan,
  ) {}

  /** Takes hold of the ghost or its handle. */
  grab(point: Point): Grip | null {
    const [unit, draft] = [this.parts.selection.unit.value, this.plan.draft.value];
    if (!unit || !draft) return null;
    if (draft.choice.kind === 'destination' && onHandle(this.parts, unit.footprint, draft.pose, point)) {
      const move = (to: Point): void => this.plan.face(bearing(draft.pose, to));
      return { move, release: (_, moved) => moved || this.turn(1), cancel: () => {} };
    }
    return distanceTo(unit.footprint, draft.pose, point) <= pressSlack(this.parts) ? this.drag() : null;
  }

  drag(): Grip {
    return {
      move: (point) => this.aimAt(point),
      release: (point, moved) => moved && this.aimAt(point),
      cancel: () => this.parts.selection.choose(null),
    };
  }

  aimAt(point: Point): void {
    const { link, selection } = this.parts;
    const mover = selection.unit.value;
    if (!mover || !this.plan.input.value) return;
    const enemies = link.view.all('unit').filter((unit) => areEnemies(mover, unit));
    this.plan.aim.value = { point, ram: unitNear(enemies, point, RAM_SLACK)?.id };
  }

  nudge(onScreen: Point): void {
    const from = this.plan.aim.value?.point ?? this.parts.selection.unit.value?.pose;
    if (from) this.aimAt(nextCellOver(this.parts, from, onScreen));
  }

  /** With nowhere aimed at yet, the unit turns on the spot. */
  turn(side: number): void {
    const unit = this.parts.selection.unit.value;
    if (unit && !this.plan.aim.value) this.aimAt(unit.pose);
    const heading = this.plan.draft.value?.pose.heading;
    if (heading !== undefined) this.plan.face(heading + side * notch(gridOf(this.parts.link.view.scene)));
  }
}
