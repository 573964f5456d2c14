import { signal } from '@preact/signals';
import { nearestOn } from '../../engine/space/spot';
import { bearing, toward, turnBetween } from '../../geometry/angle';
import { direction, type Grid, sameCell } from '../../geometry/grid';
import { add, distance, type Point, scale, subtract } from '../../geometry/point';
import { type Pose, poseOf } from '../../geometry/pose';
import { rotate } from '../../geometry/viewport';
import type { Aim } from '../../movement/plan';
import { distanceTo, unitNear } from '../../world/drawn/token';
import { isStanding, type Solid } from '../../world/feature';
import { gridOf } from '../../world/scene';
import { areEnemies } from '../../world/sides';
import type { Unit } from '../../world/unit';
import { type SizeOf, unitUnder } from '../drawn-sizes';
import type { Aiming } from '../planning/aiming';
import { moveInputOf } from '../planning/cell-plan';
import { destinationInputOf } from '../planning/destination-plan';
import type { MovePlan } from '../planning/move-plan';
import { DestinationSteering } from './destination';
import { nextCellOver, onGhost, onHandle, type Parts, pressSlack, sizesOn, solidPressed, unitPressed } from './parts';
import { planGrip } from './plan-grip';
import type { Grip, Tool } from './pointers';

/** Less than half a cell, so that the cells beside an enemy can still be driven to. */
const RAM_SLACK = 0.35;
/** In cells. The arrows move an attack's aim by half a cell, since walls run between cells. */
const AIM_STEP = 0.5;

/** Selects things, and plans the selected unit's move. */
export class DriveTool implements Tool {
  /** Why the unit that was just dragged cannot move. */
  readonly stuck = signal<{ unit: string; why: string } | null>(null);
  private readonly toPoint: DestinationSteering;
  /** Where an attack was last pointed, before that was snapped to scenery. */
  private cursor: Point | null = null;

  constructor(
    private readonly parts: Parts,
    private readonly plan: MovePlan,
    private readonly aiming: Aiming,
  ) {
    this.toPoint = new DestinationSteering(parts, plan);
  }

  private get grid(): Grid {
    return gridOf(this.parts.link.view.scene);
  }

  private get ghost(): Unit | null {
    const [unit, pose] = [this.parts.selection.unit.value, this.plan.move.value?.pose];
    return unit && pose ? { ...unit, pose } : null;
  }

  grab(point: Point): Grip | null {
    const { selection } = this.parts;
    const unit = selection.unit.value;
    const path = this.plan.cells.move.value?.plan;
    if (this.plan.machine.pinning.value || selection.chosen.value?.input.kind === 'target') return null;
    const held = this.toPoint.grab(point);
    if (held) return held;
    if (unit && path) {
      const ghost = poseOf(this.grid, path.end);
      if (path.facings.length > 1 && onHandle(this.parts, unit, ghost, point)) return this.turnGrip(ghost);
      if (onGhost(this.parts, { ...unit, pose: ghost }, point)) return this.aimGrip(ghost, point);
    }
    const waypoint = this.plan.machine.constraints.value.waypoints.findIndex(
      (each) => distance(each.point, point) <= pressSlack(this.parts),
    );
    if (waypoint >= 0) return this.waypointGrip(waypoint);

    const pressed = unitPressed(this.parts, point, this.ghost);
    // With a reach showing, a tap on anyone else aims at them.
    if (!pressed || (this.plan.kind.value && pressed.id !== unit?.id)) return null;
    // Its picture may lie over the next cell, and with a reach showing, a tap there still means that cell.
    const meansCell = this.plan.kind.value && !unitNear([pressed], point, pressSlack(this.parts));
    selection.select(pressed.id);
    if (this.plan.destination.begin()) return this.toPoint.drag();
    return this.plan.cells.begin() ? this.aimGrip(meansCell ? pressed.pose : undefined) : this.stuckGrip(pressed);
  }

  tap(point: Point, alternate: boolean): void {
    const { selection } = this.parts;
    const input = selection.chosen.value?.input;
    if (input?.kind === 'target') {
      this.pickTargetAt(point);
    } else if (input?.kind === 'destination') {
      this.toPoint.aimAt(point, true);
    } else if (input?.kind !== 'move') {
      selection.select(solidPressed(this.parts, point)?.id ?? null);
    } else if (alternate || this.plan.machine.pinning.value) {
      this.plan.cells.addWaypoint(this.centred(this.aimFor(point, sizesOn(this.parts, this.ghost))));
    } else {
      this.plan.cells.aimAt(this.aimFor(point, sizesOn(this.parts, this.ghost)));
    }
  }

  /** A press right on scenery means it, though an enemy stands close by. One on any other unit means nothing. */
  private pickTargetAt(point: Point): void {
    const units = this.parts.link.view.all('unit');
    const targets = units.filter(({ id }) => this.aiming.targets.value.some(({ unit }) => unit === id));
    const solid = this.aiming.takesPoints.value ? solidPressed(this.parts, point, isStanding) : undefined;
    const sizeOf = sizesOn(this.parts);
    const unit = unitUnder(targets, point, solid ? 0 : pressSlack(this.parts), sizeOf);
    if (unit) this.aiming.pickTarget(unit.id);
    else if (solid || !unitNear(units, point, 0, sizeOf)) this.pickPoint(point, solid);
  }

  private pickPoint(point: Point, solid: Solid | undefined): void {
    this.cursor = point;
    this.aiming.pickPoint(solid ? nearestOn(solid, point) : point);
  }

