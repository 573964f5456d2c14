import { describe, expect, test } from 'vitest';
import { numberOf } from '../../src/road-tiles/pins';
import { errorInRoad, USUAL_ROAD } from '../../src/road-tiles/road-rules';
import { SHAPE_IDS, TABLE_NAMES } from '../../src/road-tiles/shapes';
import { candidatesOf, straightHighway, tableFor } from '../../src/road-tiles/tables';
import { audienceOf } from '../support/audience';
import { chase, shows } from '../support/chase';
import { PLAYER } from '../support/table';

// Tile 0 ends at hex 9 of row 0.
const CUNNING_3 = { rider: { cunning: 3, skills: { survival: 1 } } };
const rows = (weights) => Object.entries(weights).map(([shape, weight]) => ({ shape, weight }));
const roadWith = ({ extras = USUAL_ROAD.extras, pins = [], ...tables }) => ({
  tables: { ...USUAL_ROAD.tables, ...tables },
  extras,
  pins,
});
const edit = (game, changes) => game.run({ type: 'road', change: { kind: 'design', design: roadWith(changes) } });
const next = (tile, prompt?) => ({ type: 'road', change: { kind: 'next', tile, prompt } });
const start = (rider = {}, options = {}) =>
  chase({ laid: 0, ...options, units: [{ id: 'rider', q: 2, speed: 3, sheet: CUNNING_3, ...rider }] }).typeDice();
const drive = (game) => game.act('rider', 'mandatory');
const labels = (game) => game.prompt.question.options.map(({ label }) => label);
const newTiles = (game) => game.log().filter((line) => line.startsWith('New tile'));

const WEIGHTED = { highway: rows({ straight: 5, bridge: 2, 'curves-left': 3 }) };

describe('the GM’s own tables', () => {
  test('weights of 5, 2 and 3 make a d10, with a row for each face', () => {
    const rolling = () => shows(drive(edit(start(), WEIGHTED)), 'S');
    expect(rolling().prompt.question.dice).toEqual([10, 10]);
    expect(labels(rolling().roll(5, 6))).toEqual(['Straight on', 'Bridge']);
    expect(labels(rolling().roll(7, 8))).toEqual(['Bridge', 'Curves left']);
    expect(newTiles(rolling().roll(10, 8))).toEqual(['New tile: Curves left (Highway table, d10 rolled 10)']);
  });

  test('a table of one row is not rolled', () => {
    const game = shows(drive(edit(start(), { highway: rows({ tunnel: 4 }) })), 'S');
    expect(newTiles(game)).toEqual(['New tile: Tunnel (Highway table, row 1)']);
  });

  test('a Triumph opens each row once, whatever its weight', () => {
    const { options } = shows(drive(edit(start(), WEIGHTED)), '!').prompt.question;
    expect(options.map(({ label, note }) => `${note}: ${label}`)).toEqual([
      'Row 1: Straight on',
      'Row 2: Bridge',
      'Row 3: Curves left',
    ]);
  });

  test('the guided road mirrors a curve whose mirror image is not on the table', () => {
    const site = { at: { q: 1, r: -1 }, heading: 0, pitch: 20, guided: true };
    expect(candidatesOf(site, 'highway', ['curves-left']).map(({ name }) => name)).toEqual(['Curves right']);
  });

  test('the extras are those that the GM has listed', () => {
    const extras = { threat: [], advantage: ['ramp'] };
    const rolled = (...faces) => shows(drive(edit(start(), { extras })), ...faces).roll(6, 6);
    expect(rolled('SA', 'A').prompt.question.extras).toEqual([['ramp'], ['ramp']]);
    expect(newTiles(rolled('S', 'TT'))).toEqual(['New tile: Straight on (Highway table, d6 rolled 6)']);
  });

  test('an edit leaves tiles that are on offer as they were rolled, even after a restart', () => {
    const game = edit(shows(drive(start()), 'S').roll(2, 6), WEIGHTED).reload();
    expect(labels(game)).toEqual(['Curves left', 'Straight on']);
  });

  test('an edit while the dice are asked for asks for the new die, and refuses an answer to the old', () => {
    const game = shows(drive(start()), 'S');
    const late = { type: 'answer', prompt: game.prompt.id, answer: { faces: [6, 6] } };
    expect(edit(game, WEIGHTED).prompt.question.dice).toEqual([10, 10]);
    expect(game.attempt(late)).toMatch(/already been answered/);
  });

  test.each([
    [{ slip: [] }, 'The Slip-road table needs at least one row.'],
    [{ 'off-road': rows({ drop: 1 }) }, 'The Off-road table would never end'],
    [{ 'off-road': rows({ drop: 99, 'cliff-up': 1 }) }, 'would take too long to end'],
    [{ 'off-road': rows({ 'road-ends': 1, 'cliff-up': 1 }) }, 'there is no road to end'],
    [{ highway: rows({ straight: 60, bridge: 41 }) }, 'add up to 101. The most is 100.'],
    [{ pins: ['bridge', 'tunnel'].map((shape) => ({ shape, tile: 3 })) }, 'Tile 3 has two pins.'],
  ])('%j is refused with its cause', (changes, cause) => {
    expect(start().attempt({ type: 'road', change: { kind: 'design', design: roadWith(changes) } })).toContain(cause);
    expect(errorInRoad(USUAL_ROAD)).toBeNull();
  });
});

