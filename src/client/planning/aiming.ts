import { batch, computed, effect, signal } from '@preact/signals';
import type { AttackMode, Target } from '../../engine/contract/offer';
import { aimedAt, type Ruleset } from '../../engine/contract/ruleset';
import type { Choice } from '../../engine/store/choice';
import { maySee, NOT_YOURS, owns, TABLE_SEAT } from '../../engine/store/seat';
import type { Reader } from '../../engine/store/state';
import type { Point } from '../../geometry/point';
import type { GestureOf } from '../../protocol/gesture';
import type { Unit } from '../../world/unit';
import type { TableLink } from '../connection/session';
import type { Selection } from '../selection';
import { type Caught, caughtIn, withExplosions } from './caught';

type Plan = NonNullable<GestureOf<'plan'>>;

/** The shot that another screen's plan stands for, if this view offers it too. */
export function sharedTarget(
  view: Reader,
  ruleset: Ruleset,
  { unit, offer, choice }: Plan,
): { shooter: Unit; target: Target; attackMode?: AttackMode } | null {
  const shooter = view.get('unit', unit);
  if (!shooter || choice.kind !== 'target') return null;
  const listed = ruleset.offers(view, shooter).find(({ id }) => id === offer);
  const input = (listed && choice.at ? aimedAt(ruleset, view, shooter, listed, choice.target, choice.at) : listed)
    ?.input;
  if (input?.kind !== 'target') return null;
  const target = input.targets.find(({ id }) => id === choice.target);
  return target
    ? {
        shooter,
        target: withExplosions(view, target),
        attackMode: input.attackModes.find(({ id }) => id === target.attackMode),
      }
    : null;
}

/** The attack being set up: what with, and at whom. It starts at a shot that can be taken, if there is one. */
export class Aiming {
  private readonly pickedMode = signal<string | null>(null);
  /** Not by its id, so that it outlasts a change of weapon. */
  private readonly pickedTarget = signal<Pick<Target, 'unit' | 'label'> | null>(null);

  /** The scenery or ground that is aimed at, in place of a unit. */
  readonly point = signal<Point | null>(null);

  readonly takesPoints = computed(
    () => !!this.input.value && this.selection.chosen.value?.id === this.ruleset.scenery?.offer,
  );

  /** The id of the target that the pointer rests on. */
  readonly hovered = signal<string | null>(null);

  private readonly input = computed(() => {
    const input = this.selection.chosen.value?.input;
    return input?.kind === 'target' ? input : null;
  });

  readonly allModes = computed(() =>
    (this.input.value?.attackModes ?? []).map((each) =>
      owns(this.link.seat, each) ? each : { ...each, refusal: NOT_YOURS },
    ),
  );

  readonly attackMode = computed((): AttackMode | null => {
    const all = this.allModes.value;
    const usable = all.filter(({ refusal }) => !refusal);
    const lastWeapon = all.find(({ id }) => id === this.selection.attackMode.value)?.group;
    const liked = [...usable.filter(({ group }) => group === lastWeapon), ...usable];
    return (
      usable.find(({ id }) => id === this.pickedMode.value) ??
      liked.find((each) => this.reaches(each, this.pickedTarget.value?.unit)) ??
      liked.find((each) => this.reaches(each)) ??
      liked[0] ??
      null
    );
  });

  /** Everyone that the means might be turned on, allowed or not. */
  readonly targets = computed(
    () => this.input.value?.targets.filter(({ attackMode }) => attackMode === this.attackMode.value?.id) ?? [],
  );

  /** It may be one that is refused, so that the screen can show why. */
  readonly target = computed((): Target | null => {
    const mode = this.attackMode.value;
    const target = (mode && this.spotFor(mode)) ?? this.unitTarget.value;
    return target && withExplosions(this.link.view, target);
  });

  /** The answer to the offer, as things stand. */
  readonly choice = computed((): Extract<Choice, { kind: 'target' }> | null => {
    const [target, at] = [this.target.value, this.point.value];
    return target && { kind: 'target', target: target.id, ...(at && { at }) };
  });

  private readonly unitTarget = computed((): Target | null => {
    const picked = this.pickedTarget.value;
    const ofUnit = this.targets.value.filter(({ unit }) => unit === picked?.unit);
    return (
      ofUnit.find(({ label }) => label === picked?.label) ??
      ofUnit.find(({ refusal }) => !refusal) ??
      ofUnit[0] ??
      this.targets.value.find(({ refusal }) => !refusal) ??
      null
    );
  });

  /** The target whose area is on the map. Hovering only previews: the roll is for `target`. */
  readonly previewed = computed((): Target | null => {
    const hovered = this.targets.value.find(({ id }) => id === this.hovered.value);
    const target = hovered ? withExplosions(this.link.view, hovered) : this.target.value;
    return target?.refusal ? null : target;
  });

  /** The attack that other screens are shown: one with an area, at someone whom they all see. */
  readonly shared = computed((): Plan | null => {
    const [target, shooter, offer] = [this.target.value, this.selection.unit.value, this.selection.chosen.value];
    const victim = this.link.view.get('unit', target?.unit ?? '');
    const choice = this.choice.value;
    const inTheOpen = victim ? maySee(TABLE_SEAT, victim) : !!target?.spot;
    if (!target?.area || target.refusal || !shooter || !offer || !choice || !inTheOpen) return null;
    return { unit: shooter.id, offer: offer.id, choice };
  });

  constructor(
    private readonly link: TableLink,
    private readonly selection: Selection,
    private readonly ruleset: Ruleset,
  ) {
    const aiming = computed(() => this.input.value !== null);
    effect(() => {
      if (aiming.value) return;
      this.pickedMode.value = null;
      this.pickedTarget.value = null;
      this.hovered.value = null;
      this.point.value = null;
    });
  }

  caughtBy(target: Target | null): Caught[] {
    const shooter = this.selection.unit.value;
    return shooter && target && !target.refusal ? caughtIn(this.link.view, shooter, target.area) : [];
  }

  private spotFor(mode: AttackMode): Target | undefined {
    const [shooter, point] = [this.selection.unit.value, this.point.value];
    if (!shooter || !point || !this.takesPoints.value) return undefined;
    return this.ruleset.scenery?.targetAt(this.link.view, shooter, mode, point);
  }

  /** Whether it has an allowed shot: at the point that is picked, or else at this unit, or at anyone. */
  reaches(mode: AttackMode, at?: string): boolean {
    const { id } = mode;
    const spot = this.spotFor(mode);
    if (spot) return !spot.refusal;
    return (
      this.input.value?.targets.some(
        ({ attackMode, unit, refusal }) => attackMode === id && !refusal && unit === (at ?? unit),
      ) ?? false
    );
  }

  pickMode({ id }: AttackMode): void {
    batch(() => {
      this.pickedMode.value = id;
      this.selection.pickMode(id);
    });
  }

  /** Without a label, the unit itself. */
  pickTarget(unit: string, label = ''): void {
    if (!this.targets.value.some((each) => each.unit === unit)) return;
    batch(() => {
      this.pickedTarget.value = { unit, label };
      this.point.value = null;
    });
  }

  pickPoint({ x, y }: Point): void {
    if (this.takesPoints.value) this.point.value = { x, y };
  }
}
