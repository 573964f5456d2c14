import { describe, expect, test } from 'vitest';
import { answerTo } from '../../src/autopilot/pilot';
import { chase } from '../support/chase';
import { RACERS } from '../support/racers';

const overrule = (game, kind, unit) => game.run({ type: 'turn', change: { kind, unit } });

function answered(game) {
  while (game.prompt) game.run({ type: 'answer', prompt: game.prompt.id, answer: answerTo(game.prompt.question) });
  return game;
}

/** The move that a vehicle makes with nobody steering, and the end of its turn. */
function runOn(game, id) {
  if (game.offer(id, 'mandatory')) answered(game.act(id, 'mandatory'));
  return game.state.fight.active === id ? answered(game.act(id, 'end-turn')) : game;
}

describe.each(RACERS)('$ruleset.title on the rolling road', ({ ruleset, templates }) => {
  function road(units, seed = 1) {
    const game = chase({ ruleset, templates, seed, units });
    return game.state.fight.active === 'us' ? game : overrule(game, 'act-now', 'us');
  }

  test('a roadside shot is fired where the rider passes, and the move goes on after it', () => {
    // Row 2 is offset by one hex, so the shooter is level with hex 3.
    const game = road([{ id: 'us' }, { id: 'gun', template: 'shooter', q: 2, r: 2 }]);
    const events = runOn(game, 'us').applied.flatMap(({ events }) => events);
    const shown = events.filter(({ kind }) => kind === 'move' || kind === 'shot');
    expect(shown.map(({ kind }) => kind).slice(0, 3)).toEqual(['move', 'shot', 'move']);
    expect([shown[0].poses.at(-1).x, shown[2].poses[0].x]).toEqual([3, 3]);
  });

  test('the rearmost moves in each of two Activations running', () => {
    const game = road([{ id: 'us' }, { id: 'lead', q: 60, r: 2, side: 'party' }]);
    runOn(runOn(game, 'us'), 'lead');
    const far = game.stance('us').q;
    expect([far > 0, runOn(runOn(game, 'us'), 'us').stance('us').q]).toEqual([true, 3 * far]);
  });

  test('one who lay in wait stays where it was when it is revealed', () => {
    const game = road([{ id: 'us' }, { id: 'lurker', q: 30 }]);
    game.run({ type: 'fight', on: false }).edit('lurker', 'hidden', true, 'profile');
    game.run({ type: 'fight', on: true }).edit('lurker', 'hidden', false, 'profile');
    expect([game.stance('lurker').q, game.state.fight.order.includes('lurker')]).toEqual([30, true]);
  });

  test('skipped Activations count towards the round, and none comes straight back', () => {
    const game = road([{ id: 'us' }, { id: 'b', q: 9 }, { id: 'c', q: 18 }]);
    const skippers = Array.from({ length: 12 }, () => {
      const { active } = game.state.fight;
      overrule(game, 'skip', active).reload();
      return active;
    });
    expect(game.state.fight.round).toBe(5);
    expect(skippers.filter((id, index) => index > 3 && id === skippers[index - 1])).toEqual([]);
  });
});

test('a hidden vehicle that runs out of control lays no tile, which would give it away', () => {
  const { ruleset, templates } = RACERS.find(({ ruleset }) => ruleset.id === 'damage-track');
  // It would run 5 hexes, and the last tile ends after hex 109.
  const game = chase({ ruleset, templates, units: [{ id: 'us' }, { id: 'lurker', q: 108 }] });
  const tiles = game.edit('lurker', 'hidden', true, 'profile').state.all('tile').length;
  answered(game.run({ type: 'verb', units: ['lurker'], verb: { kind: 'lose-control', cause: 'ice' } }));
  expect([game.stance('lurker').q, game.state.all('tile').length]).toEqual([109, tiles]);
});
