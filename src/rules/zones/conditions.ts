import { type ConditionRules, flagCondition } from '../kit';
import { isDisabled } from './crew';
import type { Sheet, Vehicle } from './sheet';

const harmOf = (sheet: Sheet): Vehicle['harm'] | false => sheet.kind === 'vehicle' && !sheet.harm.wrecked && sheet.harm;

export const CONDITION_RULES: ConditionRules<Sheet> = {
  modifierHelp: 'Added to the target of its tests, such as −10',
  own: [
    flagCondition(
      { name: 'On fire', synonyms: ['Burning'], icon: 'fire', effect: 'A critical hit as each of its turns ends' },
      'burning',
      harmOf,
    ),
    {
      ...flagCondition(
        { name: 'Out of Control', synonyms: ['Skidding'], icon: 'skid', effect: 'It careers as its turn begins' },
        'wild',
        harmOf,
      ),
      fits: (sheet, inFight) => inFight && sheet.kind === 'vehicle' && !isDisabled(sheet),
    },
  ],
};
