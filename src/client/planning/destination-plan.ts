import { computed } from '@preact/signals';
import type { MovePreview } from '../../engine/contract/card';
import type { Offer } from '../../engine/contract/offer';
import type { Ruleset } from '../../engine/contract/ruleset';
import {
  destinationOf,
  errorInWay,
  headingAfter,
  isCutOff,
  nearestDestination,
  regionAt,
  roomFor,
  snapped,
  wayTo,
} from '../../engine/space/destination';
import { waterAt } from '../../engine/space/footing';
import { obstacleName } from '../../engine/space/move';
import type { DestinationInput, Region } from '../../engine/space/move-input';
import type { Choice, Destination, DestinationChoice } from '../../engine/store/choice';
import type { Reader } from '../../engine/store/state';
import { planningView } from '../../engine/visibility/projection';
import { bearing } from '../../geometry/angle';
import { distance, type Point } from '../../geometry/point';
import type { Pose } from '../../geometry/pose';
import type { Unit } from '../../world/unit';
import type { TableLink } from '../connection/session';
import type { Selection } from '../selection';
import type { PlanMachine } from './plan-machine';

/** A move to a point, or a ram, with all that the screen says about it. */
export interface PlannedDestination {
  offer: Offer;
  choice: Extract<Choice, { kind: 'destination' | 'target' }>;
  pose: Pose;
  way: Point[];
  region: Region | undefined;
  preview: MovePreview;
}

export const destinationInputOf = (offer: Offer | null | undefined): DestinationInput | null =>
  offer?.input.kind === 'destination' ? offer.input : null;

/** Null if the choice is not one of the offer's. `offers` are all the unit's. */
export function plannedDestinationOf(
  { view, ruleset, unit, offers }: { view: Reader; ruleset: Ruleset; unit: Unit; offers: readonly Offer[] },
  offer: Offer,
  choice: PlannedDestination['choice'],
  attackMode: string | null,
): PlannedDestination | null {
  const { input } = offer;
  const regions = destinationInputOf(choice.kind === 'destination' ? offer : offers.find(destinationInputOf))?.regions;
  const target =
    choice.kind === 'target' && input.kind === 'target' ? input.targets.find(({ id }) => id === choice.target) : null;
  const at = choice.kind === 'destination' ? choice.at : target?.approach;
  if (!regions || !at || !regionAt(regions, at)) return null;
  const pose = snapped(view, unit, at);
  const preview =
    choice.kind === 'destination'
      ? ruleset.previewMove(view, unit, offer, choice, attackMode)
      : { change: target?.note ?? '', impacts: target?.impact ? [target.impact] : [], cutShort: null };
  return { offer, choice, pose, way: wayTo(view, unit, regions, pose), region: regionAt(regions, pose), preview };
}

/** Turns the steering into a move to a point, or a ram. Dragging, tapping and the keyboard all go through this. */
export class DestinationPlan {
  private readonly known = computed(() => {
    const [{ seat, view }, unit] = [this.link, this.selection.unit.value];
    return unit ? planningView({ seat, ruleset: this.ruleset, state: view }, unit) : view;
  });

  private readonly moveOffer = computed(() => this.selection.offers.value.find(destinationInputOf));
  private readonly ram = computed(() =>
    this.selection.offers.value.find(({ id }) => id === destinationInputOf(this.moveOffer.value)?.ram),
  );

  /** What a plain drag does. */
  readonly plainOffer = computed(() => (this.moveOffer.value?.refusal ? undefined : this.moveOffer.value));
  /** The input whose reach is shown. */
  readonly input = computed(() => destinationInputOf(this.selection.chosen.value));

  private readonly victim = computed(() => {
    const input = this.ram.value?.input;
    return input?.kind === 'target'
      ? input.targets.find(({ unit }) => unit === this.machine.aim.value?.ram)
      : undefined;
  });

  /** Why the ghost is not where it was aimed. */
  readonly miss = computed((): string | null => {
    const [aim, input, ram] = [this.machine.aim.value, this.input.value, this.ram.value];
    if (!aim || !input) return null;
    const noRam = aim.ram !== undefined && (ram?.refusal ?? this.victim.value?.refusal);
    if (noRam) return `${ram?.label}: ${noRam.toLowerCase()}.`;
    const [aimed, unit] = [this.aimed.value, this.selection.unit.value];
    if (this.cutOff.value && aimed && unit) return errorInWay(this.link.view, unit, input.regions, aimed.pose);
    const water = unit && waterAt(this.known.value, unit, aim.point);
    if (water && !waterAt(this.known.value, unit, unit.pose))
      return `${obstacleName(this.known.value, water.id)} is in the way.`;
    return regionAt(input.regions, aim.point)?.refusal ?? (this.move.value ? null : 'There is no room there.');
  });

  readonly move = computed(() => (this.cutOff.value ? null : this.aimed.value));

  private readonly cutOff = computed(() => {
    const [aimed, input, unit] = [this.aimed.value, this.input.value, this.selection.unit.value];
    return !!aimed && !!input && !!unit && isCutOff(this.known.value, unit, input.regions, aimed.pose);
  });

  private readonly aimed = computed((): PlannedDestination | null => {
    const { unit, offers, chosen, attackMode } = this.selection;
    const [aim, input, ram, victim] = [this.machine.aim.value, this.input.value, this.ram.value, this.victim.value];
    if (!aim || !input || !unit.value || !chosen.value) return null;
    const scene = { view: this.link.view, ruleset: this.ruleset, unit: unit.value, offers: offers.value };
    if (ram && victim && !ram.refusal && !victim.refusal)
      return plannedDestinationOf(scene, ram, { kind: 'target', target: victim.id }, null);
    const at = this.stopFor(unit.value, input, aim.point);
    const choice: DestinationChoice | null = at && { kind: 'destination', at: destinationOf(at) };
    return choice && plannedDestinationOf(scene, chosen.value, choice, attackMode.value);
  });

  constructor(
    private readonly link: TableLink,
    private readonly ruleset: Ruleset,
    private readonly selection: Selection,
    private readonly machine: PlanMachine,
  ) {}

  /** Shows the reach. Gives whether the unit can move. */
  begin(): boolean {
    if (!this.input.value && this.plainOffer.value) this.machine.choose(this.plainOffer.value);
    return this.input.value !== null;
  }

  /** Turns the ghost where it stands. */
  face(heading: number): void {
    const move = this.move.value;
    if (move?.choice.kind !== 'destination') return;
    // The first turn fixes the aim on the ghost, which may have stopped short of it.
    if (this.machine.heading.value === null) this.machine.steer({ aim: { point: move.pose }, heading });
    else this.machine.steer({ heading });
  }

  private stopFor(unit: Unit, { regions }: DestinationInput, point: Point): Destination | null {
    const view = this.known.value;
    const fits = roomFor(view, unit);
    const facing = (heading: number): Pose | null =>
      nearestDestination(view, unit, regions, { ...point, heading }, fits);
    if (this.machine.heading.value !== null) return facing(this.machine.heading.value);
    const straight = distance(unit.pose, point) < 2 ? unit.pose.heading : bearing(unit.pose, point);
    const first = facing(straight) ?? facing(straight + 90);
    if (!first) return null;
    const turned = snapped(view, unit, {
      ...first,
      heading: headingAfter(wayTo(view, unit, regions, first), straight),
    });
    return fits(turned) ? turned : first;
  }
}
