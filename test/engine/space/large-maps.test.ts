import { expect, test, vi } from 'vitest';
import { problemOf } from '../../../src/engine/space/move';
import { State, Transaction } from '../../../src/engine/store/state';
import { isExplored } from '../../../src/engine/visibility/explored';
import { viewOf } from '../../../src/engine/visibility/projection';
import { chanceOf } from '../../../src/geometry/chance';
import { boxesMeet } from '../../../src/geometry/polygon';
import { boxOf } from '../../../src/world/feature';
import { door, numbered, prop } from '../../../src/world/scenery';
import { audienceOf, fog } from '../../support/audience';
import { build, warren } from '../../support/scenery';
import { at, fight } from '../../support/speed-bands';
import { PLAYER } from '../../support/table';

const inWarren = (segments) =>
  fight({
    features: numbered(warren(segments)),
    size: 200,
    units: [{ id: 'tank', q: 25, r: 25, sheet: at('slow', 2) }],
  });

test('the index agrees with a search of everything, through any run of changes and drafts', () => {
  const chance = chanceOf(5);
  const change = () => {
    const id = `rock ${Math.floor(chance(0, 300))}`;
    return {
      kind: 'feature',
      id,
      after: chance() < 0.2 ? null : { id, ...prop('rock', [chance(0, 50), chance(0, 50)], chance(1, 5)) },
    };
  };
  const state = new State();
  for (let round = 0; round < 200; round++) {
    state.apply(Array.from({ length: Math.ceil(chance(0, 12)) }, change));
    const transaction = new Transaction(state);
    for (const { kind, id, after } of [change(), change(), change()]) transaction.put(kind, after, id);
    const [left, top] = [chance(0, 40), chance(0, 40)];
    const box = { left, top, right: left + 15, bottom: top + 15 };
    for (const view of [state, transaction]) {
      expect(view.featuresIn(box)).toEqual(view.all('feature').filter((each) => boxesMeet(boxOf(each), box)));
      expect(view.featuresOf('prop')).toHaveLength(view.all('feature').length);
    }
  }
});

test('the planner is given the same obstacles however many lie beyond its reach', () => {
  const [small, large] = [inWarren(3600), inWarren(6400)].map((game) => {
    const { input } = game.ruleset.offers(game.state, game.unit('tank')).find((offer) => offer.input.kind === 'move');
    return problemOf(game.state, game.unit('tank'), input).obstacles.length;
  });
  expect(large).toBe(small);
  expect(small).toBeGreaterThan(0);
});

test('under fog, a turn, a placing and a door never go through the whole map', () => {
  const game = fog(inWarren(1600), { kind: 'mode', mode: 'sight' });
  audienceOf(game);
  const [all, entries] = [vi.spyOn(game.state, 'all'), vi.spyOn(game.state, 'entries')];
  game.act('tank', 'end-turn').run({ type: 'place', unit: 'tank', at: { x: 45, y: 45, heading: 0 } });
  game.run(build([{ id: 'door', ...door([44, 40], [46, 40]) }]));
  const kinds = [...all.mock.calls, ...entries.mock.calls].flat();
  expect(kinds).toContain('unit');
  expect(kinds).not.toContain('feature');
});

test('a player’s scenery, sent change by change, is always exactly what is charted', () => {
  const game = inWarren(1600);
  const audience = audienceOf(game);
  const chance = chanceOf(8);
  const point = () => ({ x: chance(0, 100), y: chance(0, 100) });
  fog(game, { kind: 'mode', mode: 'painted' });
  const sizes = new Set();
  for (let i = 0; i < 24; i++) {
    if (i === 14) fog(game, { kind: 'mode', mode: 'sight' });
    else if (i % 5 === 3) game.run({ type: 'undo' });
    else if (i % 5 === 2) game.run(build([{ id: `rock ${i}`, ...prop('rock', [chance(5, 95), chance(5, 95)], 2) }]));
    else if (i % 5 === 1) game.run({ type: 'place', unit: 'tank', at: { ...point(), heading: 0 } });
    else fog(game, { kind: 'stroke', reveal: chance() < 0.8, radius: 4, points: [point(), point()] });
    const explored = game.state.all('feature').filter((feature) => isExplored(game.state, feature));
    expect(audience.view().all('feature')).toEqual(explored);
    expect(
      viewOf({ seat: PLAYER, ruleset: game.ruleset, state: game.state }).featuresIn({
        left: -9,
        top: -9,
        right: 200,
        bottom: 200,
      }),
    ).toEqual(explored);
    sizes.add(explored.length);
  }
  expect(sizes.size).toBeGreaterThan(5);
});
