import { expect, test } from 'vitest';
import { State } from '../../src/engine/store/state';
import { logText } from '../../src/formats/log-text';
import { RULESETS } from '../../src/rules/registry';

const term = (value, label, more?) => ({ value, label, ...more });
const tally = { successes: 1, advantages: -2, triumphs: 0, despairs: 0 };
const LINES = [
  {
    says: [{ name: 'Rig' }, ' rams ', { name: 'Bus' }],
    verdict: { text: 'Hit', tone: 'harm' },
    sums: [
      { terms: [term(40, 'Agility'), term(-10, 'speed')], total: term(30, 'target'), rolled: 12 },
      {
        who: 'Bus',
        terms: [term(9, 'dice', { faces: [4, 5] }), term(0, 'armour', { subtracted: true })],
        total: term(9, 'damage'),
        gmOnly: true,
      },
    ],
  },
  { says: ['A sniper takes aim'], secret: true },
  { round: 0, encounter: 'lair', says: ['The warlord enters the scene'] },
  {
    round: 2,
    says: ['Rig swerves'],
    pool: { dice: ['ability', 'difficulty'], reasons: ['Speed 1'], rolled: { faces: [2, 7], tally } },
  },
];
const state = new State([
  { kind: 'game', id: '', after: { encounter: 'first' } },
  { kind: 'scene', id: '', after: { name: 'Bridge' } },
  ...LINES.map((line, id) => ({
    kind: 'log',
    id: `${id}`,
    after: { id: `${id}`, round: 1, encounter: 'first', ...line },
  })),
]);

const NAMES = {
  title: 'Friday',
  encounterNames: new Map([
    ['first', 'Bridge'],
    ['lair', 'Lair'],
  ]),
};

const SWERVE = `-- Round 2 --
Rig swerves
    ability (success), difficulty (threat, threat) = 1 success, 2 threats
    Speed 1
`;

test('the GM’s copy has every line, with its arithmetic', () => {
  expect(logText(NAMES, state, RULESETS[0], true)).toBe(`Friday

== Bridge ==

-- Round 1 --
Rig rams Bus: Hit
    40 Agility − 10 speed = 30 target; rolled 12
    Bus: 4+5 dice − 0 armour = 9 damage
[secret] A sniper takes aim

== Lair ==
The warlord enters the scene

== Bridge ==

${SWERVE}`);
});

test('the players’ copy has no secret line, hidden arithmetic or encounter in preparation', () => {
  expect(logText(NAMES, state, RULESETS[0], false)).toBe(`Friday

== Bridge ==

-- Round 1 --
Rig rams Bus: Hit
    40 Agility − 10 speed = 30 target; rolled 12

${SWERVE}`);
});
