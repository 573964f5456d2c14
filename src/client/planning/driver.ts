import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { MovePreview } from '../../engine/contract/card';
import type { Offer } from '../../engine/contract/offer';
import type { Ruleset } from '../../engine/contract/ruleset';
import { problemOf } from '../../engine/space/move';
import type { MoveInput } from '../../engine/space/move-input';
import type { MoveChoice } from '../../engine/store/choice';
import { planningView } from '../../engine/visibility/projection';
import { toward } from '../../geometry/angle';
import { sameCell } from '../../geometry/grid';
import type { Point } from '../../geometry/point';
import { stanceOf } from '../../geometry/pose';
import type { Gait } from '../../movement/automaton';
import {
  type Aim,
  type Miss,
  type MoveConstraints,
  NO_CONSTRAINTS,
  type Plan,
  type ReachMap,
} from '../../movement/plan';
import { courseOf, FORWARD, lengthOf } from '../../movement/step';
import { gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import type { TableLink } from '../connection/session';
import { isDelegated } from '../connection/waiting';
import type { Selection } from '../selection';
import { openPlannerClient, type PlannerClient, planAhead } from './planner-client';
import type { Advice } from './planner-service';

export function moveInputOf({ input }: Offer): MoveInput | null {
  if (input.kind === 'gamble') return input.move ?? null;
  return input.kind === 'move' ? input : null;
}

const rams = (offer: Offer): boolean => offer.input.kind === 'move' && offer.input.rams;

/** A plan, with all that the screen says about it. */
export interface PlannedMove {
  offer: Offer;
  gait: Gait;
  plan: Plan;
  choice: MoveChoice;
  preview: MovePreview;
  /** Why the rules would refuse it, though it can be driven. */
  error: string | null;
}

/** The move being planned for the selected unit. Dragging, tapping, the gauge and the keyboard all steer this. */
export class Driver {
  readonly constraints = signal(NO_CONSTRAINTS);
  readonly aim = signal<Aim | null>(null);
  private readonly surveyed = signal<ReachMap | null>(null);
  /** The next tap adds a waypoint. */
  readonly pinning = signal(false);
  /** The worker has not caught up, or the move is on its way to the server. */
  readonly busy = signal(false);
  readonly failed = signal(false);
  private readonly facing = signal<number | null>(null);
  private readonly advice = signal<Advice | null>(null);
  /** The aim was put straight ahead by the gauge, and follows it. */
  private aimFollowsGauge = false;
  private readonly endingTurn = signal<{ turn: string; unitBefore: string } | null>(null);
  private lastConfirmed: { turn: string; aim: Aim | null; facing: number | null } | null = null;

  private readonly moves = computed(() => this.selection.available.value.filter(moveInputOf));
  /** What a plain drag does. */
  readonly plainOffer = computed(() => this.moves.value.find((offer) => offer.input.kind === 'move' && !rams(offer)));
  readonly ramOffer = computed(() => this.moves.value.find(rams));

  /** The offer whose reach is shown. */
  readonly offer = computed(() => {
    const chosen = this.selection.chosen.value;
    if (!chosen || chosen.refusal || !moveInputOf(chosen)) return null;
    return this.constraints.value.waypoints.some(({ ram }) => ram !== undefined)
      ? (this.ramOffer.value ?? chosen)
      : chosen;
  });

  readonly reachMap = computed(() => this.offer.value && this.surveyed.value);

  /** The gaits that the gauge can pick. */
  readonly gaits = computed(() => {
    const input = (this.offer.value ?? this.plainOffer.value)?.input;
    return input?.kind === 'move' ? input.gaits.filter(({ risky }) => !risky) : [];
  });

  readonly miss = computed((): Miss | null => this.advice.value?.proposal?.miss ?? null);

  readonly draft = computed((): PlannedMove | null => {
    const { view } = this.link;
    const unit = this.selection.unit.value;
    const plan = this.advice.value?.proposal?.plan;
    const offer = this.moves.value.find(({ id }) => id === this.advice.value?.offer);
    const gait = offer && moveInputOf(offer)?.gaits.find(({ id }) => id === plan?.gait);
    if (!unit || !plan || !offer || !gait) return null;
    const choice = {
      kind: 'move' as const,
      gait: gait.id,
      from: stanceOf(gridOf(view.scene), unit.pose),
      steps: plan.steps,
    };
    const preview = this.ruleset.previewMove(view, unit, offer, choice, this.selection.attackMode.value);
    return { offer, gait, plan, choice, preview, error: moveInputOf(offer)?.error?.(plan.steps) ?? null };
  });

  /** A ram that hits nothing is not a move yet. */
  readonly ready = computed(() => {
    const draft = this.draft.value;
    return draft?.error === null && !this.busy.value && (!rams(draft.offer) || draft.preview.impacts.length > 0);
  });

  /** As text, so that an update which leaves the problem alone does not restart the planner. */
  private readonly problems = computed(() => {
    const unit = this.selection.unit.value;
    if (!unit) return null;
    const view = planningView({ seat: this.link.seat, ruleset: this.ruleset, state: this.link.view }, unit);
    const entries = this.moves.value.map((offer) => [offer.id, problemOf(view, unit, moveInputOf(offer) as MoveInput)]);
    return JSON.stringify(Object.fromEntries(entries));
  });

  constructor(
    private readonly link: TableLink,
    private readonly ruleset: Ruleset,
    private readonly selection: Selection,
  ) {
    const line = signal<PlannerClient | null>(null);
    const shownProblems = computed(() => this.offer.value && this.problems.value);
    effect(() => {
      const problems = shownProblems.value;
      const opened = problems === null ? null : openPlannerClient(problems, (...news) => this.hear(...news));
      batch(() => {
        line.value = opened;
        this.advice.value = null;
        this.surveyed.value = null;
      });
      return () => opened?.close();
    });
    const dropped = computed(() => !this.offer.value && !selection.onHold.value);
    effect(() => {
      if (dropped.value) this.reset();
    });
    // A move that has come back to its driver is shown at once, aimed where it was going.
    const pending = computed(() => {
      const input = this.plainOffer.value?.input;
      return input?.kind === 'move' && input.pending
        ? JSON.stringify([selection.unit.value?.id, selection.unit.value?.pose])
        : null;
    });
    effect(() => {
      if (pending.value !== null) untracked(() => this.resume());
    });
    effect(() => {
      const ending = this.endingTurn.value;
      if (!ending || link.view.get('prompt')) return;
      untracked(() => {
        this.endingTurn.value = null;
        const undone = JSON.stringify(link.view.get('unit', link.view.fight.active ?? '')) === ending.unitBefore;
        if (ending.turn === this.turnKey() && !undone && pending.value === null) selection.endTurn();
      });
    });
    const offerId = computed(() => this.offer.value?.id);
    effect(() => {
      const [offer, ramOffer] = [offerId.value, this.ramOffer.peek()?.id ?? null];
      const query = { ramOffer, constraints: this.constraints.value, aim: this.aim.value, facing: this.facing.value };
      if (!line.value || offer === undefined) return;
      this.busy.value = true;
      untracked(() => line.peek()?.ask({ offer, ...query }));
    });
  }

  /** Works out the reach of a plain drag now, so that a press has only to draw it. Gives whether it did. */
  prepare(): boolean {
    const offer = this.plainOffer.value;
    return !!offer && !this.offer.value && planAhead(this.problems.value as string, offer.id);
  }

  /** Shows the reach, unless it is showing. Gives whether the unit can move. */
  begin(): boolean {
    const offer = this.offer.value;
    if (offer?.input.kind === 'move') return true;
    if (this.plainOffer.value) this.choose(this.plainOffer.value);
    return this.plainOffer.value !== undefined;
  }

  choose(offer: Offer): void {
    batch(() => {
      this.reset();
      this.selection.choose(offer);
    });
  }

  aimAt(aim: Aim): void {
    const grid = gridOf(this.link.view.scene);
    const before = this.aim.value;
    batch(() => {
      if (!before || !sameCell(grid.cellAt(before.point), grid.cellAt(aim.point))) this.facing.value = null;
      this.aimFollowsGauge = false;
      this.aim.value = aim;
    });
  }

  face(facing: number): void {
    this.facing.value = facing;
  }

  /** Fixes the gait, and perhaps the distance. With nowhere aimed at yet, the ghost goes straight on. */
  setSpeed(gaitId: string | null, distance: number | null): void {
    if (!this.begin()) return;
    const gait = this.gaits.value.find(({ id }) => id === gaitId);
    batch(() => {
      const length = gait && distance !== null ? Math.min(gait.max, Math.max(gait.min, distance)) : null;
      this.constraints.value = { ...this.constraints.value, gait: gait?.id ?? null, distance: length };
      if (gait && (!this.aim.value || this.aimFollowsGauge)) this.aimStraightOn(gait, length);
    });
  }

  /** Makes the move one step longer or shorter, going into the next gait where it has to. */
  stretch(by: 1 | -1): void {
    const draft = this.draft.value;
    const gait =
      draft?.gait ?? this.gaits.value.find(({ id }) => id === this.constraints.value.gait) ?? this.gaits.value[0];
    if (!gait) return;
    const halves = gridOf(this.link.view.scene).kind === 'square';
    const wanted = (this.constraints.value.distance ?? draft?.plan.distance ?? gait.min - by) + by * (halves ? 0.5 : 1);
    const fitting = [gait, ...this.gaits.value].find(({ min, max }) => wanted >= min && wanted <= max);
    this.setSpeed((fitting ?? gait).id, wanted);
  }

  addWaypoint(waypoint: Aim): void {
    this.setWaypoints([...this.constraints.value.waypoints, waypoint]);
  }

  setWaypoints(waypoints: MoveConstraints['waypoints']): void {
    batch(() => {
      this.pinning.value = false;
      this.constraints.value = { ...this.constraints.value, waypoints };
    });
  }

  /** Makes the aim a waypoint. For a ram, the rest of the move can then be steered. */
  pinAim(): void {
    const [aim, plan] = [this.aim.value, this.draft.value?.plan];
    if (!aim) return;
    batch(() => {
      this.addWaypoint(aim);
      if (plan) this.aim.value = { point: gridOf(this.link.view.scene).centre(plan.end) };
    });
  }

  /** With `andEnd`, the turn ends too, once any questions are answered, unless there is more to drive or to warn of. */
  async confirm(andEnd = false): Promise<void> {
    const draft = this.draft.value;
    if (!draft || !this.ready.value) return;
    const turn = this.turnKey();
    const unitBefore = JSON.stringify(this.selection.unit.value);
    this.lastConfirmed = { turn, aim: this.aim.value, facing: this.facing.value };
    this.busy.value = true;
    const done = await this.selection.act(draft.offer, draft.choice);
    this.busy.value = false;
    if (done && andEnd) this.endingTurn.value = { turn, unitBefore };
  }

  private turnKey(): string {
    const { round, done, active } = this.link.view.fight;
    return `${round} ${done.length} ${active}`;
  }

  private resume(): void {
    const before = this.lastConfirmed?.turn === this.turnKey() ? this.lastConfirmed : null;
    // Someone else's move must not take the GM's tool away.
    if (!before && this.link.seat.role === 'gm' && isDelegated(this.selection.unit.value as Unit)) return;
    batch(() => {
      this.choose(this.plainOffer.value as Offer);
      this.aim.value = before?.aim ?? null;
      this.facing.value = before?.facing ?? null;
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
    this.aim.value = { point: toward(unit.pose, course.degrees, steps * Math.hypot(x, y)) };
    this.aimFollowsGauge = true;
  }

  private hear(advice: Advice | null, settled: boolean): void {
    batch(() => {
      if (advice?.reachMap) this.surveyed.value = advice.reachMap;
      // Most moves of a pointer stay in one cell, and then nothing need be worked out or drawn again.
      const gist = (each: Advice | null): string => JSON.stringify([each?.offer, each?.proposal]);
      if (gist(advice) !== gist(this.advice.peek())) this.advice.value = advice;
      this.failed.value = advice === null;
      this.busy.value = !settled;
    });
  }

  private reset(): void {
    this.constraints.value = NO_CONSTRAINTS;
    this.aim.value = null;
    this.facing.value = null;
    this.pinning.value = false;
    this.busy.value = false;
    this.failed.value = false;
  }
}
