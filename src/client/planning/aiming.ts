import { batch, computed, effect, signal } from '@preact/signals';
import type { AttackMode, Target } from '../../engine/contract/offer';
import type { Ruleset } from '../../engine/contract/ruleset';
import { maySee, NOT_YOURS, owns, TABLE_SEAT } from '../../engine/store/seat';
import type { Reader } from '../../engine/store/state';
import type { GestureOf } from '../../protocol/gesture';
import type { Unit } from '../../world/unit';
import type { TableLink } from '../connection/session';
import type { Selection } from '../selection';
import { type Caught, caughtIn } from './caught';

type Plan = NonNullable<GestureOf<'plan'>>;

/** The shot that another screen's plan stands for, if this view offers it too. */
export function sharedTarget(
  view: Reader,
  ruleset: Ruleset,
  { unit, offer, choice }: Plan,
): { shooter: Unit; target: Target; attackMode?: AttackMode } | null {
  const shooter = view.get('unit', unit);
  if (!shooter || choice.kind !== 'target') return null;
  const input = ruleset.offers(view, shooter).find(({ id }) => id === offer)?.input;
  if (input?.kind !== 'target') return null;
  const target = input.targets.find(({ id }) => id === choice.target);
  return target ? { shooter, target, attackMode: input.attackModes.find(({ id }) => id === target.attackMode) } : null;
}

/** The attack being set up: what with, and at whom. It starts at a shot that can be taken, if there is one. */
export class Aiming {
  private readonly pickedMode = signal<string | null>(null);
  /** Not by its id, so that it outlasts a change of weapon. */
  private readonly pickedTarget = signal<Pick<Target, 'unit' | 'label'> | null>(null);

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
    const target = this.targets.value.find(({ id }) => id === this.hovered.value) ?? this.target.value;
    return target?.refusal ? null : target;
  });

  /** The attack that other screens are shown: one with an area, at someone whom they all see. */
  readonly shared = computed((): Plan | null => {
    const [target, shooter, offer] = [this.target.value, this.selection.unit.value, this.selection.chosen.value];
    const victim = this.link.view.get('unit', target?.unit ?? '');
    if (!target?.area || target.refusal || !shooter || !offer || !victim || !maySee(TABLE_SEAT, victim)) return null;
    return { unit: shooter.id, offer: offer.id, choice: { kind: 'target', target: target.id } };
  });

  constructor(
    private readonly link: TableLink,
    private readonly selection: Selection,
  ) {
    const aiming = computed(() => this.input.value !== null);
    effect(() => {
      if (aiming.value) return;
      this.pickedMode.value = null;
      this.pickedTarget.value = null;
      this.hovered.value = null;
    });
  }

  caughtBy(target: Target | null): Caught[] {
    const shooter = this.selection.unit.value;
    return shooter && target && !target.refusal ? caughtIn(this.link.view, shooter, target.area) : [];
  }

  /** Whether it has an allowed shot: at this unit, or at anyone. */
  reaches({ id }: AttackMode, at?: string): boolean {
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
    if (this.targets.value.some((each) => each.unit === unit)) this.pickedTarget.value = { unit, label };
  }
}
