import { describe, expect, test } from 'vitest';
import { runTraffic } from '../../src/engine/commands/traffic/drive';
import { Room } from '../../src/engine/commands/traffic/room';
import { Play } from '../../src/engine/contract/play';
import { roadOf } from '../../src/engine/space/scenery';
import { withBlockage } from '../../src/road-tiles/extras';
import { HEXES } from '../../src/road-tiles/lattice';
import { candidatesFor, candidatesOf, straightHighway } from '../../src/road-tiles/tables';
import { RULESETS } from '../../src/rules/registry';
import { roadChase } from '../../src/rules/road-chase';
import { mandatoryOutlook } from '../../src/rules/road-chase/advance';
import { templateOf } from '../../src/rules/road-chase/templates';
import { CIVILIANS } from '../../src/world/traffic';
import { audienceOf } from '../support/audience';
import { TestTable } from '../support/table';
import { busyRoad, carsIn, misplacedIn } from '../support/traffic';

const tableOf = (opening) => new TestTable(roadChase, { build: () => opening });
const withTiles = (opening, ...tiles) => ({ ...opening, tiles: [...opening.tiles, ...tiles] });
const highway = (q) => straightHighway({ q, r: 0 }, 20);
const SEEDS = [0, 1, 2, 3, 4, 5, 6, 7];

/** The mandatory move and no more. The dice are typed, so that the road runs straight on. */
function driveOn(game) {
  const { active } = game.typeDice().state.fight;
  game.act(active, 'mandatory');
  while (game.prompt) game.roll(...game.prompt.question.dice.map(() => (game.prompt.question.pool ? 1 : 6)));
  return game.act(active, 'end-turn');
}

/** A rider who stands on the centre line at `x`, and so is in nobody's way. */
function watching(opening, x = 0) {
  const [rider] = opening.units;
  rider.template.sheet.vehicle.speed = 0;
  const game = tableOf({ ...opening, units: [{ ...rider, at: { ...rider.at, x } }] });
  return { game, wait: () => game.act('rider-1', 'end-turn') };
}

