import { describe, expect, test } from 'vitest';
import { advise } from '../../../src/autopilot/advise';
import { simulate } from '../../../src/autopilot/simulation';
import { anyGame } from '../../../src/rules/any-game';
import { prop } from '../../../src/world/scenery';
import { BOW, skirmish } from '../../support/any-game-combat';
import { audienceOf } from '../../support/audience';
import { PLAYER } from '../../support/table';

const stat = (name, value) => ({ name, value });
const track = (name, max) => ({ name, max, lost: 0 });
const D20 = { toHit: '1d20+Aim', against: 'Defence' };
const PLATED = { stats: [stat('Defence', 14)], facings: { front: 5, left: 2, right: 2, rear: 0 } };

/** The cart faces west, six squares north of the archer, so it shows its left. */
const duel = (house, weapon = {}, archer = {}, cart = {}, map?) =>
  skirmish(
    house,
    [
      ['archer', 'figure', [], { stats: [stat('Aim', 3)], weapons: [{ ...BOW, ...weapon }], ...archer }],
      ['cart', 'vehicle', [0, 6, 270], { ...PLATED, ...cart }],
    ],
    map,
  );
const targetOf = (game, view = game.state) =>
  anyGame.offers(view, view.get('unit', 'archer')).find(({ id }) => id === 'attack').input.targets[0];
const attackWith = (weapon) => ({
  type: 'act',
  unit: 'archer',
  offer: 'attack',
  choice: { kind: 'target', target: `${weapon} cart` },
});
const fire = (game) => game.run(attackWith(0));
const lost = (game) => game.unit('cart').sheet.tracks.map((each) => each.lost);
const lastLine = (game) => game.state.all('log').at(-1);
const REPORT = '30 ft · in arc · no cover · strikes left';
const BRIEF = '30 ft · left';

describe('with no dice', () => {
  test('an attack reports, and offers its damage to the GM alone', () => {
    const game = duel({});
    const audience = audienceOf(game);
    expect(targetOf(game)).toMatchObject({ note: REPORT, confirm: 'Attack' });
    fire(game);
    expect(game.log().at(-1)).toBe(`archer attacks cart with Bow: ${REPORT}: The table rules`);
    expect(lastLine(game).harms).toEqual([{ unit: 'cart', facing: 'left', cause: 'Bow' }]);
    expect(audience.text()).toContain(REPORT);
    expect(audience.text()).not.toContain('harms');
    expect([game.prompt, lost(game)]).toEqual([undefined, [0]]);
  });

  test('the table’s damage goes through armour to any named track', () => {
    const game = duel({}, {}, {}, { tracks: [track('Hull', 20), track('Wheels', 4)] });
    const verb = (more) => game.run({ type: 'verb', units: ['cart'], verb: more });
    const blow = { kind: 'damage', amount: 9, facing: 'left', ignoresArmour: false, cause: 'Bow' };
    expect(lost(verb({ ...blow, track: 'wheels' }))).toEqual([0, 4]);
    expect(anyGame.canAct(game.unit('cart'))).toBe(true);
    expect(lost(verb({ ...blow, facing: 'front', track: 'Sails' }))).toEqual([4, 4]);
    expect(lost(verb({ kind: 'heal', amount: 3, track: 'Wheels' }))).toEqual([4, 1]);
    expect(lost(verb({ ...blow, amount: 16, ignoresArmour: true }))).toEqual([20, 1]);
    expect(game.log()).toContain('cart is struck by Bow: −16 Hull, and out');
  });

  test('the autopilot declares an attack, and a trial run says why it is undecided', () => {
    const game = duel({}, {}, { move: 0 }, { topSpeed: 0, reverse: 0 });
    game.edit('archer', 'turn.moved', true);
    expect(advise(game.state, anyGame, 'archer', { kind: 'attack' }).offer.id).toBe('attack');
    const [{ endings }] = simulate(anyGame, game.state.dump(), 1, 1);
    expect(endings[0].text).toMatch(/^Undecided after 50 rounds\. .* leaves those rolls to the GM/);
    expect(
      anyGame.leftToTheTable(duel({ ...D20, against: '12' }, { damage: '1d6' }, {}, { weapons: [] }).state),
    ).toBeUndefined();
  });
});

