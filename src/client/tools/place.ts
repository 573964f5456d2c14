import { computed, signal } from '@preact/signals';
import { restingPose } from '../../engine/space/resting';
import { alongLane, laneHeading } from '../../engine/space/road/lane';
import { mayPlay } from '../../engine/store/seat';
import { bearing } from '../../geometry/angle';
import { notch, sameCell } from '../../geometry/grid';
import { add, distance, type Point, subtract } from '../../geometry/point';
import type { Pose } from '../../geometry/pose';
import { gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import { isPaused } from '../connection/waiting';
import { nextCellOver, onHandle, type Parts, solidPressed, unitPressed } from './parts';
import type { Grip, Tool } from './pointers';

/** In cells. In a fight, so short a move is a correction, and must not change where a vehicle is going. */
const CORRECTION = 2.5;

/** Puts a unit anywhere, facing any way, with no regard to the rules of movement. */
export class PlaceTool implements Tool {
  /** The unit as it would land. */
  readonly ghost = signal<Unit | null>(null);

  /** The selected unit, if this seat may place it. */
  readonly held = computed(() => {
    const unit = this.parts.selection.unit.value;
    return unit && !this.parts.selection.isSeveral.value && this.mayPlace(unit) ? unit : null;
  });

  private cursor: Point | null = null;
  /** The units that have been turned by hand on this screen. */
  private readonly turned = new Set<string>();

  /** `picked` is false when this is only standing in outside a fight, where a stray tap must not move anything. */
  constructor(
    private readonly parts: Parts,
    private readonly picked: () => boolean,
  ) {}

  grab(point: Point): Grip | null {
    const held = this.held.value;
    if (held?.present && onHandle(this.parts, held, held.pose, point)) {
      return this.grip(held, (to) => this.turnedTo(held, bearing(held.pose, to)));
    }
    const pressed = unitPressed(this.parts, point);
    if (!pressed) return null;
    this.parts.selection.select(pressed.id);
    if (!this.mayPlace(pressed)) return null;
    return this.grip(pressed, (to) => this.movedTo(pressed, add(pressed.pose, subtract(to, point))));
  }

  tap(point: Point): void {
    const held = this.held.value;
    const solid = solidPressed(this.parts, point);
    if (solid || !held || !this.picked()) this.parts.selection.select(solid?.id ?? null);
    else if (!unitPressed(this.parts, point)) void this.put(held, this.movedTo(held, point));
  }

  nudge(onScreen: Point): void {
    const held = this.held.value;
    if (!held) return;
    const grid = gridOf(this.parts.link.view.scene);
    const stillThere = this.cursor && sameCell(grid.cellAt(this.cursor), grid.cellAt(held.pose));
    this.cursor = nextCellOver(this.parts, (stillThere && this.cursor) || held.pose, onScreen);
    void this.put(held, this.movedTo(held, this.cursor));
  }

  turn(side: number): void {
    const held = this.held.value;
    const by = side * notch(gridOf(this.parts.link.view.scene));
    if (held) void this.put(held, this.turnedTo(held, held.pose.heading + by));
  }

  private turnedTo({ id, pose }: Unit, heading: number): Pose {
    this.turned.add(id);
    return { ...pose, heading };
  }

  /** A vehicle that the GM puts on a road faces along its lane, unless it was turned by hand or stands askew in a lane now. */
  private movedTo(unit: Unit, point: Point): Pose {
    const { view, seat } = this.parts.link;
    const pose = { ...unit.pose, ...point };
    const isAskew = (laneHeading(view, unit) ?? unit.pose.heading) !== unit.pose.heading;
    const isCorrection = view.fight.on && distance(unit.pose, point) < CORRECTION;
    const keepsHeading = seat.role !== 'gm' || this.turned.has(unit.id) || isAskew || isCorrection;
    return keepsHeading ? pose : alongLane(view, { ...unit, pose });
  }

  private mayPlace(unit: Unit): boolean {
    return mayPlay(this.parts.link.seat, unit) && !isPaused(this.parts.link);
  }

  private grip(unit: Unit, poseFor: (point: Point) => Pose): Grip {
    const cancel = (): void => {
      this.ghost.value = null;
    };
    return {
      move: (point) => {
        const pose = restingPose(this.parts.link.view, { ...unit, pose: poseFor(point) });
        this.ghost.value = pose && { ...unit, pose };
      },
      release: (point, moved) => (moved ? void this.put(unit, poseFor(point)).then(cancel) : cancel()),
      cancel,
    };
  }

  private async put(unit: Unit, { x, y, heading }: Pose): Promise<void> {
    await this.parts.link.send({ type: 'place', unit: unit.id, at: { x, y, heading } });
  }
}
