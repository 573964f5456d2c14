import { capitalised, inHexes, type Stat, signed } from '../../kit';
import { diceIn, poolOf } from '../pool';
import {
  costOf,
  crewLimitOf,
  designOf,
  eqpUsed,
  fitted,
  groupsOf,
  moveOf,
  passengerLimitOf,
  slotsUsed,
  upkeepOf,
} from './design';
import type { HouseRules } from './house';
import { SKILLS } from './person';
import type { Sheet, Vehicle } from './shape';
import { withCommas } from './types';

const share = (label: string, used: number, of: number): Stat => ({
  label,
  value: `${used} of ${withCommas(of)}`,
  tone: used > of ? 'risk' : 'plain',
});

function moveStat(vehicle: Vehicle): Stat {
  if (vehicle.type === 'base') return { label: 'Move', value: 'Not in a fight' };
  if (fitted(vehicle, 'drive', 'engine').length === 0) return { label: 'Move', value: 'It has no drive', tone: 'risk' };
  const jet = vehicle.type === 'craft' ? `, ${moveOf(vehicle, true)} in jet mode` : '';
  return { label: 'Move', value: inHexes(moveOf(vehicle, false)) + jet };
}

export function derive(sheet: Sheet, house: HouseRules): Stat[] {
  if (sheet.kind === 'figure')
    return SKILLS.map((skill) => ({
      label: capitalised(skill),
      value: `${diceIn(poolOf(house, sheet, 0, skill))} dice`,
    }));
  const { segments, hull, resilience, defence, eqp, slots } = designOf(sheet);
  const active = sheet.crew.filter((person) => person.active).length;
  const cost = costOf(sheet);
  return [
    share('EQP', eqpUsed(sheet), eqp),
    share('Weapon slots', slotsUsed(sheet), slots),
    { label: 'Weapon groups', value: `${groupsOf(sheet)}` },
    { label: 'Segments', value: `${segments} × ${Math.max(0, hull)} HP` },
    { label: 'Resilience', value: `${resilience}` },
    { label: 'Defence', value: signed(defence) },
    moveStat(sheet),
    share('Active crew', active, crewLimitOf(sheet)),
    share('Passengers', sheet.crew.length - active, passengerLimitOf(sheet)),
    { label: 'Cost', value: withCommas(cost), tone: sheet.budget > 0 && cost > sheet.budget ? 'risk' : 'plain' },
    { label: 'Maintenance', value: withCommas(upkeepOf(sheet, house.upkeep)) },
  ];
}
