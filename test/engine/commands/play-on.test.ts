import { describe, expect, test } from 'vitest';
import { fateOf, outcomeOf } from '../../../src/engine/commands/fight';
import { isStillPlayed, pendingEnding } from '../../../src/engine/commands/play-on';
import { viewOf } from '../../../src/engine/visibility/projection';
import { roadChase } from '../../../src/rules/road-chase';
import { templateOf as riderTemplate } from '../../../src/rules/road-chase/templates';
import { speedBands } from '../../../src/rules/speed-bands';
import { templateOf as bandTemplate } from '../../../src/rules/speed-bands/templates';
import { chase } from '../../support/chase';
import { fight } from '../../support/speed-bands';
import { PLAYER } from '../../support/table';

const PLAY_ON = { type: 'play-on' };
const outcome = (game) => outcomeOf(game.state, game.ruleset);
const pending = (game) => pendingEnding(game.state, game.ruleset)?.text;
const put = (game, unit, x) => game.run({ type: 'place', unit, at: { x, y: 0, heading: 90 } });

// A road of 2 tiles finishes at hex 30.
describe.each([
  ['road chase', roadChase, riderTemplate, 'scout'],
  ['speed bands', speedBands, bandTemplate, 'pickup'],
])('a chase under %s', (_, ruleset, templates, template) => {
  const race = () =>
    chase({
      ruleset,
      templates,
      route: { length: 2 },
      units: [
        { id: 'Avocet', template },
        { id: 'Wren', template, side: 'party', q: 10 },
        { id: 'foe', template, q: -20 },
      ],
    });
  const won = () => put(race(), 'Wren', 32).run(PLAY_ON);

  test('goes to the first across, whoever then passes, and gives the order of crossing', () => {
    const game = put(won(), 'Avocet', 45).reload();
    const fates = ['Wren', 'Avocet'].map((id) => fateOf(game.state, ruleset, game.unit(id)));
    expect([outcome(game), pending(game)]).toEqual(['Wren reaches the destination', undefined]);
    expect(fates).toEqual(['Finished 1st · Undamaged', 'Finished 2nd · Undamaged']);
  });

  test('stays an escape when no rider is left afterwards, and the players are told so', () => {
    const game = won().edit('Avocet', 'present', false, 'profile').run({ type: 'remove', unit: 'Wren' });
    expect(game.run({ type: 'fight', on: false }).state.fight.outcome).toBe('Wren reaches the destination');
  });

  test('is open again after an undo, or once the road is made longer', () => {
    const undone = won().run({ type: 'undo' });
    expect(pending(undone)).toBe('Wren reaches the destination');
    expect(outcome(undone.run({ type: 'undo' }))).toBeNull();
    const longer = won().run({ type: 'edit', subject: { kind: 'scene' }, path: ['length'], value: 3 });
    expect(outcome(longer)).toBeNull();
    expect(pending(put(longer, 'Avocet', 52))).toBe('Avocet reaches the destination');
  });

  test('left to the autopilot, goes on until the last rider is across', () => {
    const game = put(race(), 'Wren', 32).run({ type: 'order', units: ['Avocet', 'Wren'], order: { kind: 'flee' } });
    const played = () => isStillPlayed(game.state, ruleset);
    expect([played(), game.run(PLAY_ON) && played(), put(game, 'Avocet', 45) && played()]).toEqual([
      false,
      true,
      false,
    ]);
  });
});

test('a rider who crosses and is wrecked in the same move has escaped', () => {
  const units = [
    { id: 'rider', q: 25, speed: 2, sheet: { vehicle: { strain: 10 } } },
    { id: 'foe', q: 33 },
  ];
  const game = chase({ route: { length: 2 }, units })
    .edit('rider', 'rider.wounds', 12)
    .typeDice()
    .act('rider', 'mandatory');
  // The critical is shrapnel, which puts the rider Down.
  game.choose('take').roll(20).roll(20);
  expect([outcome(game), fateOf(game.state, roadChase, game.unit('rider'))]).toEqual([
    'rider reaches the destination',
    'Finished 1st · Down',
  ]);
});

test('a chase counts only the tiles that were laid in it', () => {
  const game = chase({ laid: 0, units: [{ id: 'foe', side: 'foe', q: 2, speed: 3 }] }).typeDice();
  const laid = () => game.state.get('pack').tilesLaid;
  expect([laid(), game.act('foe', 'mandatory').roll(6) && laid()]).toEqual([0, 1]);
  game.seats[0].ownDice = false;
  game.run({ type: 'fight', on: false }).run({ type: 'fight', on: true });
  expect(laid()).toBe(0);
});

describe('a fight on a fixed map', () => {
  const duel = () =>
    fight({
      units: [
        { id: 'tank', side: 'party' },
        { id: 'foe', side: 'foe', template: 'pickup', r: 20 },
      ],
    });
  const wreck = (game, id, destroyed = true) => game.edit(id, 'harm.destroyed', destroyed);
  const won = () => wreck(duel(), 'foe').run(PLAY_ON);

  test('can be played on from only once decided, and only by the GM, who alone is sent it', () => {
    expect([duel().attempt(PLAY_ON), wreck(duel(), 'foe').attempt(PLAY_ON, PLAYER)]).toEqual([
      'No fight has been decided.',
      'Only the GM can do that.',
    ]);
    expect(viewOf({ seat: PLAYER, ruleset: speedBands, state: won().state }).fight.playedOn).toBeUndefined();
  });

  test('stays won through later rounds, and when the winners leave', () => {
    const game = won().act('tank', 'end-turn');
    expect([game.state.fight.round, pending(game)]).toEqual([2, undefined]);
    game.edit('tank', 'present', false, 'profile');
    expect([outcome(game), pending(game)]).toEqual(['The party holds the field', undefined]);
    expect(game.run({ type: 'fight', on: false }).state.fight.outcome).toBe('The party holds the field');
  });

  test('that is contested again has a new ending', () => {
    const game = wreck(won(), 'foe', false);
    expect(outcome(game)).toBeNull();
    expect(pending(wreck(game, 'foe'))).toBe('The party holds the field');
  });
});
