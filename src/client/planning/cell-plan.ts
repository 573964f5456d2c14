import { batch, computed } from '@preact/signals';
import type { MovePreview } from '../../engine/contract/card';
import type { Offer } from '../../engine/contract/offer';
import type { Ruleset } from '../../engine/contract/ruleset';
import { slowed } from '../../engine/space/footing';
import { problemOf } from '../../engine/space/move';
import type { MoveInput } from '../../engine/space/move-input';
import type { MoveChoice } from '../../engine/store/choice';
import { planningView } from '../../engine/visibility/projection';
import { toward } from '../../geometry/angle';
import { sameCell } from '../../geometry/grid';
import type { Point } from '../../geometry/point';
import { type Pose, poseOf, stanceOf } from '../../geometry/pose';
import type { Gait } from '../../movement/automaton';
import type { Aim, Miss, MoveConstraints, Plan } from '../../movement/plan';
import { courseOf, FORWARD, lengthOf } from '../../movement/step';
import { gridOf } from '../../world/scene';
import { computedData } from '../computed-data';
import type { TableLink } from '../connection/session';
import type { Selection } from '../selection';
import { PathSearch } from './path-search';
import type { PlanMachine } from './plan-machine';
import { planAhead } from './planner-client';
import type { Problems, Query } from './planner-service';

export function moveInputOf({ input }: Offer): MoveInput | null {
  if (input.kind === 'gamble') return input.move ?? null;
  return input.kind === 'move' ? input : null;
}

const rams = (offer: Offer): boolean => offer.input.kind === 'move' && offer.input.rams;

/** A move along cells, with all that the screen says about it. */
export interface PlannedPath {
  offer: Offer;
  gait: Gait;
  plan: Plan;
  /** Where the path ends. */
  pose: Pose;
  choice: MoveChoice;
  preview: MovePreview;
  /** Why the rules would refuse it, though it can be driven. */
  error: string | null;
}

/** Turns the steering into a path along cells. Dragging, tapping, the gauge and the keyboard all go through this. */
export class CellPlan {
  private readonly search: PathSearch;

  private readonly moves = computed(() => this.selection.available.value.filter(moveInputOf));
  /** What a plain drag does. */
  readonly plainOffer = computed(() => this.moves.value.find((offer) => offer.input.kind === 'move' && !rams(offer)));
  readonly ramOffer = computed(() => this.moves.value.find(rams));

  /** The offer whose reach is shown. */
  readonly offer = computed(() => {
    const chosen = this.selection.chosen.value;
    if (!chosen || chosen.refusal || !moveInputOf(chosen)) return null;
    return this.machine.constraints.value.waypoints.some(({ ram }) => ram !== undefined)
      ? (this.ramOffer.value ?? chosen)
      : chosen;
  });

  readonly reachMap = computed(() => this.offer.value && this.search.reachMap.value);
  /** The planner gave up, as it may on a long move with little memory. */
  readonly failed = computed(() => this.search.status.value === 'failed');

  /** The gaits that the gauge can pick. */
  readonly gaits = computed(() => {
    const input = (this.offer.value ?? this.plainOffer.value)?.input;
    return input?.kind === 'move' ? input.gaits.filter(({ risky }) => !risky) : [];
  });

  readonly miss = computed((): Miss | null => this.search.result.value?.proposal?.miss ?? null);

  readonly move = computed((): PlannedPath | null => {
    const { view } = this.link;
    const unit = this.selection.unit.value;
    const plan = this.search.result.value?.proposal?.plan;
    const offer = this.moves.value.find(({ id }) => id === this.search.result.value?.offer);
    const gait = offer && moveInputOf(offer)?.gaits.find(({ id }) => id === plan?.gait);
    if (!unit || !plan || !offer || !gait) return null;
    const choice = {
      kind: 'move' as const,
      gait: gait.id,
      from: stanceOf(gridOf(view.scene), unit.pose),
      steps: plan.steps,
    };
    const preview = this.ruleset.previewMove(view, unit, offer, choice, this.selection.attackMode.value);
    const pose = poseOf(gridOf(view.scene), plan.end);
    return { offer, gait, plan, pose, choice, preview, error: moveInputOf(offer)?.error?.(plan.steps) ?? null };
  });

  /** The path is up to date, and the rules would take it. A ram that hits nothing is not a move yet. */
  readonly isComplete = computed(() => {
    const move = this.move.value;
    const settled = this.search.status.value === 'settled';
    return move?.error === null && settled && (!rams(move.offer) || move.preview.impacts.length > 0);
  });

  /** Compared by value, so that an update which leaves them alone does not restart the planner. */
  private readonly problems = computedData((): Problems | null => {
    const unit = this.selection.unit.value;
    if (!unit) return null;
    const view = planningView({ seat: this.link.seat, ruleset: this.ruleset, state: this.link.view }, unit);
    const entries = this.moves.value.map((offer) => [offer.id, problemOf(view, unit, moveInputOf(offer) as MoveInput)]);
    return Object.fromEntries(entries);
  });

