import { describe, expect, test } from 'vitest';
import { isExplored } from '../../../../src/engine/visibility/explored';
import { viewOf } from '../../../../src/engine/visibility/projection';
import { overlap } from '../../../../src/geometry/polygon';
import { outlineOf } from '../../../../src/world/feature';
import { building, door, numbered, traced } from '../../../../src/world/scenery';
import { fog } from '../../../support/audience';
import { boardOn } from '../../../support/board';
import { PLAYER } from '../../../support/table';
import { foe, street, unit, ZoneTable, zone } from '../../../support/zones';

const named = (name, draft) => ({ ...draft, name });

/** A room inside B, from 26 to 36 m, with a doorway of 1 m in its west wall. */
const room = (open) =>
  numbered([
    named('North wall', traced([26, 4], [36, 4])),
    named('East wall', traced([36, 4], [36, 16])),
    named('South wall', traced([36, 16], [26, 16])),
    named('West wall', traced([26, 16], [26, 11.2])),
    named('West wall', traced([26, 10.2], [26, 4])),
    named('Hatch', door([26, 10.2], [26, 11.2], open)),
  ]);

const outside = (template, open = false) =>
  new ZoneTable([unit('it', template, 10.5), foe('thug', 'ganger', 33.5)], [...street(), ...room(open)]);

/** A wall right across the street, at the far end of A. */
const across = (x = 20) => numbered([named('Gate wall', traced([x, -1], [x, 21]))]);

const refusals = (regions) => Object.fromEntries(regions.map(({ label, refusal, extra }) => [label, refusal ?? extra]));

describe('a sealed room', () => {
  test('cannot be entered, and the drag names what is in the way', () => {
    const game = outside('warden');
    expect(game.attempt(game.goCommand('it', 30.5))).toBe('Hatch is shut.');
    const { board, drag } = boardOn(game);
    drag({ x: 10.5, y: 10.5 }, { x: 30.5, y: 6.5 });
    expect([board.plan.destination.move.value, board.plan.destination.miss.value]).toEqual([
      null,
      'West wall is in the way.',
    ]);
  });

  test('keeps a ram out', () => {
    expect(outside('riot-carrier').target('it', 'ram', 'thug').refusal).toMatch(/^(Hatch is shut|West wall is in)/);
  });

  test('is entered by its open door, on foot and not by a carrier', () => {
    const game = outside('warden', true).go('it', 30.5, 5.5);
    const [{ poses }] = game.applied.at(-1).events;
    const walls = room(true).slice(0, -1).map(outlineOf);
    expect(poses.at(-1)).toMatchObject({ x: 30.5, y: 5.5 });
    expect(poses.slice(1).filter((to, i) => walls.some((wall) => overlap([poses[i], to], wall)))).toEqual([]);
    const carrier = outside('riot-carrier', true);
    expect(carrier.attempt(carrier.goCommand('it', 29.5))).toBe('West wall is in the way.');
  });

  test('is flown into', () => {
    expect(outside('spire-skiff').act('it', 'fly').go('it', 29.5).unit('it').pose.x).toBe(29.5);
  });
});

