import { describe, expect, test } from 'vitest';
import { hazardsAt } from '../../../src/engine/space/hazards';
import { problemOf, stridesFrom } from '../../../src/engine/space/move';
import { planningView } from '../../../src/engine/visibility/projection';
import { NO_CONSTRAINTS } from '../../../src/movement/plan';
import { Planner } from '../../../src/movement/planner';
import { RULESETS } from '../../../src/rules/registry';
import { audienceOf, fog } from '../../support/audience';
import { HazardTable } from '../../support/hazards';
import { ALL_RULESETS } from '../../support/rulesets';
import { ahead, GM, PLAYER } from '../../support/table';

const SCRATCH = { damage: { dice: 0, sides: 6, bonus: 1, ignoresArmour: false } };
const ROLLED = { damage: { dice: 1, sides: 2, bonus: 0, ignoresArmour: false } };
const rules = (id) => RULESETS.find((each) => each.id === id);
const tests = (game) => game.log().filter((line) => /(against|meets) (oil|ice)/.test(line));

describe.each(ALL_RULESETS)('$title', (ruleset) => {
  const opened = (options?) => new HazardTable(ruleset, options);

  test('fire acts once for an entry, the card says where, and the move goes on', () => {
    const whole = opened().drive().gone;
    const game = opened().lay('fire', 2, 4, { ...SCRATCH, condition: { name: 'Scorched', icon: 'fire' } });
    const { ground, worth } = game.preview();
    expect(ground).toMatchObject([{ at: game.north(2), title: 'Runs into fire', detail: '1 damage, and Scorched' }]);
    expect(worth).toBeLessThan(opened().preview().worth ?? 0);
    game.drive();
    expect([game.linesWith('runs into fire').length, game.gone]).toEqual([1, whole]);
    expect(ruleset.card(game.state, game.unit('us')).marks.map(({ text }) => text)).toContain('Scorched');
    expect(game.unit('us').going).toBeUndefined();
  });

  test('each cell of a minefield is one mine, which is spent until Undo', () => {
    const game = opened().lay('mines', 2, 4, SCRATCH);
    const [before, mined] = [
      game.snapshot(),
      () => [2, 3, 4].map((cells) => hazardsAt(game.state, game.north(cells)).length),
    ];
    expect(game.preview().ground).toHaveLength(3);
    expect([game.drive().linesWith('sets off a mine').length, mined()]).toEqual([3, [0, 0, 0]]);
    expect(hazardsAt(game.state, { x: game.start.x + 2, y: game.north(3).y })).toHaveLength(1);
    expect(game.run({ type: 'undo' }).snapshot()).toEqual(before);
  });

  test('a move waits in a hazard for real dice, through a restart', () => {
    const whole = opened().drive().gone;
    const game = opened().lay('fire', 3, 3, ROLLED).typeDice().drive();
    expect([game.prompt.question.title, game.gone < 5]).toEqual(['Fire: damage to us', true]);
    game.reload();
    while (game.prompt) game.roll(1);
    expect(game.gone).toBe(whole);
  });

  test('the usual mine harms the usual vehicle, and the usual fire does not destroy it', () => {
    const hurtBy = (style) =>
      [1, 2, 3, 4].map((seed) => ruleset.howHurt(opened({ seed }).lay(style, 3, 3).drive().unit('us').sheet));
    expect(Math.max(...hurtBy('mines'))).toBeGreaterThan(0);
    expect(
      hurtBy('fire')
        .toSorted()
        .map((hurt) => hurt < 0.5 && hurt >= 0),
    ).toEqual([true, true, true, true]);
    expect(Math.max(...hurtBy('fire'))).toBeGreaterThan(0);
  });

  test('driving straight over oil calls no test, and turning on it calls one', () => {
    expect(opened().lay('oil', 2, 12).preview().ground).toBeUndefined();
    expect(tests(opened().lay('oil', 2, 12).drive())).toEqual([]);
    const game = opened().lay('oil', 2, 12);
    expect(game.preview(5).ground.map(({ title }) => title.slice(0, 12))).toEqual(['Turns on oil']);
    expect(tests(game.drive(5))).toHaveLength(1);
  });

  test('a shove enters hazards, and calls no test', () => {
    const game = opened().lay('mines', 2, 2, SCRATCH).lay('oil', 0, 5);
    game.run({ type: 'shove', unit: 'us', way: game.stance('us').facing, steps: 4 });
    expect([game.linesWith('sets off a mine').length, tests(game), game.gone]).toEqual([1, [], 4]);
  });

  test.each([false, true])(
    'a hidden hazard changes nothing that a player is sent until it acts (fog: %s)',
    (fogged) => {
      const tables = [opened(), opened()];
      if (fogged) for (const game of tables) fog(game, { kind: 'mode', mode: 'sight' });
      const [plain, mined] = tables;
      const audiences = tables.map(audienceOf);
      mined.lay('mines', 30, 32, { hidden: true }).lay('oil', 2, 4, { hidden: true });
      expect(mined.preview()).toEqual(plain.preview());
      for (const game of tables) game.drive();
      const [told, alsoTold] = audiences.map(({ view, events }) => [view().dump(), events()]);
      expect(JSON.stringify(alsoTold)).not.toMatch(/Mines|Oil/);
      expect(alsoTold[1]).toEqual(told[1]);
      expect(mined.log()).toEqual(plain.log());
    },
  );

  test('a hidden minefield is on no card, even the GM’s, and shows whole once it has gone off', () => {
    const game = opened().lay('mines', 3, 3, { ...SCRATCH, hidden: true });
    const audience = audienceOf(game);
    expect([game.preview().ground, audience.view().featuresOf('hazard')]).toEqual([undefined, []]);
    const { offer, choice } = game.plan();
    game.run({ type: 'act', unit: 'us', offer: offer.id, choice }, game.seats[1]);
    expect(audience.view().featuresOf('hazard')).toMatchObject([{ name: 'Mines', spent: [game.north(3)] }]);
    expect(game.attempt({ type: 'undo' }, PLAYER)).toMatch(/only the GM/);
  });

  test.skipIf(ruleset.zoned)('hidden mud takes its toll from the rest of the move', () => {
    const whole = opened().drive().gone;
    const game = opened().lay('mud', 2, 3, { hidden: true }).drive();
    expect([game.gone, game.state.get('feature', 'mud').hidden]).toEqual([whole - 2, undefined]);
  });
});