test('every shape meets the road that comes in, from every side', () => {
  for (const shape of SHAPE_IDS)
    for (const from of TABLE_NAMES.filter((name) => name !== 'off-road'))
      for (const heading of [0, 1, 2, 3, 4, 5]) {
        const tiles = candidatesOf({ at: { q: 3, r: -2 }, heading, pitch: 20, guided: true }, from, [shape]);
        expect(new Set(tiles.map(({ tile }) => tableFor(tile, (heading + 3) % 6))), shape).toEqual(new Set([from]));
      }
});

describe('a pin', () => {
  const BRIDGE = { pins: [{ tile: 1, shape: 'bridge' }] };

  test('is laid with no check and no roll, and Undo puts it back', () => {
    const game = edit(start(), BRIDGE);
    const dice = game.state.get('dice');
    expect(newTiles(drive(game))).toEqual(['New tile: Bridge (the GM’s choice)']);
    expect([game.state.get('tile', '1,0').piece, game.prompt, game.state.get('dice')]).toEqual([
      'bridge',
      undefined,
      dice,
    ]);
    expect(drive(game.run({ type: 'undo' })).state.get('tile', '1,0').piece).toBe('bridge');
  });

  test('is not missed where the count goes from a half to one and a half, and brings its own highway', () => {
    const aside = { ...straightHighway({ q: 0, r: 1 }, 20), roads: [] };
    const game = drive(edit(start({ q: 2, r: 20 }, { tiles: [aside] }), BRIDGE));
    const tile = game.state.get('tile', '1,1');
    expect([numberOf(aside.at), tile.piece, tile.roads[0].kind]).toEqual([0, 'bridge', 'highway']);
  });

  test('is laid once, though another tile has the same number and the road is edited', () => {
    const aside = straightHighway({ q: 0, r: 1 }, 20);
    const game = edit(drive(edit(start({}, { tiles: [aside] }), BRIDGE)), { ...BRIDGE, ...WEIGHTED });
    game.run({ type: 'place', unit: 'rider', at: { x: 12, y: 10 * Math.sqrt(3), heading: 90 } });
    expect(drive(game.act('rider', 'end-turn')).prompt.question.kind).toBe('roll');
  });

  test('on a tile that the pack has passed is not laid late', () => {
    const game = drive(edit(start({ q: 22 }, { laid: 1 }), BRIDGE));
    expect(game.prompt.question.kind).toBe('roll');
  });

  test('that gives way to the GM’s next tile waits for the one after', () => {
    const game = edit(start({ q: 8, speed: 5 }), BRIDGE).run(next({ shape: 'straight', side: 0 }));
    expect(newTiles(drive(game))).toEqual([
      'New tile: Straight on (the GM’s choice)',
      'New tile: Bridge (the GM’s choice)',
    ]);
  });
});

describe('laying any tile instead', () => {
  const TUNNEL = { shape: 'tunnel', side: 0 };

  test('takes the question from a player, whose move goes on', () => {
    const game = shows(drive(start()), 'S').roll(2, 6);
    game.run(next(TUNNEL, game.prompt.id));
    expect([game.state.get('tile', '1,0').piece, game.stance('rider').q]).toEqual(['tunnel', 17]);
    expect(game.state.get('roadRules').next).toBeUndefined();
  });

  test('leaves a player the Advantage that they won', () => {
    const game = shows(drive(start()), 'SA').roll(2, 3);
    game.run(next({ shape: 'fork', side: 1 }, game.prompt.id));
    expect([game.prompt.unit, labels(game), game.prompt.question.extras.length]).toEqual([
      'rider',
      ['Slip-road right'],
      1,
    ]);
  });

  test('works ahead of time for an enemy, who would ask nobody', () => {
    const game = drive(start({ side: 'foe' }).run(next(TUNNEL)));
    expect([game.state.get('tile', '1,0').piece, game.prompt]).toEqual(['tunnel', undefined]);
  });

  test('is refused to a player, for a tile that has been laid, and turned a way that it cannot be', () => {
    const game = shows(drive(start()), 'S').roll(2, 6);
    const { id } = game.prompt;
    expect(game.attempt(next(TUNNEL, id), PLAYER)).toBe('Only the GM can do that.');
    expect(game.attempt(next({ ...TUNNEL, side: 1 }))).toBe('That tile cannot be turned that way.');
    expect(game.choose('1.0').attempt(next(TUNNEL, id))).toBe('That tile has been laid.');
  });
});

test('players are sent the same whatever the tables, pins and next tile, until a tile is offered', () => {
  const [plain, own] = [0, 1].map(() => start({ q: -9 }));
  const early = audienceOf(own);
  early.news();
  edit(own, { ...WEIGHTED, pins: [{ tile: 1, shape: 'bridge' }] }).run(next({ shape: 'tunnel', side: 0 }));
  expect(early.news()).toEqual([[], []]);
  const [first, second] = [plain, own].map((game) => {
    const audience = audienceOf(game);
    expect(
      game.attempt({ type: 'act', unit: 'rider', offer: 'mandatory', choice: { kind: 'none' } }, undefined, 'x'),
    ).toBeUndefined();
    return audience.text();
  });
  expect(second).toEqual(first);
});
