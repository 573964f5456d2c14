import { isNeutral } from '../../../world/sides';
import type { Order, Unit } from '../../../world/unit';
import type { Ruleset } from '../../contract/ruleset';
import { lineUp } from '../../space/formation';
import type { GroundMap } from '../../space/open-ground';
import { putAshore } from '../../space/resting';
import type { Convoy } from '../../store/convoy';
import { type Refusal, refuse } from '../../store/refusal';
import { schedule } from '../../store/schedule';
import type { Reader, Transaction } from '../../store/state';
import { namedApart } from '../../visibility/names';
import { keepWatch } from '../../visibility/watch';
import { MAX_UNITS } from '../units';
import { driveIn } from './drive-in';
import { freshSheet, resumedSheet } from './travelling-sheet';

/** Why an encounter cannot take these travellers. */
export function whyNotBringIn(view: Reader, travellers: readonly Unit[]): Refusal | null {
  const ids = new Set([...view.units().filter(({ away }) => !away), ...travellers].map(({ id }) => id));
  const over = ids.size - MAX_UNITS;
  return over > 0 ? refuse(`An encounter holds at most ${MAX_UNITS} units. Bring ${over} fewer along.`) : null;
}

/** Whoever gets out of a unit, and a vehicle that it leaves, has that unit's id with more words after it. */
const cameOutOf = (unit: Unit, other: Unit): boolean => unit.id.startsWith(`${other.id} `);

/** Two who got out of one vehicle in different encounters may have been given the same id. */
function withOwnId(view: Reader, traveller: Unit, travellers: readonly Unit[]): Unit {
  const resident = view.get('unit', traveller.id);
  if (!resident || resident.away || resident.name === traveller.name || !traveller.id.includes(' ')) return traveller;
  let id = traveller.id;
  while (view.get('unit', id) || travellers.some((each) => each.id === id)) id += '+';
  return { ...traveller, id };
}

/** With its target left behind, a unit takes the nearest enemy. A neutral would have none but by turning on everyone. */
export function withoutTarget({ order, side }: Pick<Unit, 'order' | 'side'>): Order | undefined {
  if (order?.target === undefined) return order;
  const { target: _, ...rest } = order;
  return isNeutral({ side }) ? { ...rest, kind: 'hold' } : rest;
}

function orderOf(traveller: Unit, left: Unit | undefined, isHere: (id: string) => boolean): Order | undefined {
  if (traveller.order?.target !== undefined && isHere(traveller.order.target)) return traveller.order;
  const order = withoutTarget(traveller);
  const resumes = left?.order?.target !== undefined && isHere(left.order.target);
  return resumes && left.side === traveller.side && withoutTarget(left)?.kind === order?.kind ? left.order : order;
}

/** One that finds no room waits off the map. */
function putNear(transaction: Transaction, unit: Unit): void {
  if (!putAshore(transaction, unit)) transaction.put('unit', { ...unit, present: false }, unit.id);
}

/** The players know the travellers by name, so it is a namesake who lives here that is given a number. */
function nameApart(transaction: Transaction, ruleset: Ruleset, travellers: readonly Unit[]): void {
  keepWatch(transaction, ruleset);
  const [ids, names] = [new Set(travellers.map(({ id }) => id)), new Set(travellers.map(({ name }) => name))];
  for (const unit of transaction.units())
    if (!ids.has(unit.id) && names.has(unit.name)) transaction.put('unit', namedApart(transaction, unit), unit.id);
}

function putInLine(transaction: Transaction, ruleset: Ruleset, units: readonly Unit[], mapped?: GroundMap): void {
  const { scene } = transaction;
  const poses = lineUp(transaction, ruleset.zoned ?? false, units, mapped);
  // One that finds no room waits off the map, and is brought back where the others are.
  const [aside = { x: scene.width / 2, y: scene.height / 2 }] = poses.values();
  for (const unit of units) {
    const pose = poses.get(unit.id) ?? { ...unit.pose, x: aside.x, y: aside.y };
    transaction.put('unit', { ...unit, pose, present: poses.has(unit.id) }, unit.id);
  }
}

