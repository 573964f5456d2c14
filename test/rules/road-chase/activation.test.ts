import { describe, expect, test } from 'vitest';
import { openingOf } from '../../../src/engine/commands/setup/open';
import { roadChase } from '../../../src/rules/road-chase';
import { dressUp, OWN_LOOKS } from '../../support/boarding';
import { chase, letters, shows } from '../../support/chase';
import { ahead, TestTable, turn } from '../../support/table';

const JUMP = { kind: 'forward', over: 'jump' };

/** A rider whose mandatory move is behind it, at the origin. */
function ready(speed, { sheet = {}, others = [], r = 0, ...options } = {}) {
  const rider = {
    id: 'rider',
    q: -5 * speed,
    r,
    speed,
    sheet: { vehicle: { speed, topSpeed: 5, handling: 0, ...sheet.vehicle }, rider: { split: 0, ...sheet.rider } },
  };
  const game = chase({ ...options, units: [rider, ...others] });
  return (speed > 0 ? game.act('rider', 'mandatory') : game).typeDice();
}

const refusal = (game, gait, steps) => game.attempt(game.moveCommand('rider', 'advance', gait, steps));
const vehicle = (game, id = 'rider') => game.unit(id).sheet.vehicle;

describe('Speed 3', () => {
  test('drives 15 hexes straight before anything else', () => {
    const game = chase({ units: [{ id: 'rider', speed: 3 }] });
    expect(['advance', 'brace', 'end-turn'].map((id) => game.offer('rider', id).refusal)).toEqual(
      Array(3).fill('Drive first'),
    );
    expect(game.offer('rider', 'mandatory').path).toEqual({ steps: ahead(15), crashes: false });
    expect(game.act('rider', 'mandatory').stance('rider')).toEqual({ q: 15, r: 0, facing: 1 });
  });

  test('then Advances up to 15, with turns at 0, 5, 10 and the end', () => {
    const game = ready(3, { r: 2 });
    expect(refusal(game, 'safe', ahead(16))).toMatch(/needs 0 to 15/);
    expect(refusal(game, 'safe', [...ahead(3), turn(-1), ...ahead(1)])).toMatch(/^Step 5 /);
    expect(refusal(game, 'safe', [turn(-1), turn(-1)])).toMatch(/^Step 2 /);
    expect(
      refusal(game, 'safe', [turn(-1), ...ahead(5), turn(1), ...ahead(5), turn(1), ...ahead(3), turn(-1)]),
    ).toBeUndefined();
    expect(game.stance('rider')).toEqual({ q: 10, r: 0, facing: 1 });
  });

  test('may Advance again as its second manoeuvre, unless a house rule forbids it', () => {
    const once = () => ready(3).move('rider', 'advance', 'safe', ahead(15));
    const twice = once().move('rider', 'advance', 'safe', ahead(15));
    expect([twice.stance('rider').q, twice.offer('rider', 'advance').refusal]).toEqual([30, 'No manoeuvre left']);
    const strict = once().run({ type: 'edit', subject: { kind: 'house' }, path: ['advances'], value: 1 });
    expect(strict.offer('rider', 'advance').refusal).toBe('Once an Activation');
  });
});

test('an Advance is at the new Speed', () => {
  expect(ready(2).act('rider', 'accelerate').offer('rider', 'advance').input.gaits[0].max).toBe(15);
});

test('Evade at Speed 2, Accelerate twice and a Power weapon while mounted are each refused, with the reason', () => {
  const weapons = [
    { name: 'Tube', class: 'power', damage: 9, critical: 2, range: 'long' },
    { name: 'Gun', class: 'light', damage: 5, critical: 4, range: 'long' },
  ];
  const game = ready(2, { sheet: { rider: { weapons } }, others: [{ id: 'foe', q: 4, r: 2 }] });
  const act = (offer, choice = { kind: 'none' }) => game.attempt({ type: 'act', unit: 'rider', offer, choice });
  expect(act('evade')).toBe('Needs Speed 3');
  expect(act('attack', { kind: 'target', target: 'personal-0 vehicle foe' })).toBe('Not while mounted');
  expect([act('accelerate'), act('accelerate'), act('decelerate')]).toEqual([
    undefined,
    'Once an Activation',
    'Once an Activation',
  ]);
});