test.each([
  ['speed-bands', -10, 100],
  ['damage-track', -22, 20],
  ['zones', -10, 100],
])('%s: the odds on the card are the share of faces that pass, with the modifier', (id, modifier, sides) => {
  const chanceWith = (own) =>
    Number(new HazardTable(rules(id)).lay('ice', 2, 12, own).preview(5).ground[0].label.match(/\d+/)[0]);
  const own = { modifier };
  const game = new HazardTable(rules(id)).lay('ice', 2, 12, own).typeDice();
  let passes = 0;
  for (let face = 1; face <= sides; face++) {
    game.drive(5);
    if (game.prompt.question.title.includes('cornering')) game.roll(20);
    passes += Number(/Passed/.test(tests(game.roll(face))[0]));
    game.run({ type: 'undo' });
  }
  expect(chanceWith(own)).toBe((100 * passes) / sides);
  expect(chanceWith(own)).toBeLessThan(chanceWith({ modifier: 0 }));
});

test.each([
  ['speed-bands', 100, 8],
  ['damage-track', 1, 10],
])('%s: a failed test sends the rest of the move straight on, and no further', (id, face, cells) => {
  const game = new HazardTable(rules(id)).lay('oil', 2, 12).typeDice().drive(5);
  if (game.prompt.question.title.includes('cornering')) game.roll(20);
  // After 5 cells they had 2 and 3 diagonal steps left, of 1.5 cells each.
  expect(game.roll(face).unit('us').pose).toMatchObject({ ...game.north(cells), heading: 0 });
});

test('a speed that is halved in a pause halves what is left of the move', () => {
  const game = new HazardTable(rules('damage-track'), { speed: 8 }).lay('fire', 2, 2, ROLLED).typeDice().drive();
  game.run({ type: 'verb', units: ['us'], verb: { kind: 'set-speed', cells: 4 } });
  expect(game.roll(1).gone).toBe(2 + 3);
});

