import { type ConditionRules, flagCondition } from '../kit';
import type { Sheet, Vehicle } from './sheet';

const faultsOf = ({ vehicle }: Sheet): Vehicle['faults'] | undefined => vehicle?.faults;

export const CONDITION_RULES: ConditionRules<Sheet> = {
  modifierHelp: 'Boost dice on its checks, or below 0, Setback dice',
  own: [
    flagCondition(
      { name: 'On fire', synonyms: ['Burning'], icon: 'fire', effect: 'Strain as each Activation ends' },
      'fire',
      faultsOf,
    ),
    {
      ...flagCondition(
        { name: 'Engine failing', icon: 'smoke', effect: '1 Speed less each round' },
        'engine',
        faultsOf,
      ),
      strikesAtRoundEnd: true,
    },
    flagCondition({ name: 'No brakes', icon: 'skid', effect: 'It cannot slow down' }, 'brakes', faultsOf),
  ],
};

/** Ruling: these stay with a vehicle when its rider gets off, and any other condition goes with the rider. */
export const faultsAmong = ({ conditions }: Sheet): Sheet['conditions'] =>
  conditions &&
  Object.fromEntries(
    Object.entries(conditions).filter(([, held]) => CONDITION_RULES.own.some(({ name }) => name === held.name)),
  );
