import { describe, expect, test } from 'vitest';
import { advise } from '../../src/autopilot/advise';
import { Game } from '../../src/autopilot/game';
import { situationOf } from '../../src/autopilot/situation';
import { automaticOptions } from '../../src/engine/store/prompt';
import { distance } from '../../src/geometry/point';
import { encloses } from '../../src/geometry/ring';
import { faultInOrder } from '../../src/ui/autopilot/order-choices';
import { newHazard } from '../../src/world/hazard';
import { ARENAS, arena, play, rams, victimsOf } from '../support/autopilot';

const box = (x, y, across, down) => [
  { x, y },
  { x: x + across, y },
  { x: x + across, y: y + down },
  { x, y: y + down },
];
const draw = (game, id, outline) =>
  game.run({ type: 'area', change: { kind: 'put', area: { id, name: id, outline, hidden: false } } });
const write = (game, feat, more = {}) => {
  const goal = { id: 'goal', side: 'party', result: 'wins', who: { kind: 'unit', id: 'a' }, all: false, secret: false };
  return game.run({ type: 'script', change: { kind: 'goal', goal: { ...goal, feat, ...more } } });
};
const order = (game, id, given) => game.run({ type: 'order', units: [id], order: given });
const QUIET = { kind: 'attack', holdsFire: true };

/** Plays on with everyone on autopilot, and gives the places that 'a' drove through. */
function playOut(table, rounds) {
  const game = new Game(table.ruleset, table.state.dump());
  const { state } = game.table;
  const path = [];
  while (!game.isOver && state.fight.round <= rounds)
    for (const event of game.step().events) if (event.kind === 'move' && event.unit === 'a') path.push(...event.poses);
  return { state, path, winner: game.ending?.winner };
}

describe.each(ARENAS.filter(({ onRoad }) => !onRoad))('under $title', ({ open, vehicle, mark, moving }) => {
  /** 'a' starts at (30, 50), and its enemy waits in a far corner. */
  const scene = (scenery = [], ...more) => {
    const units = [
      { id: 'a', template: vehicle, east: -20 },
      { id: 'b', template: mark, east: -44, south: 44 },
      ...more,
    ];
    return order(order(open(units, scenery), 'b', { kind: 'hold', holdsFire: true }), 'a', QUIET);
  };

  test('Go to stops in its area', () => {
    const yard = box(60, 30, 14, 14);
    const game = order(draw(scene(), 'yard', yard), 'a', { kind: 'go', areas: ['yard'], holdsFire: true });
    const { state } = playOut(game, 12);
    const unit = state.get('unit', 'a');
    expect([encloses(yard, unit.pose), game.ruleset.card(state, unit).underWay]).toEqual([true, false]);
  });

  test('a racer finishes its laps', () => {
    const game = draw(draw(scene(), 'out', box(58, 36, 2, 10)), 'back', box(36, 52, 2, 10));
    expect(playOut(write(game, { kind: 'races', gates: ['out', 'back'], laps: 2 }), 30).winner).toBe('party');
  });

  test('it leaves by the edge that the goal names, and not by the nearest', () => {
    expect(playOut(write(scene(), { kind: 'leaves', edge: 'north' }), 14).winner).toBe('party');
  });

  test('it goes round mines that it knows of', () => {
    const mines = box(48, 42, 4, 16);
    const game = draw(scene([{ id: 'mines', ...newHazard('mines', mines) }]), 'gate', box(68, 46, 6, 8));
    const { path, winner } = playOut(write(game, { kind: 'reaches', area: 'gate' }), 14);
    expect([winner, path.filter((pose) => encloses(mines, pose))]).toEqual(['party', []]);
  });

  test('it crosses spikes when there is no way round', () => {
    const game = draw(
      scene([{ id: 'belt', ...newHazard('spikes', box(48, 0, 1, 100), { slows: false }) }]),
      'gate',
      box(62, 46, 6, 8),
    );
    expect(playOut(write(game, { kind: 'reaches', area: 'gate' }), 14).winner).toBe('party');
  });

  test('holding fire, it attacks nobody', () => {
    const game = open([
      { id: 'a', template: vehicle, sheet: moving },
      { id: 'b', template: mark, east: 14 },
    ]);
    const steps = play(game, { kind: 'pursue', holdsFire: true }, 3);
    expect([victimsOf(steps), rams(steps)]).toEqual([[], false]);
  });
});