/** An order that ties a unit to a place on the last map would leave it standing at the start of this one. */
function givingChase(unit: Unit): Unit {
  const { order } = unit;
  if (!order || isNeutral(unit) || !['hold', 'go', 'patrol'].includes(order.kind)) return unit;
  return { ...unit, order: { kind: 'attack', ...(order.holdsFire && { holdsFire: true }) } };
}

/**
 * Brings units from another encounter into this one. Those who have been here take their places again, in the fight as it
 * was left, and the others line up at the start, or drive in as a `convoy`. Whoever went away and is not among them is taken off.
 */
export function bringIn(
  transaction: Transaction,
  ruleset: Ruleset,
  coming: readonly Unit[],
  mapped?: GroundMap,
  convoy?: Convoy,
): void {
  const { scene, fight } = transaction;
  const travellers = coming.map((unit) => withOwnId(transaction, unit, coming));
  const lefts = new Map(travellers.map(({ id }) => [id, transaction.get('unit', id)]));
  for (const { id, away } of transaction.units()) if (away || lefts.has(id)) transaction.put('unit', null, id);
  const isHere = (id: string): boolean => lefts.has(id) || transaction.get('unit', id) !== undefined;
  const arriving = (traveller: Unit, sheet: unknown): Unit => {
    const { away: _, order: __, going: ___, hasDropped: ____, ...unit } = traveller;
    const order = orderOf(traveller, lefts.get(unit.id), isHere);
    const footprint = ruleset.footprint(sheet, scene);
    return { ...unit, ...(order && { order }), sheet, footprint, present: true, fogged: false };
  };

  // One that had left the map stays off it only for as long as that fight lasts.
  const returning = travellers.flatMap((traveller) => {
    const left = lefts.get(traveller.id);
    if (!left || !(left.present || fight.on)) return [];
    const unit = arriving(traveller, resumedSheet(transaction, ruleset, left, traveller));
    const hasGrown = unit.footprint.length > left.footprint.length || unit.footprint.width > left.footprint.width;
    const { pose, present, going, hasDropped } = left;
    return { ...unit, pose, present, ...(going && { going }), ...(hasDropped && { hasDropped }), hasGrown };
  });
  // In the middle of a move two units may overlap, and must not be parted.
  for (const { hasGrown, ...unit } of returning.toSorted((a, b) => Number(a.hasGrown) - Number(b.hasGrown))) {
    if (hasGrown) putNear(transaction, unit);
    else transaction.put('unit', unit, unit.id);
  }

  const newcomers = travellers.flatMap((traveller) => {
    if (transaction.get('unit', traveller.id)) return [];
    const vehicle = returning.find((each) => each.present && cameOutOf(traveller, each));
    const speed = vehicle ? 0 : (scene.start?.speed ?? 0);
    const unit = arriving(traveller, freshSheet(transaction, ruleset, traveller, speed));
    if (vehicle) putNear(transaction, { ...unit, pose: { ...vehicle.pose, altitude: 0 } });
    return vehicle ? [] : unit;
  });
  if (convoy) {
    const idHere = (id: string): string => travellers[coming.findIndex((each) => each.id === id)]?.id ?? id;
    const standings = convoy.standings.map((each) => ({ ...each, id: idHere(each.id) }));
    driveIn(transaction, ruleset, newcomers.map(givingChase), { ...convoy, standings }, mapped);
  } else putInLine(transaction, ruleset, newcomers, mapped);

  const unmet = travellers.filter(({ id, name }) => lefts.get(id)?.name !== name);
  nameApart(transaction, ruleset, unmet);
  schedule(transaction, { kind: 'settle' }, 'last');
}
