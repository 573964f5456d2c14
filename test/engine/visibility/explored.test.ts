import { expect, test } from 'vitest';
import { viewOf } from '../../../src/engine/visibility/projection';
import { centreOf, tileId } from '../../../src/road-tiles/lattice';
import { straightHighway } from '../../../src/road-tiles/tables';
import { traced } from '../../../src/world/scenery';
import { audienceOf, fog, SCREEN } from '../../support/audience';
import { chase } from '../../support/chase';

const FAR = { q: 3, r: 0 };
const { x } = centreOf(FAR, 20);
const fence = { id: `${tileId(FAR)} fence`, ...traced([x + 6, -1], [x + 6, 1]) };

const covered = () =>
  fog(chase({ units: [{ id: 'rider' }], tiles: [{ ...straightHighway(FAR, 20), features: [fence] }] }), {
    kind: 'mode',
    mode: 'painted',
  });
const dab = (game, x) => fog(game, { kind: 'stroke', reveal: true, radius: 2, points: [{ x, y: 0 }] });
const placesIn = (view) => view.all('tile').map(({ at }) => at.q);

test('a road’s tile is sent once any of it is out of the fog, and its scenery piece by piece', () => {
  const game = covered();
  const audience = audienceOf(game);
  const farTile = () => audience.view().get('tile', tileId(FAR));
  expect(placesIn(audience.view())).toEqual([0]);
  dab(game, x - 5);
  expect([placesIn(audience.view()), farTile().features]).toEqual([[0, 3], []]);
  dab(game, x + 6);
  expect(farTile().features).toEqual([fence]);
  game.run({ type: 'undo' }).run({ type: 'undo' });
  expect(placesIn(audience.view())).toEqual([0]);
  fog(game, { kind: 'mode', mode: 'off' });
  expect(audience.view().all('tile')).toEqual(game.state.all('tile'));
});

test('the party is sent the tiles that it stands on or beside, and the server judges it by the same', () => {
  const game = covered();
  const audience = audienceOf(game);
  game.run({ type: 'place', unit: 'rider', at: { x: 30, y: 0, heading: 90 } });
  expect(placesIn(audience.view())).toEqual([1, 2]);
  expect(placesIn(viewOf({ seat: SCREEN, ruleset: game.ruleset, state: game.state }))).toEqual([1, 2]);
});