describe('range and arc', () => {
  const noteAt = (at, weapon = {}, map = {}, [kind, changes] = ['figure', {}]) => {
    const archer = ['archer', 'figure', [], { weapons: [{ ...BOW, ...weapon }] }];
    const { note, refusal } = targetOf(skirmish({}, [archer, ['cart', kind, at, changes]], map));
    return refusal ?? note.split(' · ')[0];
  };

  test('range is counted in cells, to the nearest one that the target fills', () => {
    expect(noteAt([0, 12])).toBe('60 ft');
    expect(noteAt([0, 13])).toBe('Out of range, at 65 ft');
    expect(noteAt([4, 4])).toBe('20 ft');
    expect(noteAt([4, 4], {}, { measure: { diagonal: 1.5 } })).toBe('30 ft');
    expect(noteAt([3, 0], {}, { grid: 'pointy-hex' })).toBe('15 ft');
    expect(noteAt([0, 6], {}, {}, ['vehicle', { length: 15 }])).toBe('25 ft');
    expect(noteAt([0, -6], {}, {}, ['vehicle', { length: 15 }])).toBe('25 ft');
  });

  test('a range in feet is right on a map in yards', () => {
    const yards = { measure: { length: 2, unit: 'yards' } };
    expect([noteAt([0, 10], {}, yards), noteAt([0, 11], {}, yards)]).toEqual(['20 yd', 'Out of range, at 22 yd']);
  });

  test('a weapon with no range reaches the next cell', () => {
    expect([noteAt([1, 1], { range: 0 }), noteAt([0, 2], { range: 0 })]).toEqual(['5 ft', 'Out of range, at 10 ft']);
  });

  test('an arc has a centre and a width', () => {
    const port = { arc: 90, points: -90 };
    expect(
      [
        [-5, 0],
        [5, 0],
        [0, 5],
      ].map((at) => noteAt(at, port)),
    ).toEqual(['25 ft', 'Out of arc', 'Out of arc']);
  });

  test('the nearest band that holds the range applies, in whatever order they were typed', () => {
    const bands = [
      { name: 'Long', upTo: 80, modifier: -2 },
      { name: 'Short', upTo: 30, modifier: 0 },
    ];
    expect([6, 7, 16].map((north) => noteAt([0, north], { bands }))).toEqual([
      '30 ft (Short)',
      '35 ft (Long −2)',
      '80 ft (Long −2)',
    ]);
  });
});

