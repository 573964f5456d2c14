import { signal } from '@preact/signals';
import { bearing, toward, turnBetween } from '../../geometry/angle';
import { direction, type Grid, sameCell } from '../../geometry/grid';
import { add, distance, type Point, subtract } from '../../geometry/point';
import { type Pose, poseOf } from '../../geometry/pose';
import type { Aim } from '../../movement/plan';
import { isStanding } from '../../world/feature';
import { gridOf } from '../../world/scene';
import { distanceTo, unitNear } from '../../world/token';
import { areEnemies, type Unit } from '../../world/unit';
import type { Aiming } from '../planning/aiming';
import { type DestinationPlan, destinationInputOf } from '../planning/destination-plan';
import { type Driver, moveInputOf } from '../planning/driver';
import { DestinationSteering } from './destination';
import { nextCellOver, onHandle, type Parts, pressSlack, solidPressed, unitPressed } from './parts';
import type { Grip, Tool } from './pointers';

/** Less than half a cell, so that the cells beside an enemy can still be driven to. */
const RAM_SLACK = 0.35;

/** Selects things, and plans the selected unit's move. */
export class DriveTool implements Tool {
  /** Why the unit that was just dragged cannot move. */
  readonly stuck = signal<{ unit: string; why: string } | null>(null);
  private readonly spots: DestinationSteering;

  constructor(
    private readonly parts: Parts,
    private readonly driver: Driver,
    private readonly aiming: Aiming,
    destinationPlan: DestinationPlan,
  ) {
    this.spots = new DestinationSteering(parts, destinationPlan);
  }

  private get grid(): Grid {
    return gridOf(this.parts.link.view.scene);
  }

  grab(point: Point): Grip | null {
    const { selection } = this.parts;
    const unit = selection.unit.value;
    const plan = this.driver.draft.value?.plan;
    if (this.driver.pinning.value || selection.chosen.value?.input.kind === 'target') return null;
    const held = this.spots.grab(point);
    if (held) return held;
    if (unit && plan) {
      const ghost = poseOf(this.grid, plan.end);
      if (plan.facings.length > 1 && onHandle(this.parts, unit.footprint, ghost, point)) return this.turnGrip(ghost);
      if (distanceTo(unit.footprint, ghost, point) <= pressSlack(this.parts)) return this.aimGrip(ghost, point);
    }
    const waypoint = this.driver.constraints.value.waypoints.findIndex(
      (each) => distance(each.point, point) <= pressSlack(this.parts),
    );
    if (waypoint >= 0) return this.waypointGrip(waypoint);

    const pressed = unitPressed(this.parts, point);
    // With a reach showing, a tap on anyone else aims at them.
    const showing = this.driver.offer.value?.input.kind === 'move' || this.spots.plan.input.value !== null;
    if (!pressed || (showing && pressed.id !== unit?.id)) return null;
    selection.select(pressed.id);
    if (this.spots.plan.begin()) return this.spots.drag();
    return this.driver.begin() ? this.aimGrip() : this.stuckGrip(pressed);
  }

  tap(point: Point, alternate: boolean): void {
    const { selection } = this.parts;
    const input = selection.chosen.value?.input;
    if (input?.kind === 'target') {
      const others = this.parts.link.view.all('unit').filter(({ id }) => id !== selection.unit.value?.id);
      const unit = unitNear(others, point, pressSlack(this.parts));
      if (unit) this.aiming.pickTarget(unit.id);
    } else if (input?.kind === 'destination') {
      this.spots.aimAt(point);
    } else if (input?.kind !== 'move') {
      selection.select(solidPressed(this.parts, point)?.id ?? null);
    } else if (alternate || this.driver.pinning.value) {
      this.driver.addWaypoint(this.centred(this.aimFor(point)));
    } else {
      this.driver.aimAt(this.aimFor(point));
    }
  }

  /** Moves the aim one cell in a direction on the screen. */
  nudge(onScreen: Point): void {
    const unit = this.parts.selection.unit.value;
    if (this.spots.plan.begin()) this.spots.nudge(onScreen);
    if (!unit || !this.driver.begin()) return;
    const from = this.driver.aim.value?.point ?? unit.pose;
    this.driver.aimAt(this.aimFor(nextCellOver(this.parts, from, onScreen)));
  }

  /** Turns the ghost to its next legal heading, to the right for 1 and to the left for -1. */
  turn(side: number): void {
    if (this.spots.plan.begin()) this.spots.turn(side);
    const plan = this.driver.draft.value?.plan;
    if (!plan) return;
    const ways = this.grid.directions.length;
    const notchesTo = (facing: number): number => (side * (facing - plan.end.facing) + ways) % ways || ways;
    this.driver.face(plan.facings.reduce((a, b) => (notchesTo(b) < notchesTo(a) ? b : a)));
  }

  /** A plain drag rams enemies only. A ram that was asked for takes whatever is there. */
  private aimFor(point: Point): Aim {
    const { link, selection } = this.parts;
    const mover = selection.unit.value as Unit;
    const offer = this.driver.offer.value;
    const anything = offer !== null && moveInputOf(offer)?.rams;
    const pinned = this.driver.constraints.value.waypoints.map(({ ram }) => ram);
    const units = link.view.all('unit').filter((unit) => unit.id !== mover.id && (anything || areEnemies(mover, unit)));
    const near = unitNear(units, point, RAM_SLACK);
    if (near && offer && moveInputOf(offer)?.error) return { point: this.beside(near, mover) };
    const solid = anything ? solidPressed(this.parts, point) : undefined;
    const ram = (near ?? (solid && isStanding(solid) ? solid : undefined))?.id;
    return ram === undefined || pinned.includes(ram) || !this.driver.ramOffer.value ? { point } : { point, ram };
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
      this.driver.aimAt(direct.ram === undefined ? { point: add(point, offset) } : direct);
    };
    return {
      move,
      release: (point, moved) => {
        if (moved) move(point);
        else if (ghost) this.driver.aimAt(this.aimFor(point));
      },
      cancel: () => this.parts.selection.choose(null),
    };
  }

  private turnGrip(ghost: Pose): Grip {
    const move = (point: Point): void => {
      const off = (facing: number): number =>
        Math.abs(turnBetween(direction(this.grid, facing).degrees, bearing(ghost, point)));
      const facings = this.driver.draft.value?.plan.facings;
      if (facings) this.driver.face(facings.reduce((a, b) => (off(b) < off(a) ? b : a)));
    };
    return { move, release: (_, moved) => moved || this.turn(1), cancel: () => {} };
  }

  /** Dragging a waypoint moves it, and tapping removes it. */
  private waypointGrip(index: number): Grip {
    const { waypoints } = this.driver.constraints.value;
    const move = (point: Point): void => {
      const now = this.driver.constraints.value.waypoints[index];
      if (!now || now.ram !== undefined || sameCell(this.grid.cellAt(now.point), this.grid.cellAt(point))) return;
      this.driver.setWaypoints(waypoints.with(index, this.centred({ point })));
    };
    return {
      move,
      release: (_, moved) => moved || this.driver.setWaypoints(waypoints.toSpliced(index, 1)),
      cancel: () => this.driver.setWaypoints(waypoints),
    };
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
