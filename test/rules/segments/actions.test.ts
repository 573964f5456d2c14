import { describe, expect, test } from 'vitest';
import { segments } from '../../../src/rules/segments';
import { prop } from '../../../src/world/scenery';
import { duel, north } from '../../support/segments';
import { ahead, PLAYER, TestTable, turn } from '../../support/table';

const LEAP = [
  { kind: 'forward', over: 'air' },
  { kind: 'forward', over: 'landing' },
];

describe('moving', () => {
  test('a vehicle turns freely, and moves once a turn up to its move', () => {
    const game = duel('lancer', 'warden', 20);
    expect(game.attempt(game.moveCommand('us', 'move', 'move', ahead(8)))).toMatch(/8 long/);
    game.move('us', 'move', 'move', [...ahead(4), turn(3), ...ahead(3)]);
    expect(game.unit('us').pose).toMatchObject(north(1));
    expect(game.offer('us', 'move').refusal).toBe('Has moved');
  });

  test('a hidden unit interrupts a move, and is revealed', () => {
    const game = duel('lancer', 'warden', 4).edit('them', 'hidden', true, 'profile');
    const move = game.moveCommand('us', 'move', 'move', ahead(6));
    game.run(move, { ...PLAYER, role: 'screen', touch: true });
    expect(game.unit('us').pose).toMatchObject(north(3));
    expect(game.unit('them').hidden).toBe(false);
  });

  test('sides alternate, one unit at a time', () => {
    const { state } = new TestTable(segments, segments.starters[0]);
    const sides = state.fight.order.map((id) => state.get('unit', id).side);
    expect(sides).toHaveLength(8);
    expect(sides.filter((side, place) => side === sides[place - 1])).toEqual([]);
  });
});

describe('close quarters', () => {
  test.each(['runabout', 'bombard', 'kestrel', 'corvette', 'dreadnought'])('a %s is refused all of it', (type) => {
    const game = duel(type, 'warden', 9, { space: true });
    const refused = segments
      .offers(game.state, game.unit('us'))
      .filter(({ refusal }) => refusal?.startsWith('Not for'));
    expect(refused.map(({ label }) => label).slice(-7)).toEqual([
      'Melee',
      'Grapple',
      'Toss',
      'Trip',
      'Riposte',
      'Takedown',
      'Vault',
    ]);
    expect([game.offer('us', 'hold'), game.offer('us', 'vault')]).toEqual([undefined, undefined]);
  });

  test('a melee weapon attacks alone, from the next hex', () => {
    expect(duel('lancer', 'warden', 2).aim('attack', 'weapon-1 0 plain').refusal).toBe('Out of reach');
    const game = duel('lancer', 'warden', 1).fire(3, { attackMode: 'weapon-1 0 plain' }).roll(2);
    expect(game.sheet('them').damage.s2).toBe(28 - 12);
  });

  test('a miss invites a riposte: an opposed test, and then a free attack', () => {
    const game = duel('lancer', 'lancer', 1).fire(0, { attackMode: 'weapon-1 0 plain' });
    game.choose('react').score(3).score(2).score(0);
    expect([game.log().at(-1), game.prompt]).toEqual(['Them swings its Breaker blade at Us: Miss', undefined]);
  });

  test.each([
    ['grapple', { held: true, prone: false }],
    ['trip', { held: false, prone: true }],
    ['takedown', { held: true, prone: true }],
  ])('a %s needs more successes than the defender', (deed, state) => {
    const outcome = (theirs) =>
      duel('lancer', 'warden', 1).use('hold', deed).score(3).score(theirs).sheet('them').state;
    expect(outcome(2)).toMatchObject(state);
    expect(outcome(3)).toMatchObject({ held: false, prone: false });
  });

  test('an AFV fails a grapple test without a roll, and is held until its holder leaves', () => {
    const game = duel('lancer', 'bombard', 1).use('hold', 'grapple').act('us', 'end-turn');
    expect([game.offer('them', 'move').refusal, game.offer('them', 'break-free').refusal]).toEqual([
      'Held',
      'Fails every grapple test',
    ]);
    game.run({ type: 'reactions', unit: 'them', reactions: 'never' }).act('them', 'end-turn');
    expect(game.move('us', 'move', 'move', [turn(3), ...ahead(1)]).sheet('them').state.held).toBe(false);
  });

  test('a mech breaks free with an opposed test, and stands up with an action', () => {
    const game = duel('lancer', 'warden', 1).use('hold', 'takedown').score(3).score(0).act('us', 'end-turn');
    game.act('them', 'break-free').score(3).score(2).act('them', 'stand');
    expect(game.sheet('them').state).toMatchObject({ held: false, prone: false });
  });

  test('a toss throws its target one hex, and needs arms', () => {
    expect(duel('lancer', 'bombard', 1).use('hold', 'toss').unit('them').pose).toMatchObject(north(2));
    expect(duel('wraith', 'bombard', 1).aim('hold', 'toss').refusal).toBe('Needs arms');
  });

  test('a vault clears an obstacle on a pass, and leaves the mech prone on a failure', () => {
    const scenery = [prop('rock', [north(1).x, north(1).y], 0.9)];
    const vault = (successes) =>
      duel('lancer', 'warden', 9, { scenery }).move('us', 'vault', 'move', LEAP).score(successes).unit('us');
    expect(vault(3)).toMatchObject({ pose: north(2), sheet: { state: { prone: false } } });
    expect(vault(2)).toMatchObject({ pose: north(0), sheet: { state: { prone: true } } });
  });
});

