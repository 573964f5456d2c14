import { describe, expect, test } from 'vitest';
import { startersOf } from '../../../src/engine/contract/ruleset';
import { RULESETS } from '../../../src/rules/registry';
import { audienceOf, fog } from '../../support/audience';
import { randomCommand, randomSource } from '../../support/random-play';
import { at, fight } from '../../support/speed-bands';
import { ahead, TestTable } from '../../support/table';

const logOf = (view) => view.all('log').map(({ says }) => says.map((part) => part.name ?? part).join(''));
const lightUp = (game, radius, { x, y }) =>
  fog(fog(game, { kind: 'mode', mode: 'painted' }), { kind: 'stroke', reveal: true, radius, points: [{ x, y }] });

test.each([
  [20, 'foe steers 8 dm at Slow'],
  [3, 'foe moves, partly out of sight'],
])('with %d cells in sight of a move of 8, players read “%s”, and the GM its length', (radius, line) => {
  const game = fight({
    units: [
      { id: 'foe', template: 'pickup', side: 'foe', sheet: at('slow', 3) },
      { id: 'tank', side: 'party', q: 130 },
    ],
  });
  const audience = audienceOf(lightUp(game, radius, game.unit('foe').pose));
  game.move('foe', 'steer', 'slow', ahead(8));
  expect(logOf(audience.view())).toContain(line);
  expect(game.log()).toContain('foe steers 8 dm at Slow');
});

describe.each(startersOf(RULESETS))('in $starter.title', ({ ruleset, starter }) => {
  test('no length is told of a move that goes into the fog', () => {
    const [game, random] = [new TestTable(ruleset, starter), randomSource(1)];
    for (let count = 0; count < 200; count++) {
      const command = randomCommand(random, game);
      const mover = game.unit(command.unit ?? '');
      if (mover?.side !== 'foe') {
        game.run(command);
        continue;
      }
      const audience = audienceOf(lightUp(game, 1, mover.pose));
      audience.news();
      game.run(command);
      if (game.unit(mover.id)?.fogged) {
        expect(logOf(audience.view()).join()).not.toMatch(/\d (m|dm|hex|hexes|zones?)\b/);
        return;
      }
      fog(fog(game, { kind: 'all', reveal: false }), { kind: 'mode', mode: 'off' });
    }
    expect.unreachable('No foe went into the fog.');
  });
});
