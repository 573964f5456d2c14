import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { advise } from '../../autopilot/advise';
import { orderOf } from '../../autopilot/usual-order';
import type { Advice } from '../../autopilot/weigh';
import type { Ruleset } from '../../engine/contract/ruleset';
import type { TableLink } from '../connection/session';
import type { Selection } from '../selection';
import type { Aiming } from './aiming';
import type { MovePlan } from './move-plan';

interface SuggestionParts {
  link: TableLink;
  ruleset: Ruleset;
  selection: Selection;
  aiming: Aiming;
  plan: MovePlan;
}

/** Lays out the autopilot's turn a step at a time, each as a plan that the GM can confirm, change or cancel. */
export class Suggestion {
  /** The turn for which it was asked. */
  private readonly asked = signal<string | null>(null);

  readonly on = computed(() => this.asked.value === this.parts.selection.turn.value);

  constructor(private readonly parts: SuggestionParts) {
    const progress = computed(() => {
      const { view } = parts.link;
      return this.on.value && !view.get('prompt') && view.get('unit', view.fight.active ?? '');
    });
    effect(() => {
      const unit = progress.value;
      if (!unit) return;
      // The choice that was just confirmed is cleared when the server replies, which is after its update.
      const timer = setTimeout(() =>
        this.show(advise(parts.link.view, parts.ruleset, unit.id, orderOf(parts.link.view, unit))),
      );
      return () => clearTimeout(timer);
    });
    effect(() => {
      if (!this.on.value) untracked(() => this.stop());
    });
  }

  toggle(): void {
    if (this.on.value) this.parts.selection.choose(null);
    this.asked.value = this.on.value ? null : this.parts.selection.turn.value;
  }

  stop(): void {
    this.asked.value = null;
  }

  private show(advice: Advice | undefined): void {
    const { plan, aiming, selection, link } = this.parts;
    if (!advice || advice.offer.slot === 'first') return;
    const { offer, choice, drag } = advice;
    selection.select(link.view.fight.active);
    plan.machine.choose(offer);
    batch(() => {
      if (drag) plan.cells.aimAt(drag.aim);
      if (drag?.constraints.gait) plan.cells.setSpeed(drag.constraints.gait, drag.constraints.distance);
      if (drag?.facing !== undefined) plan.cells.face(drag.facing);
      if (choice.kind === 'destination') plan.machine.steer({ aim: { point: choice.at }, heading: choice.at.heading });
      if (choice.kind !== 'target' || offer.input.kind !== 'target') return;
      const target = offer.input.targets.find(({ id }) => id === choice.target);
      const attackMode = offer.input.attackModes.find(({ id }) => id === target?.attackMode);
      if (attackMode) aiming.pickMode(attackMode);
      if (target) aiming.pickTarget(target.unit, target.label);
    });
  }
}
