import { type Badge, type ConditionRules, capitalised, flagCondition, type OwnCondition } from '../kit';
import { toPublicSheet } from './public-sheet';
import type { Sheet } from './sheet';
import { type CONDITIONS, isDown, type Person } from './sheet/person';
import { hasLimbs } from './sheet/types';

const peopleOf = ({ crew }: Sheet, member?: number): Person[] =>
  crew.filter((person, index) => (member ?? index) === index && !isDown(person));

/** Given to a vehicle, it is on everyone aboard. */
function onPeople(key: (typeof CONDITIONS)[number], icon: Badge, effect: string): OwnCondition<Sheet> {
  const set = (people: Person[], on: boolean): void => {
    for (const person of people) person[key] = on;
  };
  return {
    name: capitalised(key),
    icon,
    effect,
    onCrew: true,
    fits: (sheet) => peopleOf(sheet).length > 0,
    has: (sheet, member) => peopleOf(sheet, member).some((person) => person[key]),
    give: (sheet) => set(peopleOf(sheet), true),
    clear: (sheet, member) => set(peopleOf(sheet, member), false),
  };
}

export const CONDITION_RULES: ConditionRules<Sheet> = {
  modifierHelp: 'Dice on its tests, such as −1',
  own: [
    {
      ...flagCondition(
        { name: 'Prone', icon: 'fallen', effect: 'It must get up to move' },
        'prone',
        ({ state }: Sheet) => state,
      ),
      fits: (sheet) => hasLimbs(toPublicSheet(sheet).type),
    },
    onPeople('rattled', 'shock', '1 die fewer'),
    onPeople('concussed', 'dazed', 'One action a turn'),
    onPeople('wounded', 'flag', '2 dice fewer'),
  ],
};