describe('a road with traffic', () => {
  test('opens with grey vehicles going both ways, each on its right, and outside the turn order', () => {
    const { state } = tableOf(busyRoad({ riders: 2 }));
    const cars = carsIn(state);
    expect(new Set(cars.map(({ pose }) => `${pose.heading} ${Math.sign(pose.y)}`))).toEqual(
      new Set(['90 1', '270 -1']),
    );
    expect(cars.every(({ colour, side }) => colour === 'steel' && side === 'neutral')).toBe(true);
    expect(state.fight.order.toSorted()).toEqual(['rider-1', 'rider-2']);
  });

  test.each(RULESETS.filter(({ roads }) => roads))('has valid vehicles that drive, under $title', (ruleset) => {
    const { scene, tiles } = busyRoad();
    const template = ruleset.roads.civilian({ house: ruleset.defaultHouse }, 'bus');
    const units = [
      { id: 'rider', name: 'Rider', template, side: 'party', colour: 'sky', at: { x: 0, y: 0, heading: 90 } },
    ];
    const game = new TestTable(ruleset, { build: () => ({ scene, tiles, units, features: [] }) });
    const before = carsIn(game.state);
    for (const kind of CIVILIANS) ruleset.sheetSchema.parse(ruleset.roads.civilian(game.state, kind).sheet);
    const play = new Play(game.state, [], {}, () => []);
    play.put('fight', { ...play.fight, round: 2 });
    runTraffic(play, { kind: 'traffic' }, ruleset);
    const moves = before.map(({ id, pose }) => Math.abs((play.get('unit', id)?.pose.x ?? pose.x) - pose.x));
    expect(Math.max(...moves)).toBe(ruleset.id === 'damage-track' ? 2 : 4);
    expect(misplacedIn(play, ruleset)).toEqual([]);
  });

  test('has none unless it is asked for, and more when it is heavy than when it is light', () => {
    const count = (traffic) => SEEDS.flatMap((scenery) => carsIn(tableOf(busyRoad({ traffic, scenery })).state)).length;
    expect([count(undefined), count('none')]).toEqual([0, 0]);
    expect(count('light')).toBeGreaterThan(SEEDS.length);
    expect(count('heavy')).toBeGreaterThan(1.5 * count('light'));
  });

  test('has lorries at the docks and none in the city', () => {
    const namesIn = (land) =>
      SEEDS.flatMap((scenery) => carsIn(tableOf(busyRoad({ scenery, legs: [{ land, tiles: 1 }] })).state)).map(
        ({ name }) => name,
      );
    expect(namesIn('docks')).toContain('Lorry');
    expect(namesIn('city')).not.toContain('Lorry');
  });

  test('rolls no dice and writes nothing in the log', () => {
    const [busy, empty] = ['heavy', 'none'].map((traffic) => {
      const game = tableOf(busyRoad({ traffic }));
      for (let round = 0; round < 8; round++) driveOn(game);
      return game;
    });
    expect(carsIn(busy.state).length).toBeGreaterThan(0);
    expect(busy.log()).toEqual(empty.log());
    expect(busy.state.get('dice')).toEqual(empty.state.get('dice'));
    expect(busy.applied.length).toBe(empty.applied.length);
  });

  test.each([1, 2, -1, -2])('is never put in the paused or mandatory move of a rider in lane %i', (r) => {
    for (const scenery of SEEDS) {
      const opening = busyRoad({ scenery });
      opening.units[0].at = { ...HEXES.centre({ q: 8 - Math.ceil(r / 2), r }), heading: 90 };
      opening.units[0].template.sheet.vehicle.speed = 3;
      const game = tableOf(opening);
      const { x } = game.unit('rider-1').pose;
      expect(driveOn(game).unit('rider-1').pose.x).toBe(x + 15);
    }
  });

  test.each([1, -2])('never drives into the mandatory move of a rider in lane %i', (r) => {
    const opening = busyRoad();
    opening.units[0].at = { ...HEXES.centre({ q: -6, r }), heading: 90 };
    const { state } = tableOf(withTiles(opening, highway(1)));
    for (let round = 2; round < 30; round++) {
      const play = new Play(state, [], {}, () => []);
      play.put('fight', { ...play.fight, round });
      runTraffic(play, { kind: 'traffic' }, roadChase);
      state.apply(play.changes());
      expect(mandatoryOutlook(state, state.get('unit', 'rider-1'), false).crash).toBeNull();
    }
  });

  test('leaves a way past wrecks on a slip-road', () => {
    const site = { at: { q: 0, r: 0 }, heading: 1, pitch: 20, guided: false };
    const slip = candidatesFor(site, 'off-road', [4])[0].tile;
    const opening = { ...busyRoad(), tiles: [slip] };
    const [rider] = opening.units;
    const wreck = (id, q, r) => ({
      ...rider,
      id,
      name: id,
      side: 'neutral',
      template: templateOf('spare'),
      at: { ...HEXES.centre({ q, r }), heading: 90 },
    });
    // Two wrecks leave only the oncoming lane, at (5, -1) and (6, -1).
    const game = tableOf({
      ...opening,
      units: [{ ...rider, at: { ...rider.at, x: -9 } }, wreck('a', 5, 0), wreck('b', 4, 1)],
    });
    const room = new Room(game.state, roadChase, []);
    const carAt = (q, r) => ({
      ...game.unit('a'),
      id: 'car',
      pose: { ...HEXES.centre({ q, r }), heading: 270, altitude: 0 },
    });
    expect([4, 5, 6, 7].map((q) => room.isFair(carAt(q, -1)))).toEqual([true, false, false, true]);
  });

  test('comes out of the haze and drives off into it, laying no tiles', () => {
    const { game, wait } = watching(busyRoad());
    const [first, tiles] = [carsIn(game.state).map(({ id }) => id), game.state.all('tile')];
    const audience = audienceOf(game);
    for (let round = 0; round < 14; round++) wait();
    expect(first.filter((id) => game.unit(id))).toEqual([]);
    expect(new Set(carsIn(game.state).map(({ pose }) => pose.heading))).toEqual(new Set([90, 270]));
    expect(game.state.all('tile')).toEqual(tiles);
    const isHazy = (pose) => !roadOf(game.state).tileUnder(HEXES.cellAt(pose));
    expect(audience.events().some(({ poses }) => isHazy(poses[0]))).toBe(true);
    expect(audience.events().some(({ poses, looks }) => isHazy(poses.at(-1)) && looks)).toBe(true);
  });

  test('queues at a blockage from both sides, and does not pass it', () => {
    const blocked = withBlockage(highway(1), 20);
    const { x } = blocked.features[0].centre;
    const { game, wait } = watching(withTiles(busyRoad(), blocked), 8);
    const sideOf = ({ pose }) => Math.sign(pose.x - x);
    for (let round = 0; round < 12; round++) {
      const before = carsIn(game.state);
      wait();
      for (const car of before) if (game.unit(car.id)) expect(sideOf(game.unit(car.id))).toBe(sideOf(car));
      expect(misplacedIn(game.state)).toEqual([]);
    }
    const waiting = carsIn(game.state).filter(
      ({ pose, sheet }) => Math.abs(pose.x - x) < 4 && sheet.vehicle.speed === 0,
    );
    expect(new Set(waiting.map(sideOf))).toEqual(new Set([-1, 1]));
  });

  test.each([
    ['a left curve', 2, 0, [30]],
    ['a right curve', 3, 0, [150]],
    ['a slip-road, or the highway past it', 5, 1, [90, 150]],
  ])('follows %s', (_, row, way, exits) => {
    const site = { at: { q: 1, r: 0 }, heading: 1, pitch: 20, guided: false };
    const { tile } = candidatesFor(site, 'highway', [row])[way];
    const left = SEEDS.slice(0, 3).flatMap((scenery) => {
      const { game, wait } = watching(withTiles(busyRoad({ scenery }), tile), 8);
      const comers = carsIn(game.state).flatMap(({ id, pose }) => (pose.heading === 90 && pose.x < 9 ? id : []));
      const audience = audienceOf(game);
      for (let round = 0; round < 16; round++) wait();
      expect(comers.filter((id) => game.unit(id))).toEqual([]);
      return audience
        .events()
        .flatMap(({ unit, poses, looks }) => (looks && unit.startsWith('traffic 0,0 0') ? poses.at(-1).y : []));
    });
    // The edges to the north-east and south-east have their middles 8.7 hexes from the line of the highway.
    const exitAt = (y) => (Math.abs(y) < 4 ? 90 : y < 0 ? 30 : 150);
    expect(new Set(left.map(exitAt))).toEqual(new Set(exits));
  });

  test.each([10, 20, 33])('gets through every junction and curve of a slip-road, at a pitch of %i', (pitch) => {
    const site = { at: { q: 0, r: 0 }, heading: 1, pitch, guided: false };
    const shapes = [...[1, 2, 4, 5].map((row) => ['slip', row]), ['highway', 5]];
    for (const { tile, name } of shapes.flatMap(([table, row]) => candidatesFor(site, table, [row]))) {
      const opening = { ...busyRoad({ pitch, scenery: pitch }), tiles: [tile] };
      opening.units[0].at.y = 0.5 * pitch * (tile.roads.some(({ turn }) => turn > 0) ? -1 : 1);
      const { game, wait } = watching(opening);
      for (let round = 0; round < 6; round++) wait();
      const cars = carsIn(game.state);
      game.edit('scene', 'traffic', 'light', 'scene');
      for (let round = 0; round < pitch / 2 + 2; round++) wait();
      expect(
        cars.flatMap(({ id }) => game.unit(id)?.pose ?? []),
        name,
      ).toEqual([]);
    }
  });

  describe('at a set piece', () => {
    const pieceOf = (piece) =>
      candidatesOf({ at: { q: 1, r: 0 }, heading: 1, pitch: 20, guided: false }, 'highway', [piece])[0].tile;
    /** The table after each of so many rounds, with the piece's middle at x = 20. */
    function* roundsAt(piece, rounds, scenery = 0) {
      const { game, wait } = watching(withTiles(busyRoad({ scenery }), pieceOf(piece)), 8);
      for (let round = 0; round < rounds; round++) {
        const before = carsIn(game.state);
        wait();
        expect(misplacedIn(game.state)).toEqual([]);
        const sideOf = ({ pose }) => Math.sign(pose.x - 20.25);
        const crossed = before.filter((car) => game.unit(car.id) && sideOf(game.unit(car.id)) !== sideOf(car));
        yield { game, crossed };
      }
    }

    test.each(['bridge', 'tunnel'])('goes through a %s both ways', (piece) => {
      const headings = [...roundsAt(piece, 10)].flatMap(({ crossed }) => crossed.map(({ pose }) => pose.heading));
      expect(new Set(headings)).toEqual(new Set([90, 270]));
    });

    test('stops short of a broken span, unharmed and off its ramp', () => {
      for (const { game, crossed } of roundsAt('broken-span', 12)) {
        expect(crossed).toEqual([]);
        expect(carsIn(game.state).filter(({ pose, wear }) => wear || (pose.x > 18.2 && pose.x < 21.3))).toEqual([]);
      }
    });

    test('leaves the gap in a roadblock open, with a run at it', () => {
      // The roadblock is 4 hexes past the middle, and on this tile its gap is one lane to the right.
      for (const { game } of roundsAt('roadblock', 12))
        expect(
          carsIn(game.state).filter(({ pose }) => Math.abs(pose.y - 0.87) < 0.1 && Math.abs(pose.x - 24) <= 6),
        ).toEqual([]);
    });

    test('waits for the train, and goes on when it has passed', () => {
      for (const scenery of SEEDS.slice(0, 4)) {
        let [crossings, log] = [0, []];
        for (const { game, crossed } of roundsAt('crossing', 10, scenery)) {
          if (game.state.get('tile', '1,0').train?.phase !== 'gone') expect(crossed).toEqual([]);
          [crossings, log] = [crossings + crossed.length, game.log()];
        }
        expect(crossings).toBeGreaterThan(0);
        expect(log.filter((line) => line.includes('rails'))).toEqual([]);
      }
    });
  });

  test('is cleared away behind the pack, wrecks too, so that a long chase holds few units', () => {
    const game = tableOf(busyRoad());
    const [wreck] = carsIn(game.state);
    game.edit(wreck.id, 'vehicle.destroyed', true);
    expect(game.state.units().filter(({ id }) => id.startsWith(wreck.id)).length).toBe(2);
    let most = 0;
    for (let round = 0; round < 100; round++) most = Math.max(most, driveOn(game).state.units().length);
    expect(game.state.units().filter(({ id }) => id.startsWith(wreck.id))).toEqual([]);
    // It is kept for 36 hexes behind, and a tile ahead: three tiles, at 4.4 vehicles each.
    expect(most).toBeLessThan(25);
    expect(carsIn(game.state).length).toBeGreaterThan(3);
  });

  test('is as it was after Undo, and the same again after a restart', () => {
    const game = tableOf(busyRoad());
    driveOn(game);
    const before = carsIn(game.state);
    const cars = carsIn(driveOn(game).state);
    for (let left = 4; game.unit('rider-1').pose.x > 10 && left > 0; left--) game.run({ type: 'undo' });
    expect(carsIn(game.state)).toEqual(before);
    expect(carsIn(driveOn(game.reload()).state)).toEqual(cars);
  });

  test('starts and stops when the GM changes it in mid-chase', () => {
    const game = tableOf(busyRoad({ traffic: 'none' }));
    const driveWith = (traffic) => {
      game.edit('scene', 'traffic', traffic, 'scene');
      for (let round = 0; round < 8; round++) driveOn(game);
      return carsIn(game.state).length;
    };
    expect(driveWith('heavy')).toBeGreaterThan(3);
    driveWith('none');
    expect(driveWith('none')).toBe(0);
  });

  test.each(['hidden', 'fogged'])('does not give away a %s pursuer', (how) => {
    const [one, other] = [1, 2].map((r) => {
      const opening = withTiles(busyRoad({ pursuers: 1 }), highway(-2), highway(-3), highway(-4));
      const foe = { ...opening.units[1], hidden: how === 'hidden' };
      foe.at = { ...HEXES.centre({ q: -70 - 5 * r, r: r === 1 ? 0 : 3 }), heading: 90 };
      foe.template.sheet.vehicle.speed = r + 1;
      const game = tableOf({ ...opening, units: [opening.units[0], foe], fog: 'sight', sightRange: 12 });
      if (game.state.fight.active !== 'rider-1')
        game.run({ type: 'turn', change: { kind: 'act-now', unit: 'rider-1' } });
      return game;
    });
    const told = [one, other].map((game) => {
      const audience = audienceOf(game);
      for (let turn = 0; turn < 3; turn++) driveOn(game);
      return audience;
    });
    expect(told[0].events().some(({ together }) => together)).toBe(true);
    expect(told[0].text()).toBe(told[1].text());
    const unseen = carsIn(one.state).filter(({ fogged }) => fogged);
    expect(unseen.length).toBeGreaterThan(0);
    expect(unseen.filter(({ id }) => told[0].view().get('unit', id))).toEqual([]);
  });
});
