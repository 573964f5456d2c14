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

const statsOf = ({ stats }: Sheet): kit.Stat[] => stats.map(({ name, value }) => ({ label: name, value: `${value}` }));

const SKIDDING: kit.Tag = { text: 'Cannot steer next move', tone: 'risk' };

export function card(view: View, unit: Seen): kit.UnitCard {
  const [{ onFoot, speed, howHurt: hurt }, sheet] = [publicSheet(unit.sheet), kit.sheetIfKnown(unit)];
  const words = onFoot
    ? ['Unhurt', 'Hurt', 'Badly hurt', 'Down']
    : ['Undamaged', 'Damaged', 'Badly damaged', 'Wrecked'];
  const condition = words[hurt === 1 ? 3 : Math.ceil(2 * hurt)] as string;
  const going = onFoot ? 'On foot' : speed > 0 ? `${far(view, unit.sheet, speed)} a turn` : 'Stopped';
  const seen = {
    ...kit.BLANK_CARD,
    subtitle: onFoot ? 'Figure' : 'Vehicle',
    status: canAct(unit) ? going : condition,
    condition,
    wrecked: !canAct(unit),
    underWay: speed > 0,
  };
  if (!sheet) return { ...seen, tracks: [{ label: 'Condition', left: null, note: condition }] };
  const facings = sheet.kind === 'vehicle' && sheet.facings;
  const left = [
    !sheet.turn.moved && 'move',
    sheet.weapons.some((_, index) => !isSpent(view, sheet, index)) && 'attack',
  ].filter(Boolean);
  return {
    ...seen,
    subtitle: `${seen.subtitle}, up to ${far(view, sheet, sheet.kind === 'vehicle' ? sheet.topSpeed : sheet.move)} a turn`,
    tags: [...kit.modifierTags(sheet.modifiers), ...(sheet.kind === 'vehicle' && sheet.skids ? [SKIDDING] : [])],
    gauge: sheet.kind === 'vehicle' ? gaugeOf(view, sheet) : null,
    armour: facings ? { values: facings, lastHit: null } : null,
    stats: [
      ...(facings || sheet.armour === 0 ? [] : [{ label: 'Armour', value: `${sheet.armour}` }]),
      ...statsOf(sheet),
    ],
    tracks: sheet.tracks.map(({ name, max, lost }, index) => ({
      label: name,
      left: { value: Math.max(0, max - lost), of: max },
      note: index === 0 ? condition : '',
      named: true,
    })),
    actions: {
      ...seen.actions,
      note: view.fight.active === unit.id ? kit.capitalised(`${left.join(' and ') || 'nothing'} left`) : '',
    },
  };
}

const WAYS: Record<number, string> = { 0: 'front', 90: 'right', 180: 'rear', 270: 'left' };

export function loadout(view: View, sheet: Sheet): kit.Loadout {
  const row = (weapon: Weapon): kit.WeaponRow => ({
    name: weapon.name,
    damage: weapon.damage || 'Table rolls',
    range: rangeOf(weapon) > 0 ? far(view, sheet, rangeOf(weapon)) : 'Touch',
    arc:
      weapon.arc === 360
        ? 'All round'
        : `${weapon.arc}° ${WAYS[kit.wrap(weapon.points, 360)] ?? `at ${weapon.points}°`}`,
    note: kit.wordsOf(
      sheet.crew.length > 1 && sheet.crew[seatOf(sheet, weapon)]?.name,
      ...(weapon.bands ?? []).map(
        ({ name, upTo, modifier }) => `${name || 'To'} ${far(view, sheet, upTo)} ${kit.signed(modifier)}`,
      ),
    ),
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