describe('with dice', () => {
  test('a roll that reaches the target’s stat hits, for its damage less the facing’s armour', () => {
    const game = duel(D20, { damage: '2d6+Aim' });
    expect(targetOf(game).note).toBe(`50% · ${BRIEF}`);
    expect(lost(fire(game).roll(11).roll(4, 5))).toEqual([4 + 5 + 3 - 2]);
    const missed = fire(duel(D20, { damage: '2d6' })).roll(10);
    expect(missed.log().at(-1)).toBe(`archer attacks cart with Bow: ${BRIEF}: Miss`);
    expect([missed.prompt, lastLine(missed).verdict.text, lastLine(missed).harms]).toEqual([
      undefined,
      'Miss',
      undefined,
    ]);
  });

  test('cover, a band and a condition each make it harder, whether high or low wins', () => {
    const hard = (house, stats) => {
      const game = duel(
        house,
        { bands: [{ upTo: 60, modifier: -1 }] },
        { stats },
        {},
        { scenery: [prop('barrels', [40.5, 36.5], 1)] },
      );
      game.run({
        type: 'verb',
        units: ['archer'],
        verb: { kind: 'set-condition', condition: { name: 'Dazed', icon: 'stuck', modifier: -3 } },
      });
      return targetOf(game).note;
    };
    // 14 + 2 + 1 + 3 needs a 17, and 60 − 6 leaves 54.
    expect(hard(D20, [stat('Aim', 3)])).toBe('20% · 30 ft (−1) · cover · left');
    expect(hard({ wins: 'low', toHit: 'd%', against: 'Guns' }, [stat('Guns', 60)])).toMatch(/^54%/);
  });

  test('a roll under the attacker’s stat hits up to that number', () => {
    const roll = (face) => fire(duel({ wins: 'low', toHit: 'd%', against: 'Aim' })).roll(face);
    expect([3, 4].map((face) => lastLine(roll(face)).verdict.text)).toEqual(['Hit', 'Miss']);
  });

  test('a pool counts successes, and a number of 0 needs no roll', () => {
    expect(targetOf(duel({ toHit: '(Aim)d6>=5', against: '1' })).note).toMatch(/^70%/);
    expect(lost(fire(duel({ against: '0' }, { damage: '4d6>=4' })).roll(4, 6, 3, 5))).toEqual([3 - 2]);
  });

  test('a player learns neither the target’s numbers nor the odds that would give them away', () => {
    const game = duel(D20, { damage: '1d6' }, {}, { stats: [stat('Defence', 17)] });
    const audience = audienceOf(game);
    expect(targetOf(game, audience.view()).note).toBe(`${BRIEF} · 1d20+Aim against Defence`);
    fire(game).roll(20).roll(6);
    const [shot, damage, struck] = audience.view().all('log').slice(-3);
    expect(damage.sums[0].total.value).toBe(6);
    expect(shot.sums.map(({ total }) => total.value)).toEqual([23]);
    expect([struck.verdict.text, struck.sums]).toEqual(['Harmed', []]);
    expect(audience.view().get('unit', 'cart').sheet).toEqual({
      kind: 'public',
      unit: 'feet',
      onFoot: false,
      speed: 0,
      howHurt: 0.25,
      weapons: [BOW],
    });
  });

  test('the autopilot prefers the weapon that does more', () => {
    const game = duel(
      D20,
      {},
      {
        weapons: [
          { ...BOW, damage: '1d4' },
          { ...BOW, damage: '3d6' },
        ],
      },
    ).edit('archer', 'turn.moved', true);
    expect(advise(game.state, anyGame, 'archer', { kind: 'attack' }).choice.target).toBe('1 cart');
  });
});

describe('partly filled in', () => {
  test('a modifier on damage counts in what a shot at scenery is said to do', () => {
    const damageWith = (modifiers) => {
      const scenery = [prop('barrels', [44.5, 40.5], 1)].map((each) => ({
        ...each,
        material: { ...each.material, armour: 2, integrity: 30 },
      }));
      const game = duel(D20, { damage: '1d6' }, { modifiers }, {}, { scenery });
      const [mode] = game.offer('archer', 'attack').input.attackModes;
      return anyGame.scenery.targetAt(game.state, game.unit('archer'), mode, { x: 44.5, y: 40.5 }).note;
    };
    expect(damageWith([])).toContain('0–4 damage');
    expect(damageWith([{ label: 'Blessed', amount: 5, roll: 'damage', once: true }])).toContain('4–9 damage');
  });

  test('a hit with no dice for damage is the GM’s to deal', () => {
    const { verdict, harms } = lastLine(fire(duel(D20)).roll(11));
    expect([verdict.text, harms.length]).toEqual(['Hit', 1]);
  });

  test('with damage alone, the GM says whether it hit', () => {
    const game = fire(duel({}, { damage: '1d8' }));
    expect(game.prompt).toMatchObject({ unit: null, question: { title: 'Does archer hit cart?' } });
    expect(lost(game.choose('hit').roll(7))).toEqual([5]);
    expect(fire(duel({}, { damage: '1d8' })).choose('miss').prompt).toBeUndefined();
  });

  test('a roll with no number is shown, for the table to judge', () => {
    const { gmVerdict, harms } = lastLine(fire(duel({ toHit: '1d20+Aim' })).roll(12));
    expect([gmVerdict.text, harms.length]).toEqual(['The table rules · rolled 15', 1]);
  });

  test('a renamed stat is named on the card, in the form and in the log, and the table rolls', () => {
    const game = duel(D20, {}, {}, { stats: [stat('AC', 14)] });
    expect(targetOf(game).note).toBe(`${BRIEF} · cart has no stat called Defence`);
    expect(anyGame.leftToTheTable(duel(D20, { damage: '1d6' }).state)).toMatch(/^archer has no stat called Defence/);
    expect(anyGame.derive(game.unit('cart').sheet, game.state.house).map(({ value }) => value)).toContain(
      'It has no stat called Defence',
    );
    expect(lastLine(fire(game))).toMatchObject({
      verdict: { text: 'The table rules' },
      gmVerdict: { text: 'The table rules · cart has no stat called Defence' },
    });
  });
});

