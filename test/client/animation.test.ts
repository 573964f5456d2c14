import { expect, test } from 'vitest';
import { Animation } from '../../src/client/animation';
import { cellKey, GRIDS } from '../../src/geometry/grid';
import { at, fight } from '../support/speed-bands';
import { ahead, turn } from '../support/table';

function driven() {
  const game = fight({ grid: 'flat-hex', units: [{ id: 'tank', sheet: at('slow', 5) }] });
  game.move('tank', 'steer', 'slow', [...ahead(5), turn(1), ...ahead(5)]);
  const animation = new Animation();
  const follow = () => animation.follow({ puts: game.applied.at(-1).changes, events: game.applied.at(-1).events });
  follow();
  return { game, animation, follow };
}

test('5 ahead, turn 60°, 5 ahead: the animation visits all 10 hexes, and ends at 60° within 900 ms', () => {
  const { game, animation } = driven();
  const visited = new Set();
  let last = null;
  for (let time = 0; time <= 900; time += 1000 / 60) {
    animation.tick(time, false);
    last = animation.moment.value.poses.get('tank') ?? last;
    visited.add(cellKey(GRIDS['flat-hex'].cellAt(last)));
  }
  const north = [0, 1, 2, 3, 4, 5].map((cells) => `100,${100 - cells}`);
  const northEast = [1, 2, 3, 4, 5].map((cells) => `${100 + cells},${95 - cells}`);
  expect([...visited]).toEqual([...north, ...northEast]);
  expect([last.heading, game.unit('tank').pose.heading, animation.moment.value.poses.size]).toEqual([60, 60, 0]);
});

test('an undo cuts the animation short', () => {
  const { game, animation, follow } = driven();
  animation.tick(0, false);
  game.run({ type: 'undo' });
  follow();
  expect(animation.moment.value.poses.size).toBe(0);
});