test('a second manoeuvre costs the action or 2 strain, and there is no third', () => {
  const game = ready(3, { others: [{ id: 'foe', q: 4, r: 2 }] })
    .act('rider', 'brace')
    .act('rider', 'evade');
  expect([game.unit('rider').sheet.rider.strain, game.offer('rider', 'advance').refusal]).toEqual([
    0,
    'No manoeuvre left',
  ]);
  shows(game.act('rider', 'attack', { kind: 'target', target: 'personal-0 vehicle foe' }));
  expect(game.unit('rider').sheet.rider.strain).toBe(2);
});

describe('Dangerous Driving', () => {
  const sharp = [turn(2), ...ahead(2)];

  test.each([
    [2, 1, 'dccb/DD'],
    [3, 0, 'dcc/DC'],
    [4, -2, 'dcc/DCSS'],
    [5, 0, 'dcc/CC'],
  ])('at Speed %i with handling %i is %s', (speed, handling, pool) => {
    const game = ready(speed, { sheet: { vehicle: { handling } } }).move('rider', 'advance', 'sharp', sharp);
    expect(letters(game.prompt.question.pool)).toBe(pool);
  });

  test('is needed for 120°, spends the action, and allows only one feat', () => {
    const game = ready(2, { others: [{ id: 'foe', q: 4, r: -2 }] });
    expect(refusal(game, 'safe', sharp)).toMatch(/^Step 1 /);
    expect(refusal(game, 'sharp', [...sharp, turn(2)])).toMatch(/^Step 4 /);
    shows(game.move('rider', 'advance', 'sharp', sharp), 'S');
    expect([game.stance('rider'), game.offer('rider', 'attack').refusal]).toEqual([
      { q: -2, r: 2, facing: 3 },
      'Action spent',
    ]);
  });

  test('is previewed as costing the action and the manoeuvre', () => {
    const cost = (game) =>
      roadChase.previewMove(game.state, game.unit('rider'), game.offer('rider', 'advance'), { steps: sharp }).change;
    expect([cost(ready(2)), cost(ready(2).act('rider', 'brace'))]).toEqual([
      'Action and manoeuvre',
      'Action and manoeuvre, for 2 strain',
    ]);
  });

  test('a bad landing that disables the vehicle stops it where it lands', () => {
    const game = ready(2, { r: 3, sheet: { vehicle: { strain: 10, strainThreshold: 10 } } });
    game.move('rider', 'advance', 'jump', [turn(1), JUMP, ...ahead(3)]);
    expect(shows(game).roll(1).stance('rider')).toEqual({ q: 0, r: 4, facing: 2 });
  });

  test('failed, a sharp turn is only 60°, and the driver plans the rest again', () => {
    const game = shows(ready(2).move('rider', 'advance', 'sharp', [...ahead(5), ...sharp]));
    expect(game.stance('rider')).toEqual({ q: 5, r: 0, facing: 2 });
    expect(game.offer('rider', 'advance').input).toMatchObject({ pending: true, gaits: [{ id: 'safe', max: 5 }] });
    expect(refusal(game, 'safe', [turn(-1), ...ahead(1)])).toMatch(/^Step 1 /);
    expect(refusal(game, 'safe', [...ahead(2), turn(-1)])).toBeUndefined();
  });

  test('ending the turn warns of the hexes that a paused Advance has left', () => {
    expect(ready(2).offer('rider', 'end-turn').warning).toBeUndefined();
    const game = shows(ready(2).move('rider', 'advance', 'sharp', [...ahead(5), ...sharp]));
    expect(game.offer('rider', 'end-turn').warning).toBe('This gives up the 5 hexes left of the move.');
  });

  test('leaving the road is a jump at difficulty 2; failed, it is a critical, and the vehicle goes on', () => {
    const game = ready(3, { r: 3, sheet: { vehicle: { silhouette: 4 } } });
    expect(refusal(game, 'safe', [turn(1), ...ahead(2)])).toMatch(/does not suit the ground/);
    game.move('rider', 'advance', 'jump', [turn(1), JUMP, ...ahead(1)]);
    expect(letters(game.prompt.question.pool)).toBe('dcc/DC');
    shows(game).roll(20);
    expect([game.lastSum().total.value, game.stance('rider').r, vehicle(game).speed]).toEqual([40, 5, 3]);
  });
});

