import { describe, expect, test } from 'vitest';
import { surroundingsOf } from '../../src/engine/space/move';
import { landscaped } from '../../src/engine/space/road/landscape';
import { contactsAlong, standsOn } from '../../src/movement/contact';
import { FORWARD, stridesOf } from '../../src/movement/step';
import { isScenery } from '../../src/road-tiles/hazards';
import { layoutOf } from '../../src/road-tiles/lands';
import { HEXES } from '../../src/road-tiles/lattice';
import { USUAL_ROAD } from '../../src/road-tiles/road-rules';
import { threatsAt } from '../../src/road-tiles/threats';
import { withNewScenery } from '../../src/server/scenery-seed';
import { LANDS, landAt, legsOf } from '../../src/world/lands/land';
import { chase, shows } from '../support/chase';

const all = (land) => ({ legs: [{ land, tiles: 10 }] });
const landsOn = ({ features }) => [...new Set(features.flatMap(({ mass }) => mass?.land ?? []))];
const EMPTY = { at: { q: 1, r: 0 }, heading: 1, roads: [], cliffs: [], features: [] };

describe('legs', () => {
  const legs = [
    { land: 'city', tiles: 4 },
    { land: 'docks', tiles: 3 },
  ];

  test('four of city and three of docks change over between the fourth tile and the fifth, and run on both ways', () => {
    const lands = [-3, 0, 4, 5, 7, 50].map((tile) => landAt({ pitch: 20, legs }, { x: 20 * tile, y: 31 }));
    expect(lands).toEqual(['city', 'city', 'city', 'docks', 'docks', 'docks']);
  });

  test('are cut short or run on to make the length, and without any it is open country', () => {
    expect([3, 9].map((length) => legsOf({ legs, length }).map(({ tiles }) => tiles))).toEqual([[3], [4, 5]]);
    expect(legsOf({ length: 10 })).toEqual([{ land: 'country', tiles: 10 }]);
  });

  test('changed during a chase, they set its length and the scenery of the tiles that are laid, until undone', () => {
    const game = chase({ laid: 1, units: [{ id: 'rider' }] });
    const before = game.state.all('tile');
    game.run({ type: 'edit', subject: { kind: 'scene' }, path: ['legs'], value: legs });
    expect(game.state.scene.route.length).toBe(7);
    expect(landsOn(game.state.get('tile', '0,0'))).toEqual(['city']);
    game.run({ type: 'undo' });
    expect(game.state.all('tile')).toEqual(before);
  });
});

describe('scenery', () => {
  test.each(LANDS)('in %s leaves a straight run for whoever enters off the road, in any lane', (land) => {
    for (const r of [-6, -5, -4, 4, 5, 6]) {
      const from = { q: Math.floor(9.6 - r / 2), r, facing: 1 };
      const game = chase({ laid: 0, route: all(land), units: [{ id: 'rider', ...from }] });
      const tile = landscaped(game.state, EMPTY, layoutOf);
      game.state.apply([{ kind: 'tile', id: '1,0', after: tile }]);
      const around = surroundingsOf(game.state, game.state.get('unit', 'rider'));
      expect(tile.features.length).toBeGreaterThan(0);
      expect(standsOn(around, from)).toBeUndefined();
      expect(contactsAlong(around, stridesOf(HEXES, from, Array(20).fill(FORWARD)))).toEqual([]);
    }
  });

  test('leaves no gap for a hidden unit, which would give it away', () => {
    const laidWith = (others, hidden) => {
      const game = chase({ laid: 0, route: all('city'), units: [{ id: 'rider' }, ...others] });
      if (hidden) game.state.apply([{ kind: 'unit', id: 'foe', after: { ...game.state.get('unit', 'foe'), hidden } }]);
      return landscaped(game.state, EMPTY, layoutOf);
    };
    const foe = [{ id: 'foe', q: 11, r: -5 }];
    expect(laidWith(foe, true)).toEqual(laidWith([]));
    expect(laidWith(foe, false)).not.toEqual(laidWith([]));
  });

  test('is new for each chase, unless the GM typed a seed for the dice', () => {
    const opening = { scene: chase({ units: [{ id: 'rider' }] }).state.scene };
    expect(withNewScenery(opening).scene.seed).not.toBe(0);
    expect(withNewScenery({ ...opening, seed: 42 }).scene.seed).toBe(0);
  });
});

describe('a Threat', () => {
  const offered = (land, kinds = USUAL_ROAD.extras.threat) =>
    threatsAt({ pitch: 20, ...all(land) }, EMPTY.at, kinds, 0);

  test('is ice only in the snow, and in open country rubble is still proposed', () => {
    expect(LANDS.filter((land) => offered(land).includes('ice'))).toEqual(['snow']);
    expect(offered('country')[0]).toBe('rubble');
    expect(offered('snow', ['rubble'])).toEqual(['rubble']);
  });

  test('in the snow is laid as ice with no choice made, on a tile that has its scenery', () => {
    const game = chase({ laid: 0, route: all('snow'), units: [{ id: 'rider', q: 2, speed: 3 }] });
    shows(game.typeDice().act('rider', 'mandatory'), 'T').roll(6, 6).choose('0.0');
    const { features } = game.state.get('tile', '1,0');
    expect(features.filter((feature) => !isScenery(feature))).toMatchObject([{ kind: 'hazard', style: 'ice' }]);
    expect(features.some(isScenery)).toBe(true);
  });
});
