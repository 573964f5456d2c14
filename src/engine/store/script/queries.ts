import { tileIdOf } from '../../../road-tiles/hazards';
import { isDoor } from '../../../world/feature';
import { isRollingRoad } from '../../../world/scene';
import type { Unit } from '../../../world/unit';
import type { Reader } from '../state';
import type { ScriptEvent } from './event';
import type { Goal } from './goal';
import { type Reference, referencesIn, type Sentence } from './references';
import { NO_SCRIPT, type Script } from './script';
import { isAmong, type Who } from './who';

export const scriptOf = (view: Reader): Script => view.get('script') ?? NO_SCRIPT;

/** Whether or not they are in the scene, or can act. */
export function unitsOf(view: Reader, who: Who): Unit[] {
  const { groups } = scriptOf(view);
  return view.all('unit').filter((unit) => isAmong(who, unit, groups));
}

/** How often an event has run since the fight began. */
export const timesFired = (view: Reader, event: string): number =>
  view.get('fired')?.find(({ id }) => id === event)?.times ?? 0;

export const hasFired = (view: Reader, event: string): boolean => timesFired(view, event) > 0;

/** It runs only once, and has. */
export const isSpent = (view: Reader, { id, repeats }: ScriptEvent): boolean => !repeats && hasFired(view, id);

function nameAfterBoarding(view: Reader, id: string): string | undefined {
  const [unit] = unitsOf(view, { kind: 'unit', id });
  return unit?.boarders?.find((boarder) => boarder.id === id)?.name ?? unit?.name;
}

/** Undefined if there is no such thing. */
export function nameOfReference(view: Reader, { kind, id }: Reference): string | undefined {
  if (kind === 'unit') return view.get(kind, id)?.name ?? nameAfterBoarding(view, id);
  if (kind === 'area') return view.get(kind, id)?.name;
  if (kind === 'group') return scriptOf(view).groups.find((group) => group.id === id)?.name;
  if (kind === 'side') return view.sides.find((side) => side.id === id)?.name;
  const feature = view.get('feature', id) ?? view.get('tile', tileIdOf(id))?.features.find((each) => each.id === id);
  if (kind === 'door') return feature && isDoor(feature) ? feature.name : undefined;
  return feature?.kind === 'hazard' ? feature.name : undefined;
}

/** What a deleted subject was called. */
export const lostNameOf = (view: Reader, { kind, id }: Reference): string | undefined =>
  scriptOf(view).lost?.find((lost) => lost.kind === kind && lost.id === id)?.name;

function faultInReference(view: Reader, reference: Reference): string | null {
  const { kind, id } = reference;
  if (id === '') return `Choose ${kind === 'area' ? 'an' : 'a'} ${kind}.`;
  const name = nameOfReference(view, reference);
  if (name !== undefined)
    return kind === 'group' && unitsOf(view, { kind, id }).length === 0 ? `${name} has nobody in it.` : null;
  const lost = lostNameOf(view, reference);
  return `${lost === undefined ? `Its ${kind}` : `The ${kind} ${lost}`} was deleted.`;
}

function faultInWording({ scene: { route } }: Reader, { when, effects }: ScriptEvent): string | null {
  const needsRoad = when.kind === 'tile' || effects.some((effect) => 'road' in effect && effect.road);
  if (needsRoad && !route) return 'This needs a rolling road.';
  if (when.kind === 'button' && when.label === '') return 'Give the button a name.';
  for (const effect of effects) {
    if (effect.kind === 'say' && effect.text === '') return 'Write the line.';
    if (effect.kind === 'ask' && effect.text === '') return 'Write the question.';
    if (effect.kind === 'damage' && effect.dice.trim() === '') return 'Give the damage, such as 2d6.';
    if (effect.kind === 'hostility' && effect.side === effect.to) return 'Choose two different sides.';
    if ('whom' in effect && effect.whom.kind === 'them' && !('who' in when))
      return 'No unit sets this off, so choose whom it falls on.';
  }
  return null;
}

function faultInGoal({ scene }: Reader, { feat, byRound }: Goal): string | null {
  if (feat.kind === 'leaves' && isRollingRoad(scene)) return 'The rolling road has no edge to leave by.';
  const soonest = feat.kind === 'holds' ? feat.rounds : feat.kind === 'survives' ? feat.round : 1;
  return byRound !== undefined && byRound < soonest ? `That cannot be done by round ${byRound}.` : null;
}

/** What a goal or an event lacks or has lost, as a sentence for the GM. One with a fault does nothing. */
export function faultIn(view: Reader, sentence: Sentence): string | null {
  for (const reference of referencesIn(sentence)) {
    const fault = faultInReference(view, reference);
    if (fault) return fault;
  }
  return 'when' in sentence ? faultInWording(view, sentence) : faultInGoal(view, sentence);
}

/** The events that can still be set off. */
export const armedEvents = (view: Reader): ScriptEvent[] =>
  scriptOf(view).events.filter((event) => !isSpent(view, event) && !faultIn(view, event));
