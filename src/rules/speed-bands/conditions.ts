import { type ConditionRules, flagCondition } from '../kit';
import type { Sheet } from './sheet';
import { flies, isWreck } from './sheet/numbers';
import { isDown, type Person } from './sheet/person';

const LONGEST_STUN = 99;

const peopleOf = ({ crew }: Sheet, member?: number): Person[] =>
  crew.filter((person, index) => (member ?? index) === index && !isDown(person));

export const CONDITION_RULES: ConditionRules<Sheet> = {
  modifierHelp: 'Added to the target of its tests, such as −10',
  own: [
    {
      name: 'Burning',
      synonyms: ['On fire'],
      icon: 'fire',
      effect: 'It burns as each round ends',
      strikesAtRoundEnd: true,
      fits: () => true,
      has: (sheet, member) =>
        sheet.kind === 'vehicle' && member === undefined
          ? sheet.harm.burning > 0
          : peopleOf(sheet, member).some(({ state }) => state.onFire),
      give(sheet) {
        if (sheet.kind === 'vehicle') sheet.harm.burning ||= 1;
        else for (const { state } of sheet.crew) state.onFire = true;
      },
      clear(sheet, member) {
        if (sheet.kind === 'vehicle' && member === undefined) sheet.harm.burning = 0;
        else for (const { state } of peopleOf(sheet, member)) state.onFire = false;
      },
    },
    {
      name: 'Out of Control',
      synonyms: ['Skidding'],
      icon: 'skid',
      effect: 'It skids, and careers on its next turn',
      fits: (sheet) =>
        sheet.kind === 'vehicle' && sheet.drive !== 'walker' && !flies(sheet) && sheet.motion.band !== 'stationary',
      has: (sheet) => sheet.kind === 'vehicle' && !isWreck(sheet) && sheet.harm.control !== 'kept',
      give(sheet) {
        if (sheet.kind === 'vehicle') sheet.harm.control = 'lost';
      },
      clear(sheet) {
        if (sheet.kind === 'vehicle') sheet.harm.control = 'kept';
      },
    },
    {
      name: 'Stunned',
      icon: 'dazed',
      effect: 'Nobody aboard can act',
      onCrew: true,
      fits: (sheet, inFight) => inFight && peopleOf(sheet).length > 0,
      has(sheet, member) {
        const people = peopleOf(sheet, member);
        return people.length > 0 && people.every(({ state }) => state.stunned > 0);
      },
      give(sheet, turns = LONGEST_STUN) {
        for (const { state } of peopleOf(sheet)) state.stunned = Math.min(LONGEST_STUN, turns);
      },
      clear(sheet, member) {
        for (const { state } of peopleOf(sheet, member)) state.stunned = 0;
      },
    },
    flagCondition(
      { name: 'Gas leak', icon: 'smoke', effect: '−20 to those aboard' },
      'leak',
      (sheet) => sheet.kind === 'vehicle' && sheet.harm,
    ),
  ],
};
