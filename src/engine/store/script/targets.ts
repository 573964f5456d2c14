import { encloses } from '../../../geometry/ring';
import type { Unit } from '../../../world/unit';
import type { Reader } from '../state';
import type { Effect, ScriptEvent, Whom } from './event';
import { unitsOf } from './queries';

/** The units that an effect falls on. `them` is the id of the unit that set the event off. */
export function targetsOf(view: Reader, whom: Whom, them?: string): Unit[] {
  if (whom.kind === 'them') return view.all('unit').filter(({ id }) => id === them);
  if (whom.kind !== 'inside') return unitsOf(view, whom).filter(({ away }) => !away);
  const area = view.get('area', whom.id);
  return view.all('unit').filter(({ present, pose }) => present && area && encloses(area.outline, pose));
}

/** Those whom an effect would put in play: hidden units for a reveal, and also those out of the scene for a bring-on. */
export function entrantsOf(view: Reader, effect: Effect, them?: string): Unit[] {
  if (effect.kind === 'bring-on')
    return targetsOf(view, effect.whom, them).filter(({ hidden, present }) => hidden || !present);
  if (effect.kind !== 'reveal') return [];
  const { kind, id } = effect.what;
  return kind === 'unit' || kind === 'group' ? targetsOf(view, { kind, id }).filter(({ hidden }) => hidden) : [];
}

/** The effects that come before any question to the GM. */
export function certainEffects({ effects }: ScriptEvent): Effect[] {
  const question = effects.findIndex(({ kind }) => kind === 'ask');
  return question < 0 ? effects : effects.slice(0, question);
}
