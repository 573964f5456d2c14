import { capitalised, plural, type Stat } from '../kit';
import { checkOf } from './check';
import { poolOf } from './pool';
import type { Sheet } from './sheet';
import { HEXES_A_BAND } from './task';

export function derive(sheet: Sheet): Stat[] {
  const { vehicle, rider } = sheet;
  const pools = (['driving', 'ranged', 'gunnery', 'survival'] as const).flatMap((skill) => {
    if (!rider) return [];
    const { dice } = poolOf(checkOf({ ...sheet, rider }, skill, []));
    const large = dice.filter((die) => die === 'proficiency').length;
    return { label: capitalised(skill), value: `${dice.length} dice, ${plural(large, 'upgrade')}` };
  });
  return [...(vehicle ? [{ label: 'At Top Speed', value: `${vehicle.topSpeed * HEXES_A_BAND} hexes` }] : []), ...pools];
}