  /** Moves the aim one cell in a direction on the screen. */
  nudge(onScreen: Point): void {
    const unit = this.parts.selection.unit.value;
    if (unit && this.aiming.takesPoints.value) {
      const from = (this.aiming.point.value && this.cursor) ?? unit.pose;
      const point = add(from, scale(rotate(onScreen, -this.parts.camera.viewport.peek().rotation), AIM_STEP));
      this.pickPoint(point, solidPressed(this.parts, point, isStanding, AIM_STEP * 1.05));
      return;
    }
    if (this.plan.destination.begin()) this.toPoint.nudge(onScreen);
    if (!unit || !this.plan.cells.begin()) return;
    const from = this.plan.aim.value?.point ?? unit.pose;
    this.plan.cells.aimAt(this.aimFor(nextCellOver(this.parts, from, onScreen)));
  }

  /** Turns the ghost to its next legal heading, to the right for 1 and to the left for -1. */
  turn(side: number): void {
    if (this.plan.destination.begin()) this.toPoint.turn(side);
    const path = this.plan.cells.move.value?.plan;
    if (!path) return;
    const ways = this.grid.directions.length;
    const notchesTo = (facing: number): number => (side * (facing - path.end.facing) + ways) % ways || ways;
    this.plan.cells.face(path.facings.reduce((a, b) => (notchesTo(b) < notchesTo(a) ? b : a)));
  }

  /**
   * A plain drag rams enemies only. A ram that was asked for takes whatever is there. A tap goes by the units'
   * pictures, and gives their sizes. A drag goes by footprints, since its ghost makes the pictures shrink.
   */
  private aimFor(point: Point, sizeOf?: SizeOf): Aim {
    const { link, selection } = this.parts;
    const mover = selection.unit.value as Unit;
    const offer = this.plan.cells.offer.value;
    const anything = offer !== null && moveInputOf(offer)?.rams;
    const pinned = this.plan.machine.constraints.value.waypoints.map(({ ram }) => ram);
    const units = link.view
      .all('unit')
      .filter((unit) => unit.id !== mover.id && (anything || areEnemies(link.view, mover, unit)));
    const near = unitUnder(units, point, RAM_SLACK, sizeOf);
    if (near && offer && moveInputOf(offer)?.error) return { point: this.beside(near, mover) };
    const solid = anything ? solidPressed(this.parts, point, isStanding) : undefined;
    const ram = (near ?? solid)?.id;
    return ram === undefined || pinned.includes(ram) || !this.plan.cells.ramOffer.value ? { point } : { point, ram };
  }

  /** Where a charge at an enemy should pull up: just short of it, on the near side. */
  private beside(enemy: Unit, mover: Unit): Point {
    const way = bearing(enemy.pose, mover.pose);
    let point: Point = enemy.pose;
    while (distanceTo(enemy.footprint, enemy.pose, point) < mover.footprint.length / 2 + 0.5)
      point = toward(point, way, 0.1);
    return point;
  }

  private centred(aim: Aim): Aim {
    return aim.ram === undefined ? { point: this.grid.centre(this.grid.cellAt(aim.point)) } : aim;
  }

  /** A long ghost that is held by its nose or tail keeps that offset from the pointer. */
  private aimGrip(ghost?: Pose, held?: Point): Grip {
    const far = ghost && held && distance(ghost, held) > 1;
    const offset = far ? subtract(ghost, held) : { x: 0, y: 0 };
    const move = (point: Point): void => {
      const direct = this.aimFor(point);
      this.plan.cells.aimAt(direct.ram === undefined ? { point: add(point, offset) } : direct);
    };
    return planGrip(this.plan.machine, 'ghost', {
      move,
      release: (point, moved) => {
        if (moved) move(point);
        else if (ghost) this.plan.cells.aimAt(this.aimFor(point));
      },
    });
  }

  private turnGrip(ghost: Pose): Grip {
    const move = (point: Point): void => {
      const off = (facing: number): number =>
        Math.abs(turnBetween(direction(this.grid, facing).degrees, bearing(ghost, point)));
      const facings = this.plan.cells.move.value?.plan.facings;
      if (facings) this.plan.cells.face(facings.reduce((a, b) => (off(b) < off(a) ? b : a)));
    };
    return planGrip(this.plan.machine, 'handle', { move, release: (_, moved) => moved || this.turn(1) });
  }

  /** Dragging a waypoint moves it, and tapping removes it. */
  private waypointGrip(index: number): Grip {
    const { waypoints } = this.plan.machine.constraints.value;
    const move = (point: Point): void => {
      const now = this.plan.machine.constraints.value.waypoints[index];
      if (!now || now.ram !== undefined || sameCell(this.grid.cellAt(now.point), this.grid.cellAt(point))) return;
      this.plan.cells.setWaypoints(waypoints.with(index, this.centred({ point })));
    };
    return planGrip(this.plan.machine, 'waypoint', {
      move,
      release: (_, moved) => moved || this.plan.cells.setWaypoints(waypoints.toSpliced(index, 1)),
    });
  }

  private stuckGrip(unit: Unit): Grip {
    const why =
      this.parts.selection.offers.value.find((offer) => moveInputOf(offer) ?? destinationInputOf(offer))?.refusal ??
      'Not yours to move';
    const clear = (): void => {
      this.stuck.value = null;
    };
    const move = (): void => {
      this.stuck.value = { unit: unit.id, why };
    };
    return { move, release: clear, cancel: clear };
  }
}
