import { describe, expect, test } from 'vitest';
import { advise } from '../../src/autopilot/advise';
import { Pilot } from '../../src/autopilot/pilot';
import { bearing, turnBetween } from '../../src/geometry/angle';
import { distance } from '../../src/geometry/point';
import { facingStruck } from '../../src/rules/speed-bands/attack/aim';
import { fog } from '../support/audience';
import { at, fight, mount, wall } from '../support/speed-bands';

const UNARMED = { hardpoints: [] };

/** Plays so many turns of the unit 'a', while everyone else stands by. */
function drive(game, order, turns = 1) {
  const pilot = new Pilot(game.ruleset);
  for (const unit of game.state.all('unit')) game.run({ type: 'reactions', unit: unit.id, reactions: 'never' });
  const last = game.state.fight.round + turns;
  while (game.state.fight.round < last && game.unit('a').present) {
    const { active } = game.state.fight;
    const next = (active === 'a' || game.prompt) && pilot.next(game.state, game.unit('a'), order);
    if (next) game.run(next.command, next.seat);
    else game.act(active, 'end-turn');
  }
  return game;
}

const impacts = (game) => game.applied.flatMap(({ events }) => events).filter(({ kind }) => kind === 'impact');
const gap = (game, other = 'b') => distance(game.unit('a').pose, game.unit(other).pose);

describe('it drives well', () => {
  test('down a dead end, it brakes before the wall', () => {
    const walls = [
      [
        [98.5, 140],
        [98.5, 60],
      ],
      [
        [102.5, 140],
        [102.5, 60],
      ],
      [
        [98, 60],
        [103, 60],
      ],
    ].map(([from, to], i) => ({ ...wall(from, to, { integrity: 999 }), id: `wall ${i}` }));
    const units = [
      { id: 'a', sheet: { ...at('fast', 20, 20), ...UNARMED } },
      { id: 'b', r: 57, sheet: UNARMED },
    ];
    expect(impacts(drive(fight({ size: 200, features: walls, units }), { kind: 'pursue' }, 4))).toEqual([]);
  });

  test('it goes round a wall that stands between it and its quarry', () => {
    const features = [wall([75, 90], [125, 90], { integrity: 999 }, 1)];
    const units = [
      { id: 'a', sheet: UNARMED },
      { id: 'b', r: 80, sheet: UNARMED },
    ];
    const game = drive(fight({ size: 200, features, units }), { kind: 'pursue' }, 9);
    expect(game.unit('a').pose.y).toBeLessThan(90);
    expect(game.state.get('feature', 'wall').material.damage).toBe(0);
    expect(game.log().join()).not.toContain('Wall');
  });

  test('it turns a fixed gun on an enemy that is abeam, and fires', () => {
    const hardpoints = [mount('fixed', { dice: 3, range: 100 })];
    const units = [
      { id: 'a', sheet: { ...at('slow', 5, 5), hardpoints } },
      { id: 'b', template: 'car', q: 112 },
    ];
    const game = drive(fight({ size: 200, units }), { kind: 'attack' });
    const { pose } = game.unit('a');
    expect(Math.abs(turnBetween(pose.heading, bearing(pose, game.unit('b').pose)))).toBeLessThan(45);
    expect(game.log().join()).toMatch(/a fires its Gun at b/);
  });

  test('with a turret, it turns its thick front to a gun that is behind it', () => {
    const units = [
      { id: 'a', sheet: at('slow', 5, 5) },
      { id: 'b', template: 'pickup', r: 112, facing: 4 },
    ];
    const game = drive(fight({ size: 200, units }), { kind: 'attack' });
    expect(facingStruck(game.state, game.unit('b'), game.unit('a'))).toBe('front');
  });
});

describe('orders', () => {
  const meeting = (more = []) =>
    fight({ size: 200, units: [{ id: 'a', sheet: at('slow', 5, 5) }, { id: 'b', template: 'rig', r: 88 }, ...more] });

  test('pursue closes in', () => {
    expect(gap(drive(meeting(), { kind: 'pursue' }))).toBeLessThan(4);
  });

  test('flee gets away, and off the map', () => {
    expect(drive(meeting(), { kind: 'flee' }, 12).unit('a').present).toBe(false);
  });

  test('someone unarmed who is told to attack gets away', () => {
    const unarmed = { id: 'a', template: 'rifleman', sheet: { crew: { 0: { weapons: [] } } } };
    const game = fight({ size: 200, units: [unarmed, { id: 'b', template: 'rig', r: 95 }] });
    expect(gap(drive(game, { kind: 'attack' }))).toBeGreaterThan(10);
  });

  test('ram runs the enemy down', () => {
    expect(drive(meeting(), { kind: 'ram' }).log().join()).toMatch(/a begins a Run Down/);
  });

  test('hold stops, and still fires', () => {
    const game = drive(meeting(), { kind: 'hold' });
    expect(game.unit('a').sheet.motion.band).toBe('stationary');
    expect(game.log().join()).toMatch(/a fires/);
  });

  test('a named target comes before a nearer enemy', () => {
    const game = drive(meeting([{ id: 'c', template: 'rig', q: 125 }]), { kind: 'attack', target: 'c' });
    expect(game.log().find((line) => /a fires/.test(line))).toMatch(/at c/);
  });
});

describe('it knows only what its side does', () => {
  const adviceFor = (game) => advise(game.state, game.ruleset, 'a', { kind: 'attack' }).choice;
  const scene = (side, ...more) => {
    const other = side === 'party' ? 'foe' : 'party';
    const units = [{ id: 'a', side, sheet: at('slow', 5, 5) }, { id: 'b', template: 'rig', r: 60 }, ...more];
    return fight({ size: 200, units: units.map((unit) => ({ side: other, ...unit })) });
  };

  describe.each(['party', 'foe'])('for the side %s', (side) => {
    test('a hidden enemy changes nothing, though one in plain sight would', () => {
      const ambushed = scene(side, { id: 'c', template: 'rig', q: 108 });
      expect(adviceFor(ambushed)).not.toEqual(adviceFor(scene(side)));
      expect(adviceFor(ambushed.edit('c', 'hidden', true, 'profile'))).toEqual(adviceFor(scene(side)));
    });

    test('under fog by sight, it does not matter where an enemy out of sight is', () => {
      const [north, east] = [{ r: 75 }, { q: 125 }].map((where) =>
        fog(fog(scene(side, { id: 'c', ...where }), { kind: 'range', range: 8 }), { kind: 'mode', mode: 'sight' }),
      );
      expect(adviceFor(north)).toEqual(adviceFor(east));
    });
  });
});
