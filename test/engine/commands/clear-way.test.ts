import { describe, expect, test } from 'vitest';
import { isOpenAt } from '../../../src/engine/visibility/fog';
import { traced } from '../../../src/world/scenery';
import { audienceOf, fog, SCREEN } from '../../support/audience';
import { BARE_FIGHTS } from '../../support/scenery';
import { fight } from '../../support/speed-bands';

const place = (unit, { x, y }, heading = 0) => ({ type: 'place', unit, at: { x, y, heading } });

/** Four walls round a point. `gap` is left open in the middle of the east one. */
const pen = ({ x, y }, half, gap = 0) => [
  traced([x - half, y - half], [x + half, y - half]),
  traced([x - half, y + half], [x + half, y + half]),
  traced([x - half, y - half], [x - half, y + half]),
  traced([x + half, y - half], [x + half, y - gap / 2]),
  traced([x + half, y + gap / 2], [x + half, y + half]),
];

describe.each(BARE_FIGHTS)('outside a fight in $title, a player’s unit', ({ open }) => {
  const start = open().unit('mover').pose;
  const beyond = { x: start.x, y: start.y + 16 };
  const penned = (gap) => open(pen(start, 9, gap)).run({ type: 'fight', on: false });

  test('cannot be put through a wall, though the GM’s can', () => {
    const game = penned(0);
    expect(game.attempt(place('mover', beyond), SCREEN)).toMatch(/no clear way/);
    expect(game.run(place('mover', beyond)).unit('mover').pose.y).toBeGreaterThan(start.y + 15);
  });

  test('goes round by a gap', () => {
    expect(penned(12).run(place('mover', beyond), SCREEN).unit('mover').pose.y).toBeGreaterThan(start.y + 15);
  });

  test('is stopped, and not refused, by a wall under the fog, which is then seen', () => {
    const game = fog(penned(0), { kind: 'mode', mode: 'painted' });
    const audience = audienceOf(game);
    const { y } = game.run(place('mover', beyond), SCREEN).unit('mover').pose;
    expect(y).toBeGreaterThan(start.y);
    expect(y).toBeLessThan(start.y + 9);
    expect(audience.view().all('feature')).not.toEqual([]);
  });

  test('explores nothing past the walls', () => {
    const game = fog(penned(0), { kind: 'mode', mode: 'sight', range: 2 });
    game.attempt(place('mover', beyond), SCREEN);
    expect(isOpenAt(game.state, 'explored', beyond)).toBe(false);
  });
});

describe('a long vehicle', () => {
  const alley = [98, 103].map((x, i) => ({ id: `wall ${i}`, ...traced([x, 80], [x, 120]) }));
  const ends = [80, 120].map((y, i) => ({ id: `end ${i}`, ...traced([98, y], [103, y]) }));
  const parked = (features) =>
    fight({ scale: 'm', features, units: [{ id: 'truck', template: 'truck' }] }).run({ type: 'fight', on: false });

  test('cannot be turned about in a closed alley', () => {
    const game = parked([...alley, ...ends]);
    expect(game.attempt(place('truck', game.unit('truck').pose, 180), SCREEN)).toMatch(/no clear way/);
  });

  test('turns in the open, to go into an alley', () => {
    const game = parked(alley).run(place('truck', { x: 85.5, y: 135.5 }, 90));
    game.run(place('truck', { x: 100.5, y: 105.5 }), SCREEN);
    expect(game.stance('truck')).toEqual({ q: 100, r: 105, facing: 0 });
  });
});

test('a hidden unit on the way neither refuses a placing nor stops it', () => {
  const game = fight({ units: [{ id: 'tank' }, { id: 'foe', r: 95 }] }).run({ type: 'fight', on: false });
  game.edit('foe', 'hidden', true, 'profile').run(place('tank', { x: 100.5, y: 90.5 }), SCREEN);
  expect(game.stance('tank')).toMatchObject({ q: 100, r: 90 });
});