describe('a wall between zones', () => {
  test.each(['square', 'flat-hex', 'pointy-hex'])('on a %s map shuts off all that lies beyond', (grid) => {
    const game = new ZoneTable([unit('it', 'gun-truck', 10.5)], [...street(), ...across()], grid);
    expect(refusals(game.offer('it', 'move').input.regions)).toMatchObject({
      A: undefined,
      B: 'Gate wall is in the way.',
      C: 'Gate wall is in the way.',
    });
  });

  test('crashes a vehicle that is Out of Control, and so does a row of buildings', () => {
    for (const barrier of [across(), numbered([building('flat', [18, -1, 4, 22])])]) {
      const game = new ZoneTable(
        [unit('it', 'gun-truck', 10.5), foe('thug', 'ganger', 90.5)],
        [...street(), ...barrier],
      );
      game.edit('it', 'harm.wild', true).end().end();
      expect(game.log().at(-1)).toBe('it careers towards B: Crashes');
      expect(game.unit('it').pose.x).toBeLessThan(20);
    }
  });

  test('is gone round, at the cost of each zone on the way', () => {
    const zones = [zone('A', [0, 0, 20, 10]), zone('B', [20, 0, 20, 10]), zone('Yard', [0, 10, 40, 10])];
    const game = new ZoneTable(
      [unit('it', 'warden', 10.5, { y: 4.5 })],
      [...zones, ...numbered([traced([20, -1], [20, 10])])],
    );
    expect(refusals(game.offer('it', 'move').input.regions)).toMatchObject({ Yard: undefined, B: 'Run' });
    expect(game.go('it', 30.5, 4.5).log().at(-1)).toBe('it runs 2 zones to B');
  });

  test('does not bar a link that the GM has made', () => {
    const game = new ZoneTable([unit('it', 'warden', 10.5)], [...street({ A: { linked: ['E'] } }), ...across()]);
    expect(game.go('it', 90.5).log().at(-1)).toBe('it moves 1 zone to E');
  });

  test('is not crossed by getting in or out', () => {
    const units = [unit('car', 'riot-carrier', 12.5, { heading: 180 }), unit('man', 'warden', 14.5, { y: 8.5 })];
    const game = new ZoneTable(units, [...street(), ...across(13.9)]).run({ type: 'fight', on: false });
    expect(game.offer('man', 'get-in car')).toBeUndefined();
    expect(game.act('car', 'get-out 2').unit('car out 1').pose.x).toBeLessThan(13.9);
  });
});

test('a crack between two zones drawn by hand costs nothing to cross', () => {
  const zones = [zone('A', [0, 0, 20.2, 20]), zone('B', [20.8, 0, 99.2, 20])];
  expect(new ZoneTable([unit('it', 'warden', 10.5)], zones).go('it', 30.5).log().at(-1)).toBe('it moves 1 zone to B');
});

describe('a wall under fog', () => {
  function fogged(scenery) {
    const game = new ZoneTable([unit('it', 'gun-truck', 10.5), foe('thug', 'ganger', 50.5)], [...street(), ...scenery]);
    fog(game, { kind: 'mode', mode: 'painted' });
    fog(game, { kind: 'all', reveal: false });
    for (const x of [10, 24, 50]) fog(game, { kind: 'stroke', reveal: true, radius: 4, points: [{ x, y: 10 }] });
    game.state.apply([{ kind: 'unit', id: 'it', after: { ...game.unit('it'), owners: [PLAYER.id] } }]);
    return game;
  }
  const ramming = { type: 'act', unit: 'it', offer: 'ram', choice: { kind: 'target', target: 'thug' } };

  test('does not shape a player’s offers', () => {
    const offered = (game) => {
      const view = viewOf({ seat: PLAYER, ruleset: game.ruleset, state: game.state });
      return ['move', 'ram'].map((id) => game.ruleset.offers(view, view.get('unit', 'it'), id));
    };
    expect(offered(fogged(across(35)))).toEqual(offered(fogged([])));
  });

  test.each(['move', 'ram'])('interrupts a %s, which is spent, and is then known', (offer) => {
    const game = fogged(across(35));
    const [wall] = game.state.featuresOf('wall');
    expect(isExplored(game.state, wall)).toBe(false);
    game.run(offer === 'ram' ? ramming : game.goCommand('it', 45.5), PLAYER);
    expect(game.log().at(-1)).toMatch(/Stopped short$/);
    expect(game.unit('it').pose.x).toBeGreaterThan(30);
    expect(game.unit('it').pose.x).toBeLessThan(35);
    expect([isExplored(game.state, wall), game.offer('it', 'move').refusal]).toEqual([true, 'Move spent']);
  });
});