describe('a solid collision', () => {
  const crash = (speed) =>
    chase({
      units: [
        { id: 'rider', sheet: { vehicle: { speed, topSpeed: 5, handling: 0 }, rider: { split: 1 } } },
        { id: 'foe', q: 4 },
      ],
    })
      .typeDice()
      .act('rider', 'mandatory');

  test.each([
    [1, 0, 1],
    [2, 0, 1],
    [3, 20, 2],
    [4, 20, 3],
    [5, 40, 4],
  ])('at Speed %i is a critical at +%i for each, and leaves Speed %i', (speed, bonus, after) => {
    const game = crash(speed).choose('take');
    expect([game.roll(37).lastSum().total.value, game.roll(40).lastSum().total.value]).toEqual([
      37 + bonus,
      40 + bonus,
    ]);
    expect([vehicle(game).speed, vehicle(game).criticals, vehicle(game, 'foe').criticals]).toEqual([after, 1, 1]);
  });

  const spent = (game) => [game.unit('rider').sheet.turn.acted, game.unit('rider').sheet.turn.manoeuvres];
  const criticals = (game) => [vehicle(game).criticals, vehicle(game, 'foe').criticals];

  test('can be met with Dangerous Driving at the Speed of the impact, for the action and a manoeuvre', () => {
    const game = crash(3).choose('try');
    expect(letters(game.prompt.question.pool)).toBe('cc/DC');
    expect([criticals(shows(game, 'S').roll(20)), spent(game), vehicle(game).speed]).toEqual([[0, 1], [true, 1], 2]);
    expect(criticals(shows(crash(3).choose('try')).roll(20).roll(20))).toEqual([1, 1]);
  });

  const ram = (game) => game.move('rider', 'ram', 'safe', ahead(4));
  const behindAFoe = () => ready(2, { others: [{ id: 'foe', q: 4 }] });

  test('in an Advance, Dangerous Driving takes no second manoeuvre', () => {
    expect(spent(shows(ram(behindAFoe()).choose('try'), 'S'))).toEqual([true, 1]);
  });

  test('is not asked about once the action is spent, or where the GM allows no check', () => {
    const acted = shows(behindAFoe().act('rider', 'attack', { kind: 'target', target: 'personal-0 vehicle foe' }));
    const barred = behindAFoe().run({
      type: 'edit',
      subject: { kind: 'house' },
      path: ['collisionCheck'],
      value: false,
    });
    expect([acted, barred].map((game) => ram(game).prompt.question.dice)).toEqual([[100], [100]]);
  });

  test('ends the move, and the driver takes any facing', () => {
    const game = crash(2).choose('take').roll(40).roll(40);
    expect(game.prompt.question.options).toHaveLength(6);
    expect(game.choose('3').stance('rider')).toEqual({ q: 3, r: 0, facing: 4 });
  });
});

test('allies are passed through, and a move that would end on one stops a hex short', () => {
  const game = chase({
    units: [
      { id: 'rider', speed: 2 },
      { id: 'near', q: 4, side: 'party' },
      { id: 'far', q: 10, side: 'party' },
    ],
  });
  expect([game.act('rider', 'mandatory').stance('rider').q, game.prompt]).toEqual([9, undefined]);
});

test('a neutral is not passed through', () => {
  const units = [
    { id: 'rider', speed: 2 },
    { id: 'trader', q: 4, side: 'neutral' },
  ];
  expect(chase({ units }).offer('rider', 'mandatory').path).toEqual({ steps: ahead(3), crashes: true });
});

test('outside a fight, a fire is put out with no check, and Repair costs nothing', () => {
  const game = ready(0, { sheet: { vehicle: { strain: 3 } } }).edit('rider', 'vehicle.faults.fire', true);
  expect(game.offer('rider', 'douse')).toBeUndefined();
  game.run({ type: 'fight', on: false }).act('rider', 'douse');
  expect([vehicle(game).faults.fire, game.prompt, game.offer('rider', 'repair').note]).toEqual([
    false,
    undefined,
    'Free',
  ]);
  for (const _ of [1, 2]) shows(game.act('rider', 'repair'), 'S');
  expect(vehicle(game).strain).toBe(1);
});

