import { FACINGS, type Stat } from '../../kit';
import { BAND_LABEL, BANDS, bandRange } from '../bands';
import { chanceOf, dodgeTest, operateTest } from '../d100';
import { bandTopsOf } from '../motion';
import type { Sheet } from '.';
import type { HouseRules } from './house';
import { armourOf, crewLimitOf, integrityOf, toughnessBonusOf } from './numbers';

export function derive(sheet: Sheet, house: HouseRules): Stat[] {
  const toughness = { label: 'Toughness Bonus', value: `${toughnessBonusOf(sheet)}` };
  const dodge = `${chanceOf(dodgeTest(sheet, house))}%`;
  if (sheet.kind === 'figure')
    return [{ label: 'Half move', value: `${bandTopsOf(sheet).slow}` }, toughness, { label: 'Dodge', value: dodge }];
  const limit = crewLimitOf(sheet);
  return [
    ...BANDS.slice(1).map((band) => {
      const { min, max } = bandRange(bandTopsOf(sheet), band);
      return { label: BAND_LABEL[band], value: max < min ? 'None' : `${min}–${max}` };
    }),
    { label: 'Armour', value: FACINGS.map((facing) => armourOf(sheet)[facing]).join(' / ') },
    { label: 'Integrity', value: `${integrityOf(sheet)}` },
    toughness,
    { label: 'Operate', value: `${chanceOf(operateTest(sheet))}%` },
    { label: 'Jink', value: dodge },
    { label: 'Crew', value: `${sheet.crew.length} of ${limit}`, tone: sheet.crew.length > limit ? 'risk' : 'plain' },
  ];
}
