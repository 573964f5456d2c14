import { describe, expect, test } from 'vitest';
import { dryRuns } from '../../../src/engine/contract/dry-run';
import { viewOf } from '../../../src/engine/visibility/projection';
import { toward } from '../../../src/geometry/angle';
import { distance } from '../../../src/geometry/point';
import { rectangle } from '../../../src/geometry/polygon';
import { speedBands } from '../../../src/rules/speed-bands';
import { gridOf } from '../../../src/world/scene';
import { audienceOf } from '../../support/audience';
import { randomCommand, randomSource } from '../../support/random-play';
import { ALL_RULESETS } from '../../support/rulesets';
import { deal, THEM, withTrap } from '../../support/script';
import { PLAYER, TestTable } from '../../support/table';

const damage = (amount, ignoresArmour = true) => ({
  kind: 'damage',
  amount,
  facing: 'front',
  ignoresArmour,
  cause: 'a mine',
});

function opened(ruleset) {
  const game = new TestTable(ruleset, ruleset.starters[0]);
  const random = randomSource(1);
  const settle = () => {
    while (game.prompt) game.run(randomCommand(random, game));
  };
  settle();
  const vehicleOf = (wanted) =>
    game.state.all('unit').find(({ side, hidden, sheet }) => side === wanted && !hidden && sheet.kind !== 'figure').id;
  const verb = (units, verb, more) => game.run({ type: 'verb', units, verb, ...more });
  /** A real die is asked for, about the party's vehicle. */
  const ask = () => {
    verb([vehicleOf('party')], { kind: 'set-speed', cells: 2 });
    game.typeDice();
    verb([vehicleOf('party')], { kind: 'test-control', cause: 'the ice' });
    return game.prompt;
  };
  return { game, settle, verb, ask, own: vehicleOf('party'), foe: vehicleOf('foe') };
}

