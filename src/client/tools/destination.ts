import { bearing } from '../../geometry/angle';
import { notch } from '../../geometry/grid';
import type { Point } from '../../geometry/point';
import { gridOf } from '../../world/scene';
import { areEnemies } from '../../world/sides';
import { unitUnder } from '../drawn-sizes';
import type { MovePlan } from '../planning/move-plan';
import { nextCellOver, onGhost, onHandle, type Parts, sizesOn } from './parts';
import { planGrip } from './plan-grip';
import type { Grip } from './pointers';

/** Small, so that the ground beside an enemy can still be moved to. */
const RAM_SLACK = 0.35;

/** The part of the drive tool that steers a move to a point. */
export class DestinationSteering {
  constructor(
    private readonly parts: Parts,
    private readonly plan: MovePlan,
  ) {}

  /** Takes hold of the ghost or its handle. */
  grab(point: Point): Grip | null {
    const [unit, planned] = [this.parts.selection.unit.value, this.plan.destination.move.value];
    if (!unit || !planned) return null;
    if (planned.choice.kind === 'destination' && onHandle(this.parts, unit, planned.pose, point)) {
      const move = (to: Point): void => this.plan.destination.face(bearing(planned.pose, to));
      return planGrip(this.plan.machine, 'handle', { move, release: (_, moved) => moved || this.turn(1) });
    }
    return onGhost(this.parts, { ...unit, pose: planned.pose }, point) ? this.drag() : null;
  }

  drag(): Grip {
    return planGrip(this.plan.machine, 'ghost', {
      move: (point) => this.aimAt(point),
      release: (point, moved) => moved && this.aimAt(point),
    });
  }

  /** A tap means the enemy whose picture it is on. A drag goes by footprints, since its ghost makes pictures shrink. */
  aimAt(point: Point, isTap = false): void {
    const { link, selection } = this.parts;
    const mover = selection.unit.value;
    if (!mover || !this.plan.destination.input.value) return;
    const enemies = link.view.all('unit').filter((unit) => areEnemies(link.view, mover, unit));
    const pose = this.plan.destination.move.value?.pose;
    const sizeOf = isTap ? sizesOn(this.parts, pose && { ...mover, pose }) : undefined;
    this.plan.machine.steer({ aim: { point, ram: unitUnder(enemies, point, RAM_SLACK, sizeOf)?.id } });
  }

  nudge(onScreen: Point): void {
    const from = this.plan.aim.value?.point ?? this.parts.selection.unit.value?.pose;
    if (from) this.aimAt(nextCellOver(this.parts, from, onScreen));
  }

  /** With nowhere aimed at yet, the unit turns on the spot. */
  turn(side: number): void {
    const unit = this.parts.selection.unit.value;
    if (unit && !this.plan.aim.value) this.aimAt(unit.pose);
    const heading = this.plan.destination.move.value?.pose.heading;
    if (heading !== undefined) this.plan.destination.face(heading + side * notch(gridOf(this.parts.link.view.scene)));
  }
}
