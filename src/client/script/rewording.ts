import type { Effect, ScriptEvent, Trigger, Whom } from '../../engine/store/script/event';
import { type Feat, type Goal, MAX_GATES } from '../../engine/store/script/goal';
import { type Condition, MAX_ROUNDS } from '../../world/condition';
import type { Guesses } from './guesses';

// A part of a sentence, begun from guesses. One that replaces another keeps what the two have in common.

const ROUNDS_TO_SPARE = 5;

export const deadlineOf = ({ round }: Guesses): number => Math.min(MAX_ROUNDS, round + ROUNDS_TO_SPARE);

export function featOf(kind: Feat['kind'], guesses: Guesses, old?: Feat): Feat {
  if (old?.kind === kind) return old;
  const area = (old && 'area' in old && old.area) || guesses.area;
  switch (kind) {
    case 'reaches':
      return { kind, area };
    case 'leaves':
      return { kind, edge: 'any' };
    case 'holds':
      return { kind, area, rounds: 3 };
    case 'survives':
      return { kind, round: deadlineOf(guesses) };
    case 'put-out':
      return { kind };
    case 'races':
      return { kind, gates: guesses.areas.length > 0 ? guesses.areas.slice(-MAX_GATES) : [''], laps: 1 };
  }
}

/** Surviving has a round of its own, so it takes over the time limit. */
export function withFeat(goal: Goal, kind: Feat['kind'], guesses: Guesses): Goal {
  const { byRound, ...unlimited } = goal;
  if (kind === 'survives' && byRound) return { ...unlimited, feat: { kind, round: byRound } };
  return { ...goal, feat: featOf(kind, guesses, goal.feat) };
}

export function triggerOf(kind: Trigger['kind'], guesses: Guesses, old?: Trigger): Trigger {
  if (old?.kind === kind) return old;
  const who = old && 'who' in old ? old.who : undefined;
  switch (kind) {
    case 'round':
      return { kind, round: guesses.round };
    case 'enters':
      return { kind, who: who ?? { kind: 'anyone' }, area: guesses.area };
    case 'tile':
      return { kind, who: who ?? { kind: 'side', id: 'party' }, tile: guesses.tile };
    case 'hurt':
      return { kind, who: who ?? guesses.who, how: 'badly' };
    case 'put-out':
      return { kind, who: who ?? guesses.who, all: true };
    case 'button':
      return { kind, label: '' };
  }
}

const STUCK: Condition = { name: 'Stuck', icon: 'stuck' };

export function effectOf(kind: Effect['kind'], guesses: Guesses, when: Trigger, old?: Effect): Effect {
  if (old?.kind === kind) return old;
  const revealed = old?.kind === 'reveal' && (old.what.kind === 'unit' || old.what.kind === 'group') && old.what;
  const kept = old && 'whom' in old ? old.whom : ((revealed || undefined) as Whom | undefined);
  const whom: Whom = kept ?? ('who' in when ? { kind: 'them' } : guesses.who);
  const waiting = kept?.kind === 'unit' || kept?.kind === 'group' ? kept : guesses.waiting;
  switch (kind) {
    case 'reveal':
      return { kind, what: waiting };
    case 'bring-on':
      return { kind, whom: waiting, ...(when.kind === 'tile' && { road: 'behind' }) };
    case 'say':
    case 'ask':
      return { kind, text: old && 'text' in old ? old.text : '' };
    case 'damage':
      return { kind, whom, dice: '', ignoresArmour: false };
    case 'condition':
      return { kind, whom, condition: STUCK };
    case 'door':
      return { kind, door: guesses.door, open: true };
    case 'order':
      return { kind, whom: kept ?? { kind: 'side', id: 'foe' }, order: { kind: 'attack' } };
    case 'sky':
      return { kind, sky: { time: 'night' } };
    case 'hostility':
      return { kind, side: 'neutral', to: 'party', hostile: true };
  }
}

/** A question decides what follows it, so it goes first. */
export function withEffect(event: ScriptEvent, kind: Effect['kind'], guesses: Guesses): ScriptEvent {
  const effect = effectOf(kind, guesses, event.when);
  return { ...event, effects: kind === 'ask' ? [effect, ...event.effects] : [...event.effects, effect] };
}