test('braking on oil calls a test, on a move and on the spot', () => {
  const track = new HazardTable(rules('damage-track'), { speed: 20 }).lay('oil', 0, 3);
  const offer = track.offer('us', 'drive');
  const choice = {
    kind: 'move',
    gait: offer.input.gaits.find(({ min, max }) => min <= 12 && max >= 12).id,
    from: track.stance('us'),
    steps: ahead(12),
  };
  expect(track.ruleset.previewMove(track.state, track.unit('us'), offer, choice, null).ground[0].title).toMatch(
    /^Brakes on oil/,
  );
  expect(tests(track.act('us', 'drive', choice))).toHaveLength(1);

  const road = new HazardTable(rules('road-chase')).lay('oil', 0, 0);
  const slower = road.ruleset.offers(road.state, road.unit('us')).find(({ effect }) => effect?.to < effect?.from);
  expect(slower.warning).toMatch(/^Brakes on oil: \d+% to pass/);
  expect(tests(road.act('us', slower.id))).toHaveLength(1);
});

test('a coast into a known hazard is warned of, and one into a hidden hazard is not', () => {
  const ending = (own) => new HazardTable(rules('speed-bands')).lay('fire', 4, 5, own).offer('us', 'end-turn');
  expect(ending({})).toMatchObject({ warning: 'us will coast into Fire.', path: { crashes: true } });
  expect(ending({ hidden: true })).toMatchObject({ warning: undefined, path: { crashes: false } });
  const next = new HazardTable(rules('road-chase')).lay('fire', 12, 13).preview().next;
  expect(next).toMatchObject({ crashes: true, text: 'Next: 10 hexes, into Fire' });
});

test('a skimmer passes over at Ground, and a flyer enters the cell where it lands', () => {
  expect(
    new HazardTable(rules('speed-bands'), { car: 'skimmer' }).lay('mines', 2, 4).drive().linesWith('a mine'),
  ).toEqual([]);
  const game = new HazardTable(rules('segments'), { car: 'heron' });
  expect(game.unit('us').pose.altitude).toBe(1);
  game.lay('mines', 0, 0, SCRATCH).act('us', 'land');
  expect(game.linesWith('sets off a mine')).toHaveLength(1);
});

test('of two equal paths, a plain drag takes the one that does not turn on oil', () => {
  const game = new HazardTable(rules('damage-track'), { speed: 12 });
  const turnsAt = () => {
    const unit = game.unit('us');
    const planner = new Planner(problemOf(game.state, unit, game.offer('us', 'drive').input));
    const { plan } = planner.propose(NO_CONSTRAINTS, { point: { x: game.start.x + 2, y: game.start.y - 12 } }, 0);
    const strides = stridesFrom(game.state.scene, unit, plan.steps).filter(({ step }) => step.kind !== 'forward');
    return strides.map(({ from }) => game.stance('us').r - from.r);
  };
  const plain = turnsAt();
  game.lay('oil', plain[0], plain[0]);
  expect(turnsAt()).toHaveLength(plain.length);
  expect(turnsAt()).not.toContain(plain[0]);
});

test.each([
  ['segments', 'heron'],
  ['segments', 'ferry'],
  ['damage-track', 'gunship'],
])('%s: a %s passes over mines', (id, car) => {
  const game = new HazardTable(rules(id), { car, speed: 0 }).lay('mines', 2, 4);
  game.run({ type: 'shove', unit: 'us', way: game.stance('us').facing, steps: 6 });
  expect([game.gone, game.linesWith('a mine')]).toEqual([6, []]);
});

test('the planner foresees a coast into known fire, as it does a crash', () => {
  const crashAfter = (own) => {
    const game = new HazardTable(rules('speed-bands')).lay('fire', 12, 13, own);
    const view = planningView({ seat: GM, ruleset: game.ruleset, state: game.state }, game.unit('us'));
    const planner = new Planner(problemOf(view, game.unit('us'), game.offer('us', 'steer').input));
    return planner.propose(NO_CONSTRAINTS, { point: game.north(8) }, game.stance('us').facing).plan.forced.crash;
  };
  expect([crashAfter({}), crashAfter({ hidden: true })]).toEqual(['fire', null]);
});