describe('pervading', () => {
  test.each(['lancer', 'kestrel', 'corvette', 'dreadnought', 'outpost', 'ferry'])('a %s is a viable target', (type) => {
    expect(duel('wraith', type, 6, { space: true }).aim('pervade', '0').refusal).toBeUndefined();
  });

  test.each(['bombard', 'runabout', 'trooper'])('a %s is not', (type) => {
    expect(duel('wraith', type, 6).aim('pervade', '0').refusal).toBe('Cannot be pervaded');
  });

  test('it locks a control surface until its crew pass the same test', () => {
    const game = duel('wraith', 'lancer', 6).use('pervade', '0').score(4);
    expect(game.offer('us', 'pervade').refusal).toBe('Used this turn');
    game.act('us', 'end-turn').act('them', 'purge 0').score(3);
    expect(['move', 'attack'].map((id) => game.offer('them', id).refusal)).toEqual([
      'Controls pervaded',
      'Controls pervaded',
    ]);
    expect(game.act('them', 'purge 0').score(4).sheet('them').equipment[0].locked).toBe(false);
  });
});

describe('the crew', () => {
  test('coordinating adds 2 dice to the next test of another', () => {
    const game = duel('bombard', 'warden', 5).act('us', 'coordinate 0').use('attack', 'group-1 1 plain');
    expect(game.prompt.question.dice).toHaveLength(7 + 2);
    expect(game.score(0).diceFor('group-2 1 plain')).toBe(7);
  });

  test('passengers cannot act, assist or be played', () => {
    const game = duel('ferry', 'warden', 5);
    expect(['coordinate 1', 'coordinate 2'].map((id) => game.offer('us', id) !== undefined)).toEqual([true, false]);
    expect(segments.crew.crewSlotsOf(game.unit('us')).map(({ member }) => member)).toEqual(['Driver', 'Gunner']);
  });

  test('two players share a vehicle: one drives, both fire, and the turn ends when both have finished', () => {
    const game = duel('bombard', 'warden', 9);
    const [ann, bo] = ['ann', 'bo'].map((id) => ({ ...PLAYER, id }));
    const sheet = segments.crew.seated(game.unit('us'), (place) => (place === 'us/0' ? 'ann' : 'bo'));
    game.state.apply([{ kind: 'unit', id: 'us', after: { ...game.unit('us'), owners: ['ann', 'bo'], sheet } }]);
    const act = (offer, choice = { kind: 'none' }) => ({ type: 'act', unit: 'us', offer, choice });
    const move = game.moveCommand('us', 'move', 'move', ahead(1));
    const shot = act('attack', { kind: 'target', target: 'group-1 1 plain them' });
    expect([game.attempt(move, bo), game.attempt(shot, ann)]).toEqual(Array(2).fill('That is another player’s to do.'));
    game.run(move, ann).run(act(`end-turn ${ann.id}`), ann);
    expect(game.state.fight.active).toBe('us');
    expect(game.run(act(`end-turn ${bo.id}`), bo).state.fight.active).toBe('them');
  });

  test('repair drones mend the worst standing segment, once a turn', () => {
    const game = duel('ferry', 'warden', 9, { us: { damage: { s1: 3, s3: 30, s4: 12 } } }).act('us', 'repair 1');
    expect(game.sheet('us').damage).toMatchObject({ s1: 3, s3: 30, s4: 7 });
    expect(game.offer('us', 'repair 1').refusal).toBe('Used this turn');
  });
});

describe('the GM', () => {
  test('calls for a test, with a modifier that lasts one roll', () => {
    const game = duel('warden', 'warden', 9);
    const call = () =>
      game.act('us', 'call-test', { kind: 'form', values: game.offer('us', 'call-test').input.initial });
    game.act('us', 'add-modifier', {
      kind: 'form',
      values: { label: 'Mud', amount: -3, roll: 'piloting', once: true },
    });
    expect(call().prompt.question.dice).toHaveLength(5);
    expect(game.score(3).log().at(-1)).toBe('Pilot in Us makes a Piloting test: Passed');
    expect(call().prompt.question.dice).toHaveLength(8);
  });

  test('ruins a segment by editing it, and restores a wreck to the fight', () => {
    const game = duel('warden', 'warden', 9).set('them', 'damage.s1', 30);
    expect([game.destroyed('them'), game.state.fight.order]).toEqual([['Cockpit'], ['us']]);
    expect([game.act('them', 'restore').condition('them'), game.state.fight.order]).toEqual(['Intact', ['us', 'them']]);
  });

  test('players see an enemy’s segments and parts, but not its Hull Points', () => {
    const game = duel('warden', 'lancer', 9, { them: { damage: { s2: 7 } } });
    const { diagram } = segments.card(game.state, {
      ...game.unit('them'),
      sheet: segments.publicSheet(game.sheet('them')),
    });
    expect(diagram).toMatchObject({
      sections: [
        { note: '1–3', left: null, damaged: false },
        { note: '4–6', left: null, damaged: true },
      ],
    });
  });
});