  private readonly query = computedData((): Query | null => {
    const { constraints, aim, facing } = this.machine.state.value.steering;
    const offer = this.offer.value;
    return offer && { offer: offer.id, ramOffer: this.ramOffer.value?.id ?? null, constraints, aim, facing };
  });

  constructor(
    private readonly link: TableLink,
    private readonly ruleset: Ruleset,
    private readonly selection: Selection,
    private readonly machine: PlanMachine,
  ) {
    const shownProblems = computed(() => this.offer.value && this.problems.value);
    this.search = new PathSearch(shownProblems, this.query);
  }

  /** Works out the reach of a plain drag now, so that a press has only to draw it. */
  prepare(): void {
    const offer = this.plainOffer.value;
    if (offer && !this.offer.value) planAhead(this.problems.value as Problems, offer.id);
  }

  /** Shows the reach, unless it is showing. Gives whether the unit can move. */
  begin(): boolean {
    const offer = this.offer.value;
    if (offer?.input.kind === 'move') return true;
    if (this.plainOffer.value) this.machine.choose(this.plainOffer.value);
    return this.plainOffer.value !== undefined;
  }

  /** The facing that was asked for is kept only within the same cell. */
  aimAt(aim: Aim): void {
    const grid = gridOf(this.link.view.scene);
    const { aim: before, facing } = this.machine.state.value.steering;
    const stays = before && sameCell(grid.cellAt(before.point), grid.cellAt(aim.point));
    this.machine.steer({ aim, facing: stays ? facing : null, aimFollowsGauge: false });
  }

  face(facing: number): void {
    this.machine.steer({ facing });
  }

  /** Fixes the gait, and perhaps the distance. With nowhere aimed at yet, the ghost goes straight on. */
  setSpeed(gaitId: string | null, distance: number | null): void {
    if (!this.begin()) return;
    const gait = this.gaits.value.find(({ id }) => id === gaitId);
    const length = gait && distance !== null ? Math.min(gait.max, Math.max(gait.min, distance)) : null;
    const { constraints, aim, aimFollowsGauge } = this.machine.state.value.steering;
    batch(() => {
      this.machine.steer({ constraints: { ...constraints, gait: gait?.id ?? null, distance: length } });
      if (gait && (!aim || aimFollowsGauge)) this.aimStraightOn(gait, length);
    });
  }

  /** Makes the move one step longer or shorter, going into the next gait where it has to. */
  stretch(by: 1 | -1): void {
    const move = this.move.value;
    const gait =
      move?.gait ??
      this.gaits.value.find(({ id }) => id === this.machine.constraints.value.gait) ??
      this.gaits.value[0];
    if (!gait) return;
    const halves = gridOf(this.link.view.scene).directions.some(({ length }) => length > 1);
    const wanted =
      (this.machine.constraints.value.distance ?? move?.plan.distance ?? gait.min - by) + by * (halves ? 0.5 : 1);
    const fitting = [gait, ...this.gaits.value].find(({ min, max }) => wanted >= min && wanted <= max);
    this.setSpeed((fitting ?? gait).id, wanted);
  }

  addWaypoint(waypoint: Aim): void {
    this.setWaypoints([...this.machine.constraints.value.waypoints, waypoint]);
  }

  setWaypoints(waypoints: MoveConstraints['waypoints']): void {
    this.machine.steer({ pinning: false, constraints: { ...this.machine.constraints.value, waypoints } });
  }

  removeLastWaypoint(): void {
    this.setWaypoints(this.machine.constraints.value.waypoints.slice(0, -1));
  }

  /** Makes the aim a waypoint. For a ram, the rest of the move can then be steered. */
  pinAim(): void {
    const [aim, plan] = [this.machine.aim.value, this.move.value?.plan];
    if (!aim) return;
    batch(() => {
      this.addWaypoint(aim);
      if (plan) this.machine.steer({ aim: { point: gridOf(this.link.view.scene).centre(plan.end) } });
    });
  }

  private aimStraightOn(gait: Gait, distance: number | null): void {
    const unit = this.selection.unit.value;
    if (!unit) return;
    const grid = gridOf(this.link.view.scene);
    const { facing } = stanceOf(grid, unit.pose);
    const step = gait.forced?.step ?? FORWARD;
    const course = courseOf(grid, facing, step) ?? { q: 0, r: 0, degrees: 0 };
    const { x, y }: Point = grid.offset(course);
    const steps = (distance ?? Math.round((gait.min + gait.max) / 2)) / lengthOf(grid, facing, step);
    const run = Array.from({ length: Math.ceil(steps) }, () => step);
    const left = slowed(this.link.view, unit, run, distance === null ? gait : { min: distance, max: distance }).length;
    const point = toward(unit.pose, course.degrees, Math.min(steps, left) * Math.hypot(x, y));
    this.machine.steer({ aim: { point }, aimFollowsGauge: true });
  }
}