describe('what a unit sets out to do', () => {
  const field = (scenery = []) =>
    arena('speed bands')(
      [
        { id: 'a', template: 'pickup', east: -30 },
        { id: 'friend', template: 'pickup', east: -20, south: 10, side: 'party' },
        { id: 'b', template: 'pickup', east: 40, south: 10 },
      ],
      scenery,
    );
  const intent = (game, id, given = { kind: 'attack' }) => situationOf(game.state, game.ruleset, id, given);
  const withGate = (more, game = field()) =>
    write(draw(game, 'gate', box(80, 10, 8, 8)), { kind: 'reaches', area: 'gate' }, more);

  test('an order comes before the goal', () => {
    expect(intent(withGate(), 'a').tactic.kind).toBe('go');
    expect(intent(withGate(), 'a', { kind: 'hold' }).tactic.kind).toBe('hold');
    expect(intent(withGate(), 'a', { kind: 'attack', target: 'b' }).tactic.kind).toBe('attack');
  });

  test('a friend escorts the runner', () => {
    expect(intent(withGate(), 'friend')).toMatchObject({ tactic: { kind: 'escort' }, ward: { id: 'a' } });
  });

  test('an enemy goes for the runner, unless the goal is secret', () => {
    expect(intent(withGate(), 'b').enemies[0].id).toBe('a');
    expect(intent(withGate({ secret: true }), 'b').enemies[0].id).toBe('friend');
  });

  test('an enemy contests an area that is to be held', () => {
    const hill = box(40, 40, 10, 10);
    const game = write(draw(field(), 'hill', hill), { kind: 'holds', area: 'hill', rounds: 3 });
    expect(intent(game, 'b').objective).toMatchObject({ outline: hill, stay: true });
  });

  test('one that must survive keeps away', () => {
    expect(intent(write(field(), { kind: 'survives', round: 6 }), 'a').tactic.kind).toBe('evade');
  });

  test('mines that are hidden from its side change nothing', () => {
    const mines = { id: 'mines', ...newHazard('mines', box(22, 40, 30, 20), { hidden: true }) };
    const stepOn = (scenery) => {
      const game = withGate({}, field(scenery));
      return advise(game.state, game.ruleset, 'a', QUIET).choice;
    };
    expect(stepOn([mines])).toEqual(stepOn([]));
    expect(stepOn([{ ...mines, hidden: false }])).not.toEqual(stepOn([]));
  });

  test('a patrol calls at its areas in turn, and attacks once an enemy is near', () => {
    const areas = { north: box(20, 20, 8, 8), east: box(50, 24, 8, 8) };
    const game = draw(draw(field(), 'north', areas.north), 'east', areas.east);
    const patrol = { kind: 'patrol', areas: ['north', 'east'] };
    for (const id of ['friend', 'b']) order(game, id, { kind: 'hold', holdsFire: true });
    const { path } = playOut(order(game, 'a', { ...patrol, holdsFire: true }), 12);
    const calls = path.flatMap((pose) => patrol.areas.filter((id) => encloses(areas[id], pose)));
    expect(calls.filter((id, i) => id !== calls[i - 1]).slice(0, 3)).toEqual(['north', 'east', 'north']);
    expect(intent(game, 'a', patrol).tactic.kind).toBe('go');
    game.run({ type: 'place', unit: 'b', at: { x: 28.5, y: 50.5, heading: 0 } });
    expect(intent(game, 'a', patrol).tactic).toEqual({ kind: 'attack', target: 'b' });
  });

  test('an escort ends up beside its ward', () => {
    const game = order(order(field(), 'b', { kind: 'hold', holdsFire: true }), 'friend', {
      kind: 'hold',
      holdsFire: true,
    });
    const { state } = playOut(order(game, 'a', { kind: 'escort', target: 'friend', holdsFire: true }), 6);
    expect(distance(state.get('unit', 'a').pose, state.get('unit', 'friend').pose)).toBeLessThan(8);
  });

  test('an order whose area is gone says so, and holds', () => {
    const [game, go] = [field(), { kind: 'go', areas: ['gate'] }];
    expect([faultInOrder(game.state, go), intent(game, 'a', go).tactic.kind]).toEqual([
      'Its area is gone, so it holds.',
      'hold',
    ]);
  });

  test('holding fire for several keeps each one’s area, and an enemy does not become a ward', () => {
    const game = order(order(withGate(), 'a', { kind: 'go', areas: ['gate'] }), 'friend', {
      kind: 'go',
      areas: ['yard'],
    });
    game.run({ type: 'order', units: ['a', 'friend'], order: { kind: 'go', holdsFire: true } });
    expect(['a', 'friend'].map((id) => game.unit(id).order.areas)).toEqual([['gate'], ['yard']]);
    order(game, 'a', { kind: 'attack', target: 'b' });
    game.run({ type: 'order', units: ['a', 'friend'], order: { kind: 'escort' } });
    expect(game.unit('a').order).toEqual({ kind: 'escort' });
  });

  test('it drops oil before an enemy that is close behind, but not before a friend', () => {
    const firstStep = (side) => {
      const game = arena('speed bands')([
        { id: 'a', template: 'pickup', sheet: { oil: 2 } },
        { id: 'next', template: 'pickup', east: -4, side },
        { id: 'b', template: 'pickup', east: -8 },
      ]);
      return advise(game.state, game.ruleset, 'a', { kind: 'flee' }).offer.label;
    };
    expect(firstStep('foe')).toBe('Drop oil');
    expect(firstStep('party')).not.toBe('Drop oil');
  });

  test('a reaction that attacks is not taken while holding fire', () => {
    const options = [{ id: 'riposte', attacks: true }, { id: 'dodge' }];
    expect(automaticOptions({ order: QUIET }, options)).toEqual([{ id: 'dodge' }]);
  });
});
