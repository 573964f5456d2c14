import * as kit from '../kit';
import { alwaysHits, hitDice } from './aim';
import { isSpent, seatOf } from './attack';
import { gaugeOf } from './handling';
import type { House } from './house';
import { canAct, publicSheet, rangeOf, type Sheet, type Weapon } from './sheet';
import type { Seen, View } from './task';

/** A distance on a sheet, in the map's unit. */
const far = ({ scene }: View, { unit }: Seen['sheet'], amount: number): string =>
  kit.cellsInWords(scene, kit.inCells(scene, amount, unit));

/** By how hurt it is: not at all, a little, by half or more, and out. */
const CONDITIONS = {
  figure: ['Unhurt', 'Hurt', 'Badly hurt', 'Down'],
  vehicle: ['Undamaged', 'Damaged', 'Badly damaged', 'Wrecked'],
};

export function card(view: View, unit: Seen): kit.UnitCard {
  const [{ onFoot, speed, howHurt: hurt }, sheet] = [publicSheet(unit.sheet), kit.sheetIfKnown(unit)];
  const condition = CONDITIONS[onFoot ? 'figure' : 'vehicle'][hurt === 1 ? 3 : Math.ceil(2 * hurt)] as string;
  const going = onFoot ? 'On foot' : speed > 0 ? `${far(view, unit.sheet, speed)} a turn` : 'Stopped';
  const seen = {
    ...kit.BLANK_CARD,
    subtitle: onFoot ? 'Figure' : 'Vehicle',
    status: canAct(unit) ? going : condition,
    condition,
    wrecked: !canAct(unit),
    creature: onFoot,
    underWay: speed > 0,
  };
  if (!sheet) return { ...seen, tracks: [{ label: 'Condition', left: null, note: condition }] };
  const vehicle = sheet.kind === 'vehicle' ? sheet : undefined;
  const armour = vehicle?.facings || sheet.armour === 0 ? [] : [{ name: 'Armour', value: sheet.armour }];
  const mayAttack = sheet.weapons.some((_, index) => !isSpent(view, sheet, index));
  const left = [!sheet.turn.moved && 'move', mayAttack && 'attack'].filter(Boolean).join(' and ') || 'nothing';
  return {
    ...seen,
    subtitle: `${seen.subtitle}, up to ${far(view, sheet, sheet.kind === 'vehicle' ? sheet.topSpeed : sheet.move)} a turn`,
    tags: [...kit.modifierTags(sheet.modifiers), ...kit.tagged('risk', vehicle?.skids && 'Cannot steer next move')],
    gauge: vehicle ? gaugeOf(view, vehicle) : null,
    armour: vehicle?.facings ? { values: vehicle.facings, lastHit: null } : null,
    stats: [...armour, ...sheet.stats].map(({ name, value }) => ({ label: name, value: `${value}` })),
    tracks: sheet.tracks.map(({ name, max, lost }, index) => ({
      label: name,
      left: { value: Math.max(0, max - lost), of: max },
      note: index === 0 ? condition : '',
      named: true,
    })),
    actions: { ...seen.actions, note: view.fight.active === unit.id ? kit.capitalised(`${left} left`) : '' },
  };
}

const WAYS: Record<number, string> = { 0: 'front', 90: 'right', 180: 'rear', 270: 'left' };

const arcInWords = ({ arc, points }: Weapon): string =>
  arc === 360 ? 'All round' : `${arc}° ${WAYS[kit.wrap(points, 360)] ?? `at ${points}°`}`;

export function loadout(view: View, sheet: Sheet): kit.Loadout {
  const bandsOf = ({ bands = [] }: Weapon): string[] =>
    bands.map(({ name, upTo, modifier }) => `${name || 'To'} ${far(view, sheet, upTo)} ${kit.signed(modifier)}`);
  const row = (weapon: Weapon): kit.WeaponRow => ({
    name: weapon.name,
    damage: weapon.damage || 'Table rolls',
    range: rangeOf(weapon) > 0 ? far(view, sheet, rangeOf(weapon)) : 'Touch',
    arc: arcInWords(weapon),
    note: kit.wordsOf(sheet.crew.length > 1 && sheet.crew[seatOf(sheet, weapon)]?.name, ...bandsOf(weapon)),
  });
  return { weapons: sheet.weapons.map(row), people: [] };
}

/** Why any of these dice, and those of its attacks, cannot be rolled for a sheet. */
function missingStats(name: string, sheet: Sheet, house: House, more: (string | false | undefined)[] = []): string[] {
  const attacks = sheet.weapons.flatMap((weapon) => [hitDice(house, weapon), weapon.damage]);
  return [...more, ...attacks, (house.wins === 'high' || attacks.length > 0) && house.against]
    .map((text) => text && kit.formulaFor(text, name, sheet.stats))
    .flatMap((read) => (read && 'refused' in read ? read.refused : []));
}

/** Names that lead nowhere, as after a stat or a seat has been renamed. */
export function derive(sheet: Sheet, house: House): kit.Stat[] {
  const stats = missingStats('It', sheet, house, [house.initiative, sheet.kind === 'vehicle' && house.control]);
  const seats = sheet.weapons.flatMap(({ name, seat }) =>
    seat && !kit.named(sheet.crew, seat) ? `It has no seat called ${seat}, so the driver works ${name}` : [],
  );
  return [...new Set([...stats, ...seats])].map((value) => ({ label: 'Check', value, tone: 'risk' }));
}

export function leftToTheTable(view: View): string | undefined {
  const { house } = view;
  const isRolled = (weapon: Weapon) =>
    weapon.damage && (alwaysHits(house, weapon) || (hitDice(house, weapon) && house.against));
  const [why] = view.units().flatMap(({ name, present, sheet }) => {
    if (!present || sheet.kind === 'public') return [];
    return sheet.weapons.every(isRolled)
      ? missingStats(name, sheet, house)
      : `${name} has a weapon that lacks dice to hit or for damage`;
  });
  return why && `${why}, so the autopilot leaves those rolls to the GM.`;
}