describe.each(ALL_RULESETS)('$title', (ruleset) => {
  test('a verb during a question leaves the question as it was, and its answer is still taken', () => {
    const { game, settle, verb, ask, foe } = opened(ruleset);
    const prompt = ask();
    verb([foe], damage(12));
    verb([foe], damage(1), { dice: '1d4+11' });
    game.run({ type: 'shove', unit: foe, way: 0, steps: 1 });
    expect(game.reload().prompt).toEqual(prompt);

    game.run({ type: 'answer', prompt: prompt.id, answer: { rollForMe: true } });
    settle();
    expect(game.log().join()).toMatch(/the ice.*rolls 1d4\+11 for damage/);
    expect(ruleset.howHurt(game.unit(foe).sheet)).toBeGreaterThan(0);
  });

  test('a question about a hidden unit, which waits its turn, tells the players nothing', () => {
    const { game, verb, ask, foe } = opened(ruleset);
    game.edit(foe, 'hidden', true, 'profile');
    ask();
    const audience = audienceOf(game);
    audience.news();
    verb([foe], damage(1), { dice: '3d6' });
    game.run({ type: 'shove', unit: foe, way: 0, steps: 2 });
    expect(audience.news()).toEqual([[], []]);
  });

  test('players are not told the dice or the arithmetic of damage to a foe whose numbers are hidden', () => {
    const { game, settle, verb, foe } = opened(ruleset);
    const audience = audienceOf(game);
    audience.news();
    verb([foe], damage(1, false), { dice: '1d6+20' });
    settle();
    const lines = audience.news()[0].flatMap(({ puts }) => puts.filter(({ kind }) => kind === 'log'));
    expect(lines.length).toBeGreaterThan(0);
    expect(JSON.stringify(lines)).not.toContain('1d6');
    expect(lines.flatMap(({ after }) => after.sums)).toEqual([]);
  });

  test('damage to several units is one step', () => {
    const { game, settle, verb, own, foe } = opened(ruleset);
    const before = game.snapshot();
    verb([own, foe, own], damage(1), { dice: '1d2+11' });
    settle();
    for (const id of [own, foe]) expect(ruleset.howHurt(game.unit(id).sheet)).toBeGreaterThan(0);
    expect(game.log().filter((line) => line.includes('1d2+11'))).toHaveLength(1);
    expect(game.run({ type: 'undo' }).snapshot()).toEqual(before);
  });

  test('on every ready-made unit, damage comes out as one of its dry runs, unless they say that more follows', () => {
    const { game, settle, verb, own } = opened(ruleset);
    const tracks = (view, unit) => ruleset.card(view, unit).tracks;
    let compared = 0;
    for (const { id } of ruleset.templates) {
      const { x, y } = game.unit(own).pose;
      game.attempt({ type: 'add', template: id, side: 'party', at: { x, y, heading: 0 } }, game.seats[0], id);
      settle();
      for (const blow of game.unit(id) ? [damage(3, false), damage(2), damage(14, false), damage(35, false)] : []) {
        const view = viewOf({ seat: game.seats[0], ruleset, state: game.state });
        const runs = dryRuns(view, ruleset, game.unit(id), blow);
        verb([id], blow);
        settle();
        if (runs.some(({ goesOn }) => goesOn)) continue;
        expect(runs.map((run) => tracks(run.view, run.unit))).toContainEqual(tracks(game.state, game.unit(id)));
        compared++;
      }
      if (game.unit(id)) game.run({ type: 'remove', unit: id });
    }
    expect(compared).toBeGreaterThan(3);
  });

  describe('a shove', () => {
    /** A direction in which the unit has three free cells. */
    function withRoom() {
      const table = opened(ruleset);
      const { game, own } = table;
      const from = game.unit(own).pose;
      const grid = gridOf(game.state.scene);
      const way = grid.directions.findIndex((_, each) => {
        game.run({ type: 'shove', unit: own, way: each, steps: 3 });
        const gone = distance(from, game.unit(own).pose);
        game.run({ type: 'undo' });
        return Math.abs(gone - 3) < 1e-6;
      });
      const ahead = (cells) => toward(from, grid.directions[way].degrees, cells);
      return { ...table, from, ahead, shove: (steps) => game.run({ type: 'shove', unit: own, way, steps }) };
    }

    test('slides a unit without turning it, stops for an area to act, and goes on', () => {
      const { game, settle, own, from, ahead, shove } = withRoom();
      withTrap(game, rectangle(ahead(1), 0.5, 0.5, 0), [deal('1', THEM, false)]);
      const moves = shove(3)
        .applied.at(-1)
        .events.filter(({ kind }) => kind === 'move');
      settle();
      expect(moves.map(({ poses, shoved }) => [poses.length - 1, shoved])).toEqual([
        [1, true],
        [2, true],
      ]);
      expect(game.log().join()).toMatch(/is shoved.*Pit/);
      expect(distance(game.unit(own).pose, ahead(3))).toBeCloseTo(0);
      expect(game.unit(own).pose.heading).toBe(from.heading);
    });

    test('is stopped by a hidden unit, of which the players are not told', () => {
      const { game, own, foe, from, ahead, shove } = withRoom();
      game.edit(foe, 'hidden', true, 'profile');
      const lurker = { ...game.unit(foe), name: 'Lurker' };
      const reach = 2 + (lurker.footprint.length + game.unit(own).footprint.length) / 2;
      game.state.apply([{ kind: 'unit', id: foe, after: { ...lurker, pose: { ...from, ...ahead(reach) } } }]);
      const audience = audienceOf(game);
      shove(30);
      expect(distance(from, game.unit(own).pose)).toBeLessThan(reach);
      expect(game.state.all('log').at(-1).gmVerdict.text).toMatch(/^Stopped by/);
      expect(audience.text()).not.toMatch(/Lurker|Stopped by/);
    });
  });
});

test('damage from a point strikes each unit on the facing towards it', () => {
  const { game, verb, own } = opened(speedBands);
  const { pose } = game.unit(own);
  const struck = [0, 90, 180, 270].map((side) => {
    verb([own], damage(1, false), { from: toward(pose, pose.heading + side, 3) });
    return game.unit(own).sheet.lastHit;
  });
  expect(struck).toEqual(['front', 'right', 'rear', 'left']);
});

test('what cannot be done is refused with its cause', () => {
  const { game, own } = opened(speedBands);
  const verb = (verb, dice) => game.attempt({ type: 'verb', units: [own], verb, dice });
  expect(verb(damage(1), 'lots')).toMatch(/“lots” is not dice/);
  expect(verb({ kind: 'set-speed', cells: 1 }, '1d6')).toBe('Only damage and healing take dice.');
  expect(game.attempt({ type: 'shove', unit: own, way: 0, steps: 1 }, PLAYER)).toMatch(/Only the GM/);
});

test('dice that come to less than 1 do nothing', () => {
  const { game, verb, own } = opened(speedBands);
  const before = game.unit(own);
  expect(verb([own], damage(5), { dice: '1d4-9' }).unit(own)).toEqual(before);
});
