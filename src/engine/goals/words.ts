import { belongsToPlayers, sideOf } from '../../world/sides';
import type { Unit } from '../../world/unit';
import { type Feat, type Goal, WHOEVER } from '../store/script/goal';
import { nameOfReference } from '../store/script/queries';
import { agreeing, labelOf, phraseOf } from '../store/sides/side-words';
import type { Reader } from '../store/state';
import { capitalised, plural } from '../store/words';
import type { Contest } from './contest';
import type { Failure } from './standing';

// Goals in English: as a task, as a deed, and as a failure.

/** What a seat may call things. */
export interface Names {
  /** The goal's unit, group or side. */
  who: string;
  area(id: string): string;
}

export function trueNames(view: Reader, { who }: Goal): Names {
  const area = (id: string): string => view.get('area', id)?.name ?? '';
  if (who.kind === 'anyone') return { who: 'anyone', area };
  return { who: who.kind === 'side' ? phraseOf(sideOf(view, who.id)) : (nameOfReference(view, who) ?? ''), area };
}

const edgeOf = ({ edge }: Extract<Feat, { kind: 'leaves' }>): string =>
  edge === 'any' ? 'the map' : `the ${edge} edge`;

/** The verb as for many, and the rest. */
function predicateOf(feat: Feat, { area }: Names): [verb: string, rest: string] {
  switch (feat.kind) {
    case 'reaches':
      return ['reach', area(feat.area)];
    case 'leaves':
      return ['leave', `${feat.edge === 'any' ? '' : 'by '}${edgeOf(feat)}`];
    case 'holds':
      return ['hold', area(feat.area)];
    case 'survives':
      return ['survive', `until round ${feat.round}`];
    case 'put-out':
      return ['are', 'out of action'];
    case 'races':
      return ['finish', 'the race'];
  }
}

const infinitiveOf = (feat: Feat, names: Names): string => predicateOf(feat, names).join(' ').replace(/^are /, 'be ');

const singular = (verb: string): string => (verb === 'are' ? 'is' : verb + (verb.endsWith('h') ? 'es' : 's'));

function severalOf({ who, all }: Goal, names: Names, one: string): string {
  if (who.kind === 'anyone') return all ? 'everyone' : 'anyone';
  return who.kind === 'unit' ? names.who : `${all ? 'all' : one} of ${names.who}`;
}

function orderFor(goal: Goal, names: Names): string {
  const { feat, who, all, side } = goal;
  const isOwn = who.kind === 'side' ? who.id === side : who.kind === 'anyone';
  const whom = isOwn && all ? 'everyone' : severalOf(goal, names, 'one');
  if (feat.kind === 'put-out') return `take out ${severalOf(goal, names, 'one')}`;
  if (feat.kind === 'races') return isOwn || side === WHOEVER ? 'win the race' : `finish the race with ${whom}`;
  if (isOwn && !all) return infinitiveOf(feat, names);
  if (feat.kind === 'reaches') return `get ${whom} to ${names.area(feat.area)}`;
  if (feat.kind === 'leaves') return `get ${whom} off ${edgeOf(feat)}`;
  if (feat.kind === 'holds') return `hold ${names.area(feat.area)} with ${whom}`;
  return `keep ${whom} going until round ${feat.round}`;
}

function warningFor(goal: Goal, names: Names): string {
  const { feat, who, all } = goal;
  if (feat.kind !== 'put-out') return `do not let ${severalOf(goal, names, 'any')} ${infinitiveOf(feat, names)}`;
  return who.kind === 'unit' || !all
    ? `protect ${severalOf({ ...goal, all: true }, names, '')}`
    : `keep ${severalOf({ ...goal, all: false }, names, 'one')} going`;
}

/** "Get Tanker to East gate". A goal that is not the players' says whose it is. */
export function taskOf(view: Reader, goal: Goal, names: Names): string {
  const task = goal.result === 'wins' ? orderFor(goal, names) : warningFor(goal, names);
  if (belongsToPlayers(goal)) return capitalised(task);
  if (goal.side !== WHOEVER) return `${labelOf(sideOf(view, goal.side))}: ${task}`;
  return goal.result === 'wins' && goal.feat.kind !== 'races' ? `Be first to ${task}` : capitalised(task);
}

/** The one unit that did it, or else the group or side. */
export function doersOf(view: Reader, { goal, side }: Contest, units: readonly Unit[]): [name: string, many: boolean] {
  const [first] = units;
  const { who } = trueNames(view, goal);
  if (goal.who.kind === 'unit') return [who, false];
  if (first && units.length === 1 && !goal.all) return [first.name, false];
  const name = goal.side === WHOEVER ? phraseOf(sideOf(view, side)) : who.replace(/^anyone$/, 'everyone');
  return [name, agreeing(name, 'are') === 'are'];
}

/** "Tanker reaches East gate". */
export function deedOf(view: Reader, contest: Contest, done: readonly Unit[]): string {
  const { feat, result } = contest.goal;
  const [name, many] = doersOf(view, contest, done);
  const isWin = feat.kind === 'races' && result === 'wins';
  const [verb, rest] = isWin ? ['win', 'the race'] : predicateOf(feat, trueNames(view, contest.goal));
  const rounds = feat.kind === 'holds' ? ` for ${plural(feat.rounds, 'round')}` : '';
  return capitalised(`${name} ${many ? verb : singular(verb)} ${rest}${rounds}`);
}

/** "Out of time", or "Tanker is out of action". */
export function failureText(view: Reader, { goal }: Contest, failure: Failure): string {
  if (failure.why === 'time') return 'Out of time';
  const { feat } = goal;
  const names = trueNames(view, goal);
  const name = goal.who.kind === 'unit' ? names.who : failure.unit?.name;
  if (feat.kind === 'put-out') return capitalised(`${name ?? names.who} got away`);
  if (name === undefined) return `Nobody is left to ${infinitiveOf(feat, names)}`;
  if (failure.why === 'out') return `${name} is out of action`;
  if (failure.why === 'stuck') return `${name} cannot move`;
  if (view.scene.route) return `${name} is left behind`;
  return `${name} has left ${feat.kind === 'leaves' ? 'by the wrong edge' : 'the map'}`;
}
