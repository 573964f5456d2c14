import type { Order } from '../../../world/unit';
import type { Effect, ScriptEvent, Trigger, Whom } from './event';
import { type Goal, WHOEVER } from './goal';

export type Sentence = Goal | ScriptEvent;

/** Something that a sentence points at. */
export interface Reference {
  kind: 'unit' | 'group' | 'area' | 'side' | 'door' | 'hazard';
  id: string;
}

const area = (id: string): Reference => ({ kind: 'area', id });
const side = (id: string): Reference => ({ kind: 'side', id });

function inWhom(whom: Whom): Reference[] {
  if (whom.kind === 'anyone' || whom.kind === 'them') return [];
  return [whom.kind === 'inside' ? area(whom.id) : whom];
}

const inTrigger = (when: Trigger): Reference[] => [
  ...('who' in when ? inWhom(when.who) : []),
  ...('area' in when ? [area(when.area)] : []),
];

/** Go to needs an area, and Escort a unit. */
function inOrder({ kind, target = kind === 'escort' ? '' : undefined, areas = [] }: Order): Reference[] {
  const named = kind === 'go' && areas.length === 0 ? [''] : areas;
  return [...(target === undefined ? [] : [{ kind: 'unit' as const, id: target }]), ...named.map(area)];
}

function inEffect(effect: Effect): Reference[] {
  switch (effect.kind) {
    case 'reveal':
      return [effect.what];
    case 'bring-on':
      return [...inWhom(effect.whom), ...(effect.area === undefined ? [] : [area(effect.area)])];
    case 'damage':
    case 'condition':
      return inWhom(effect.whom);
    case 'order':
      return [...inWhom(effect.whom), ...(effect.order ? inOrder(effect.order) : [])];
    case 'door':
      return [{ kind: 'door', id: effect.door }];
    case 'hostility':
      return [side(effect.side), side(effect.to)];
    case 'sky':
    case 'say':
    case 'ask':
      return [];
  }
}

/** In the order that the sentence is read. */
export function referencesIn(sentence: Sentence): Reference[] {
  if ('when' in sentence) return [...inTrigger(sentence.when), ...sentence.effects.flatMap(inEffect)];
  const { feat, who } = sentence;
  const areas = 'gates' in feat ? feat.gates : 'area' in feat ? [feat.area] : [];
  return [...(sentence.side === WHOEVER ? [] : [side(sentence.side)]), ...inWhom(who), ...areas.map(area)];
}