describe('turns', () => {
  const crew = [
    { name: 'Driver', owner: null },
    { name: 'Gunner', owner: null },
  ];
  const weapons = [BOW, { ...BOW, seat: 'gunner' }, { ...BOW, seat: 'Gone' }];
  const crewed = (house) =>
    skirmish(house, [
      ['archer', 'vehicle', [], { crew, weapons }],
      ['cart', 'vehicle', [0, 6]],
    ]);

  test.each([
    ['one', [false, false, false]],
    ['seat', [false, true, false]],
    ['weapon', [false, true, true]],
    ['any', [true, true, true]],
  ])('with attacks set to %s, the first leaves %j', (attacks, left) => {
    expect(
      fire(crewed({ attacks }))
        .offer('archer', 'attack')
        .input.attackModes.map(({ refusal }) => !refusal),
    ).toEqual(left);
  });

  test('a player in the gunner’s seat works that seat’s weapon alone', () => {
    const game = crewed({});
    const slot = anyGame.crew.crewSlotsOf(game.unit('archer'))[1].id;
    game.table.reseat(game.seats, new Map([[slot, PLAYER.id]]), () => {});
    expect(game.attempt(attackWith(0), PLAYER)).toBeDefined();
    game.run(attackWith(1), PLAYER);
    game.run({ type: 'act', unit: 'archer', offer: 'end-turn player', choice: { kind: 'none' } }, PLAYER);
    expect(fire(game).state.fight.active).toBe('archer');
  });

  test('a player who may edit fills in a weapon’s dice, which the GM can take back, but mends nothing', () => {
    const game = crewed({});
    game.run({
      type: 'verb',
      units: ['archer'],
      verb: { kind: 'damage', amount: 5, facing: 'front', ignoresArmour: true, cause: 'a fall' },
    });
    const player = { ...PLAYER, editsSheets: true };
    const slots = anyGame.crew.crewSlotsOf(game.unit('archer'));
    game.table.reseat(game.seats, new Map(slots.map(({ id }) => [id, PLAYER.id])), () => {});
    const edit = (path, value) =>
      game.attempt({ type: 'edit', subject: { kind: 'sheet', id: 'archer' }, path, value }, player);
    expect(edit(['tracks', 0, 'lost'], 0)).toMatch(/Only the GM/);
    expect(edit(['speed'], 20)).toMatch(/Only the GM/);
    expect(edit(['weapons', 0, 'damage'], '2d')).toMatch(/Damage: “2d” is not dice/);
    expect(edit(['weapons', 0, 'damage'], '2d6')).toBeUndefined();
    const [{ id, latest }] = game.state.all('notice');
    game.run({ type: 'review', notice: id, latest, keep: false });
    expect(game.unit('archer').sheet.weapons[0]).toEqual(BOW);
  });

  test('initiative is rolled where it has dice', () => {
    const game = duel({ initiative: '1d20+Aim' }, {}, {}, { stats: [stat('Aim', 0)] });
    game.run({ type: 'fight', on: false }).run({ type: 'fight', on: true }).rollEach([9], [13]);
    expect(['archer', 'cart'].map((id) => game.unit(id).sheet.turn.initiative)).toEqual([12, 13]);
    expect(game.state.fight.active).toBe('cart');
  });

  test('with none, the party begins at once, and typed numbers replace a dragged order', () => {
    const game = duel({});
    expect([game.prompt, game.state.fight.active]).toEqual([undefined, 'archer']);
    game.run({ type: 'turn', change: { kind: 'reorder', unit: 'archer', after: null } });
    const typed = { type: 'turn', change: { kind: 'initiative', scores: [{ unit: 'cart', initiative: 15 }] } };
    expect(game.attempt(typed, PLAYER)).toBe('Only the GM can do that.');
    expect(game.run(typed).state.fight).toMatchObject({ order: ['cart', 'archer'], active: 'cart', round: 1 });
  });
});
