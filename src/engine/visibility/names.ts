import { cutTo } from '../../world/plain-text';
import { MAX_NAME_LETTERS, type Unit } from '../../world/unit';
import type { Reader, Transaction } from '../store/state';

// Copies of a unit. Those in sight are numbered in the order that they were seen, so a number tells of no other.
// An unseen copy has a letter in the meantime, for the GM to tell it by.

const isSeen = ({ hidden, fogged }: Unit): boolean => !hidden && !fogged;
const namesOf = (units: readonly Unit[]): Set<string> => new Set(units.map(({ name }) => name));

const suffixed = (name: string, suffix: string, most: number): string =>
  `${cutTo(name, most - suffix.length - 1)} ${suffix}`;

/** The name, with a number after it if it is taken. It stays within `most` letters. */
export function numbered(wanted: string, taken: ReadonlySet<string>, most = MAX_NAME_LETTERS): string {
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = suffixed(wanted, String(count), most);
  return name;
}

/** A, B … Z, AA, AB, counting from 0. */
const lettersFor = (index: number): string =>
  (index < 26 ? '' : lettersFor(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

function withLetter(unit: Unit, taken: ReadonlySet<string>): Unit {
  const stem = unit.name.replace(isLettered(unit) ? / [A-Z]+$/ : / \d+$/, '');
  let name = unit.name;
  for (let index = 1; taken.has(name); index++) name = suffixed(stem, lettersFor(index), MAX_NAME_LETTERS);
  return { ...unit, name, lettered: name };
}

/** A name that the GM has typed since is the GM's own, and stays. */
const isLettered = ({ name, lettered }: Unit): boolean => name === lettered;

export const withoutLetter = (unit: Unit): string => (isLettered(unit) ? unit.name.replace(/ [A-Z]+$/, '') : unit.name);

/** What a unit is called once players see it. */
export const nameInSight = (view: Reader, unit: Unit): string =>
  isLettered(unit) ? numbered(withoutLetter(unit), namesOf(view.all('unit').filter(isSeen))) : unit.name;

/** A unit that is about to join the table, named apart from those on it. */
export function namedApart(view: Reader, unit: Unit): Unit {
  const others = view.all('unit').filter(({ id }) => id !== unit.id);
  if (isSeen(unit)) return { ...unit, name: numbered(unit.name, namesOf(others.filter(isSeen))) };
  return namesOf(others).has(unit.name) ? withLetter(unit, namesOf(others)) : unit;
}

/** The same, but a copy of "Raider 2" counts on from there. */
export function namedAsCopy(view: Reader, unit: Unit): Unit {
  const [, stem, number] = unit.name.match(/^(.+) (\d{1,6})$/) ?? [];
  if (!stem || !isSeen(unit)) return namedApart(view, unit);
  const taken = namesOf(view.all('unit').filter(isSeen));
  let { name } = unit;
  for (let count = Number(number) + 1; taken.has(name); count++) name = suffixed(stem, String(count), MAX_NAME_LETTERS);
  return { ...unit, name };
}

/** Numbers each copy that has come into sight, and letters each unseen unit whose name another has. */
export function keepNamesApart(transaction: Transaction): void {
  for (const unit of transaction.all('unit').filter((each) => isSeen(each) && isLettered(each))) {
    const { lettered: _, ...plain } = unit;
    transaction.put('unit', { ...plain, name: nameInSight(transaction, unit) }, unit.id);
  }
  const units = transaction.all('unit');
  const taken = namesOf(units);
  if (taken.size === units.length) return;
  const met = namesOf(units.filter(isSeen));
  for (const unit of units.filter((each) => !isSeen(each))) {
    const named = met.has(unit.name) ? withLetter(unit, taken) : unit;
    if (named !== unit) transaction.put('unit', named, unit.id);
    for (const names of [met, taken]) names.add(named.name);
  }
}