test('Repair removes strain equal to its net successes, which can bring a vehicle back', () => {
  const game = ready(0, { sheet: { vehicle: { strain: 11, strainThreshold: 10 } } });
  expect(game.offer('rider', 'accelerate').refusal).toBe('Disabled');
  shows(game.act('rider', 'repair'), 'SS', 'S', 'F');
  expect([vehicle(game).strain, game.offer('rider', 'accelerate').refusal]).toEqual([9, undefined]);
});

test('a rider stops, dismounts, may then use a Power weapon, and mounts again', () => {
  const game = chase({
    units: [
      { id: 'rider', template: 'marksman', speed: 1 },
      { id: 'foe', q: 12, r: 2 },
    ],
  }).act('rider', 'mandatory');
  expect(game.offer('rider', 'dismount').refusal).toBe('Stop first');
  game.act('rider', 'decelerate').act('rider', 'dismount');
  expect(game.state.all('unit').map(({ name, art }) => `${name} ${art}`)).toEqual([
    'foe hoverbike',
    'rider figure',
    'Dune runner hoverbike',
  ]);
  const { targets } = game.offer('rider', 'attack').input;
  expect(letters(targets.find(({ id }) => id === 'personal-2 vehicle foe').pool)).toBe('ccc/DD');
  game.act('rider', 'end-turn').act('foe', 'end-turn').act('rider', 'mount');
  expect([game.state.all('unit').length, game.stance('rider'), vehicle(game).model]).toEqual([
    2,
    { q: 5, r: 0, facing: 1 },
    'Dune runner',
  ]);
});

test('on a fixed hex map, initiative is ordinary in every round', () => {
  const starter = roadChase.starters.find(({ setup }) => setup);
  const game = new TestTable(roadChase, {
    build: () => openingOf(starter, { ...starter.setup.initial, ground: 'yard' }),
  });
  const { order } = game.state.fight;
  const acted = Array.from({ length: 14 }, () => {
    const { active } = game.state.fight;
    game.act(active, 'end-turn');
    return active;
  });
  expect([acted, game.state.all('tile')]).toEqual([[...order, ...order], []]);
});

test('outside a fight, a rider gets off and on as often as they like', () => {
  const game = ready(0).run({ type: 'fight', on: false });
  for (const offer of ['dismount', 'mount', 'dismount', 'mount']) game.act('rider', offer);
  expect([game.state.all('unit').length, game.unit('rider').sheet.rider.strain]).toEqual([1, 0]);
});

test('a rider keeps their own picture, colour and notes through a ride', () => {
  const game = chase({
    units: [
      { id: 'rider', speed: 0 },
      { id: 'foe', q: 12, r: 2 },
    ],
  });
  const nextTurn = () => {
    do game.act(game.state.fight.active, 'end-turn');
    while (game.state.fight.active !== 'rider');
    return game;
  };
  dressUp(game.act('rider', 'dismount'), 'rider');
  expect(nextTurn().act('rider', 'mount').unit('rider').art).toBe('hoverbike');
  expect(nextTurn().act('rider', 'dismount').unit('rider')).toMatchObject(OWN_LOOKS);
});

test('a vehicle keeps its own name, colour and notes through a ride, and a renamed rider their picture', () => {
  const game = ready(0).run({ type: 'fight', on: false }).act('rider', 'dismount');
  const own = { name: 'Old Bess', colour: 'gold', notes: 'Pulls to the left' };
  for (const [field, value] of Object.entries(own)) game.edit('rider parked 1', field, value, 'profile');
  dressUp(game, 'rider').act('rider', 'mount').edit('rider', 'name', 'Wren', 'profile');
  expect(game.unit('rider').notes).toBe('Carries the key\nPulls to the left');
  game.act('rider', 'dismount');
  expect([game.unit('rider'), game.unit('rider parked 1')]).toMatchObject([OWN_LOOKS, own]);
});

test('between two vehicles, a rider mounts their own, unless only the other goes', () => {
  const mounted = (trauma) => {
    const game = ready(0, { sheet: { vehicle: { model: 'Own', trauma } } }).run({ type: 'fight', on: false });
    game.run({ type: 'add', template: 'spare', side: 'party', at: { x: 1, y: 0, heading: 90 } });
    game.act('rider', 'dismount').run({ type: 'place', unit: 'rider', at: { x: 0.5, y: 0.87, heading: 90 } });
    return vehicle(game.act('rider', 'mount')).model;
  };
  expect([0, 99].map(mounted)).toEqual(['Own', 'Dune runner']);
});
