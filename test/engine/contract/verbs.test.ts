import { describe, expect, test } from 'vitest';
import { distance } from '../../../src/geometry/point';
import { rectangle } from '../../../src/geometry/polygon';
import { audienceOf } from '../../support/audience';
import { randomChoice, randomCommand, randomSource } from '../../support/random-play';
import { ALL_RULESETS } from '../../support/rulesets';
import { say, withTrap } from '../../support/script';
import { PLAYER, TestTable } from '../../support/table';

// What every ruleset gives to the code outside it: the verbs, and through the engine, the game events.

const damage = (amount, ignoresArmour = true) => ({
  kind: 'damage',
  amount,
  facing: 'front',
  ignoresArmour,
  cause: 'a mine',
});

describe.each(ALL_RULESETS)('$title', (ruleset) => {
  function opened() {
    const game = new TestTable(ruleset, ruleset.starters[0]);
    const random = randomSource(1);
    const settle = () => {
      while (game.prompt) game.run(randomCommand(random, game));
    };
    const apply = (unit, verb) => {
      game.run({ type: 'verb', units: [unit], verb });
      settle();
    };
    const vehicleOf = (wanted) =>
      game.state.all('unit').find(({ side, sheet }) => side === wanted && sheet.kind !== 'figure').id;
    const howHurt = (id) => ruleset.howHurt(game.unit(id).sheet);
    const events = (kind) =>
      game.applied.flatMap(({ gameEvents = [] }) => gameEvents).filter((each) => each.kind === kind);
    return { game, random, settle, apply, howHurt, events, own: vehicleOf('party'), foe: vehicleOf('foe') };
  }

  test('damage hurts a unit more and more, and at last puts it out, as the events say', () => {
    const { game, apply, howHurt, events, own } = opened();
    const looks = () => ruleset.howHurt(ruleset.publicSheet(game.unit(own).sheet));
    expect([howHurt(own), looks()]).toEqual([0, 0]);
    for (let amount = 1; amount < 200 && events('put-out').length === 0; amount++) apply(own, damage(amount));

    const degrees = events('hurt').flatMap(({ unit, howHurt }) => (unit === own ? howHurt : []));
    expect(degrees.length).toBeGreaterThan(1);
    expect(degrees).toEqual(degrees.toSorted((a, b) => a - b));
    expect(events('put-out')).toContainEqual({ kind: 'put-out', unit: own });
    for (const degree of [...degrees, looks()]) expect(degree > 0 && degree <= 1).toBe(true);
  });

  test('armour stops a light blow unless it is ignored, and healing undoes the harm', () => {
    const { apply, howHurt, own } = opened();
    // Under some rules, a unit shrugs off a few points even without its armour.
    let lightest = 0;
    while (howHurt(own) === 0 && lightest < 10) apply(own, damage(++lightest));
    expect(howHurt(own)).toBeGreaterThan(0);
    apply(own, { kind: 'heal', amount: 1000 });
    expect(howHurt(own)).toBe(0);
    apply(own, damage(lightest, false));
    expect(howHurt(own)).toBe(0);
  });

  test('a speed is set as near as the unit can go', () => {
    const { game, apply, own } = opened();
    const speeds = [0, 1000, 0].map((cells) => {
      apply(own, { kind: 'set-speed', cells });
      return ruleset.speedOf(game.state, game.unit(own));
    });
    expect([speeds[0], speeds[1] > 0 && speeds[1] < 1000, speeds[2]]).toEqual([0, true, 0]);
  });

  test('a control test waits for real dice, through a restart, and is undone as one step', () => {
    const { game, apply, settle, own } = opened();
    apply(own, { kind: 'set-speed', cells: 2 });
    const before = game.snapshot();
    game.typeDice().run({ type: 'verb', units: [own], verb: { kind: 'test-control', cause: 'the ice' } });
    expect(game.prompt).toMatchObject({ unit: own, question: { kind: 'roll' } });
    game.reload();
    settle();
    expect(game.log().join()).toContain('the ice');
    expect(game.run({ type: 'undo' }).snapshot()).toEqual(before);
  });

  test('losing control changes the unit, and is logged with its cause', () => {
    const { game, apply, own } = opened();
    apply(own, { kind: 'set-speed', cells: 2 });
    const before = game.unit(own);
    apply(own, { kind: 'lose-control', cause: 'the oil' });
    expect(game.unit(own)).not.toEqual(before);
    expect(game.log().join()).toContain('the oil');
  });

  const VERBS = [
    damage(3),
    { kind: 'heal', amount: 1 },
    { kind: 'set-speed', cells: 0 },
    { kind: 'test-control', cause: 'the ice' },
    { kind: 'lose-control', cause: 'the oil' },
  ];

  test('every verb leaves every ready-made unit with a valid sheet', () => {
    const { game, apply, own } = opened();
    for (const { id: template } of ruleset.templates) {
      const { x, y } = game.unit(own).pose;
      game.attempt({ type: 'add', template, side: 'party', at: { x, y, heading: 0 } }, game.seats[0], template);
      for (const verb of [...VERBS, damage(1000)]) if (game.unit(template)) apply(template, verb);
      for (const { sheet } of game.state.all('unit'))
        expect(ruleset.sheetSchema.safeParse(sheet).error).toBeUndefined();
      if (game.unit(template)) game.run({ type: 'remove', unit: template });
    }
  });

  test('verbs are the GM’s, and on a hidden unit they tell the players nothing', () => {
    const { game, apply, own, foe } = opened();
    expect(game.attempt({ type: 'verb', units: [own], verb: damage(1) }, PLAYER)).toMatch(/Only the GM/);
    const audience = audienceOf(game.edit(foe, 'hidden', true, 'profile'));
    audience.news();
    for (const verb of VERBS) apply(foe, verb);
    expect(audience.news()).toEqual([[], []]);
  });

  test('rounds, turns and leaving the map are told', () => {
    const { game, random, events, foe } = opened();
    const turns = [];
    while (game.state.fight.round < 2 || game.prompt) {
      const before = game.state.fight.active;
      game.run(randomCommand(random, game));
      const { active } = game.state.fight;
      if (active && active !== before) turns.push({ kind: 'turn-began', unit: active });
    }
    expect(events('round-began')).toEqual([{ kind: 'round-began', round: 2 }]);
    expect(turns.length).toBeGreaterThan(1);
    expect(events('turn-began')).toEqual(expect.arrayContaining(turns));
    game.edit(foe, 'present', true, 'profile').edit(foe, 'present', false, 'profile');
    expect(events('left-map').at(-1)).toEqual({ kind: 'left-map', unit: foe });
  });

  test('a move stops in an area for what it does, and then goes on to the same end', () => {
    const { game, random, events } = opened();
    const movesOf = ({ events }, id) => events.filter(({ kind, unit }) => kind === 'move' && unit === id);
    const tryMove = () => {
      const unit = game.unit(game.state.fight.active);
      const offers = game.prompt ? [] : ruleset.offers(game.state, unit);
      const offer = offers.find(({ refusal, input }) => !refusal && ['move', 'destination'].includes(input.kind));
      const choice = offer && randomChoice(random, game.state, unit, offer);
      const command = choice ? { type: 'act', unit: unit.id, offer: offer.id, choice } : randomCommand(random, game);
      const moves = movesOf(game.run(command).applied.at(-1), unit.id);
      const poses = choice && !game.prompt && moves.length === 1 ? moves[0].poses : [];
      const middle = poses[Math.floor(poses.length / 2)];
      const isClear = middle && [poses[0], poses.at(-1)].every((end) => distance(end, middle) > 2);
      return isClear ? { command, id: unit.id, middle, end: game.unit(unit.id).pose } : tryMove();
    };
    const { command, id, middle, end } = tryMove();
    game.run({ type: 'undo' });
    const outline = rectangle(middle, 1.5, 1.5, 0);
    withTrap(game, outline, [say('Click.')], true);

    const [first, ...rest] = movesOf(game.run(command).applied.at(-1), id);
    expect(events('entered-area')).toEqual([{ kind: 'entered-area', unit: id, area: 'pit' }]);
    expect([distance(first.poses.at(-1), middle) < 1.1, rest.length]).toEqual([true, 1]);
    expect(game.unit(id).pose).toEqual(end);
    expect(audienceOf(game).text()).not.toContain('Pit');
  });
});
