import { isRollingRoad } from '../../../world/scene';
import type { Unit } from '../../../world/unit';
import { progressOf } from '../../goals/contest';
import { readDice } from '../../store/notation/read';
import { type Refusal, refuse } from '../../store/refusal';
import { MAX_AREAS } from '../../store/script/area';
import type { ScriptEvent } from '../../store/script/event';
import { lostNameOf, nameOfReference, scriptOf } from '../../store/script/queries';
import { referencesIn } from '../../store/script/references';
import { MAX_EVENTS, MAX_GOALS, MAX_GROUPS, type ScriptChange } from '../../store/script/script';
import { isAmong, MAX_GROUP_UNITS } from '../../store/script/who';
import type { Reader, Transaction } from '../../store/state';
import type { CommandOf } from '../command';
import type { Handled, Sender } from '../sender';

// The GM writes an encounter's areas, groups, goals and events.

const LISTS = {
  group: { list: 'groups', most: MAX_GROUPS, one: 'a group' },
  goal: { list: 'goals', most: MAX_GOALS, one: 'a goal' },
  event: { list: 'events', most: MAX_EVENTS, one: 'an event' },
} as const;

function errorInDice({ effects }: ScriptEvent): Refusal | undefined {
  return effects
    .flatMap((effect) => (effect.kind === 'damage' && effect.dice.trim() !== '' ? [readDice(effect.dice)] : []))
    .find((dice) => 'refused' in dice);
}

function partOf(change: Exclude<ScriptChange, { kind: 'erase' }>): { id: string } {
  if (change.kind === 'group') return { ...change.group, units: [...new Set(change.group.units)] } as { id: string };
  return change.kind === 'goal' ? change.goal : change.event;
}

export function writeScript(transaction: Transaction, _: Sender, { change }: CommandOf<'script'>): Handled {
  const script = scriptOf(transaction);
  const what = change.kind === 'erase' ? change.what : change.kind;
  const { list, most, one } = LISTS[what];
  const parts: readonly { id: string }[] = script[list];
  if (change.kind === 'erase') {
    if (!parts.some(({ id }) => id === change.id)) return refuse(`That ${what} is already gone.`);
    transaction.put('script', { ...script, [list]: parts.filter(({ id }) => id !== change.id) });
    return { label: `Delete ${one}` };
  }
  const error = change.kind === 'event' && errorInDice(change.event);
  if (error) return error;
  const part = partOf(change);
  const index = parts.findIndex(({ id }) => id === part.id);
  if (index < 0 && parts.length >= most) return refuse(`An encounter holds at most ${most} ${list}.`);
  transaction.put('script', { ...script, [list]: index < 0 ? [...parts, part] : parts.with(index, part) });
  return { label: `${index < 0 ? 'Add' : 'Change'} ${one}` };
}

export function writeOnward(transaction: Transaction, { ruleset }: Sender, { onward }: CommandOf<'lead-on'>): Handled {
  const { onward: before, ...script } = scriptOf(transaction);
  if (onward && !ruleset.roads) return refuse(`${ruleset.title} cannot be played on a rolling road.`);
  if (onward?.to === transaction.game.encounter) return refuse('An encounter cannot lead on to itself.');
  if (onward && isRollingRoad(transaction.scene) === (onward.exit !== undefined))
    return refuse('A fixed map leads on from an exit, and a road from its finish.');
  transaction.put('script', onward ? { ...script, onward } : script);
  const { through, ...progress } = progressOf(transaction);
  if (through && JSON.stringify(before?.exit) !== JSON.stringify(onward?.exit)) transaction.put('progress', progress);
  return { label: onward ? `Lead on to ${onward.name}` : 'Lead nowhere' };
}

export function writeArea(transaction: Transaction, _: Sender, { change }: CommandOf<'area'>): Handled {
  if (change.kind === 'erase') {
    const area = transaction.get('area', change.id);
    if (!area) return refuse('That area is already gone.');
    transaction.put('area', null, area.id);
    return { label: `Erase ${area.name}` };
  }
  const { area } = change;
  const isNew = !transaction.get('area', area.id);
  if (isNew && transaction.all('area').length >= MAX_AREAS)
    return refuse(`An encounter holds at most ${MAX_AREAS} areas.`);
  transaction.put('area', area, area.id);
  return { label: `${isNew ? 'Draw' : 'Change'} ${area.name}` };
}

/** Keeps the name of each deleted thing for as long as a sentence points at it. */
export function noteLostNames(before: Reader, transaction: Transaction): void {
  const written = transaction.get('script');
  if (!written) return;
  const { lost: known = [], ...script } = written;
  const references = [...script.goals, ...script.events].flatMap(referencesIn);
  const lost = [...new Map(references.map((each) => [`${each.kind} ${each.id}`, each])).values()]
    .filter((reference) => nameOfReference(transaction, reference) === undefined)
    .flatMap((reference) => {
      const name = nameOfReference(before, reference) ?? lostNameOf(transaction, reference);
      return name === undefined ? [] : [{ ...reference, name }];
    });
  if (lost.length + known.length > 0) transaction.put('script', { ...script, ...(lost.length > 0 && { lost }) });
}

/** Each copy joins the groups of its original. */
export function joinGroups(transaction: Transaction, originals: readonly Unit[], copies: readonly string[]): void {
  const script = transaction.get('script');
  if (!script) return;
  const groups = script.groups.map((group) => {
    const isIn = (unit?: Unit): boolean => !!unit && isAmong({ kind: 'group', id: group.id }, unit, [group]);
    const units = [...group.units, ...copies.filter((_, index) => isIn(originals[index]))];
    return { ...group, units: units.slice(-MAX_GROUP_UNITS) };
  });
  transaction.put('script', { ...script, groups });
}
