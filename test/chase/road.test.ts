import { describe, expect, test } from 'vitest';
import { outcomeOf } from '../../src/engine/commands/fight';
import { openingOf } from '../../src/engine/commands/setup/open';
import { isScenery } from '../../src/road-tiles/hazards';
import { candidatesFor, straightHighway } from '../../src/road-tiles/tables';
import { roadChase } from '../../src/rules/road-chase';
import { chase, letters, sensibleCommand, shows } from '../support/chase';
import { ahead, PLAYER, TestTable, turn } from '../support/table';

// Tile 0 ends at hex 9 of row 0, and tile 1 at hex 29.
const CUNNING_3 = { rider: { cunning: 3, skills: { survival: 1 } } };

const atTheEdge = ({ q = 2, others = [], ...options } = {}) =>
  chase({ laid: 0, ...options, units: [{ id: 'rider', q, speed: 3, sheet: CUNNING_3 }, ...others] })
    .typeDice()
    .act('rider', 'mandatory');

const labels = (game) => game.prompt.question.options.map(({ label }) => label);
function newTile(game) {
  const tile = game.state.get('tile', '1,0');
  return tile && { ...tile, features: tile.features.filter((feature) => !isScenery(feature)) };
}
const laidAs = (table, rolls, at = { q: 1, r: 0 }, way = 0) =>
  candidatesFor({ at, heading: 1, pitch: 20, guided: false }, table, rolls)[way].tile;

describe('the terrain check', () => {
  test('Cunning 3, Survival 1, Speed 3, with enemies at 4, 10 and 11 hexes, is ddc against 1 Difficulty and 2 Challenge', () => {
    const others = [4, 10, 11].map((hexes) => ({ id: `foe ${hexes}`, q: 9 - hexes, r: hexes === 4 ? 1 : 0 }));
    expect(letters(atTheEdge({ others }).prompt.question.pool)).toBe('ddc/DCC');
  });

  test('passed, the player picks from two rolls; failed, the GM does', () => {
    const [passed, failed] = [shows(atTheEdge(), 'S').roll(2, 5), shows(atTheEdge()).roll(2, 5)];
    expect([passed.prompt.unit, failed.prompt.unit]).toEqual(['rider', null]);
    expect(labels(passed)).toEqual(['Curves left', 'Slip-road left', 'Slip-road right']);
  });

  test('failed with a Triumph, the GM still picks from two rolls', () => {
    const game = shows(atTheEdge(), '!', 'FF').roll(2, 6);
    expect([game.prompt.unit, labels(game)]).toEqual([null, ['Curves left', 'Straight on']]);
  });

  test('passed with a Triumph, the player picks any row', () => {
    expect(labels(shows(atTheEdge(), '!'))).toEqual([
      'Collapse',
      'Curves left',
      'Curves right',
      'Slip-road left',
      'Slip-road right',
      'Straight on',
    ]);
  });

  test('the kindest tile is proposed to a player, and none to the GM', () => {
    const proposed = ({ prompt: { question } }) => question.options.find(({ id }) => id === question.proposed)?.label;
    expect(proposed(shows(atTheEdge(), '!'))).toMatch(/^(Straight on|Slip-road)/);
    expect([shows(atTheEdge(), 'S').roll(1, 3), shows(atTheEdge()).roll(1, 3)].map(proposed)).toEqual([
      'Curves right',
      undefined,
    ]);
  });

  test('shows its chance before the roll and in the log', () => {
    const game = chase({
      laid: 0,
      units: [{ id: 'rider', q: 7, speed: 1, sheet: { rider: { cunning: 1, skills: { survival: 0 } } } }],
    });
    // One Ability against one Difficulty: 3/8 × 5/8 + 1/8 × 7/8 = 22/64.
    expect(game.typeDice().act('rider', 'mandatory').prompt.question.detail).toContain('34% chance');
    expect(shows(game).roll(6, 2).state.all('log').at(-1).pool.reasons).toContain('34% chance of success');
  });

  test('roadside enemies are numbered', () => {
    const game = shows(atTheEdge(), 'TT', 'TT').roll(6, 6).choose('0.0');
    expect(game.state.all('unit').flatMap(({ name, side }) => (side === 'foe' ? name : []))).toEqual([
      'Sniper 1',
      'Sniper 2',
    ]);
  });

  test('the log names the extras for which there was no room', () => {
    const game = shows(atTheEdge({ q: -3, route: { pitch: 10 } }), 'AA', 'AA', 'AA')
      .roll(1, 1)
      .choose('0.0');
    const lost = game.log().find((line) => line.startsWith('No room on this tile for: '));
    const count = lost
      .split(': ')[1]
      .split(', ')
      .reduce((sum, each) => sum + (Number.parseInt(each, 10) || 1), 0);
    const added = newTile(game).features.filter(({ prop }) => prop !== 'collapse');
    expect(added.length + count).toBe(6);
  });

  test('with a Despair, the first Advantage is a ramp over the blockage', () => {
    const game = shows(atTheEdge({ q: 8, others: [{ id: 'foe', q: 0, r: 1 }] }), 'X', 'A')
      .roll(6, 6)
      .choose('0.0');
    expect([game.stance('rider').q, game.prompt]).toEqual([8 + 15, undefined]);
  });

  test('each net Threat adds rubble or a roadside enemy, and each net Advantage cover or a ramp', () => {
    const threatened = shows(atTheEdge(), 'S', 'TT', 'T', 'A').roll(6, 6).choose('0.0');
    expect(newTile(threatened).features.map(({ prop, style }) => prop ?? style)).toEqual(['rubble', 'thicket']);
    expect(threatened.state.all('unit').filter(({ sheet }) => sheet.rider.roadside)).toHaveLength(1);
    expect(newTile(shows(atTheEdge(), 'SA', 'A').roll(6, 6).choose('0.0')).features.map(({ kind }) => kind)).toEqual([
      'screen',
      'ramp',
    ]);
  });

  test('the extras can be changed or left out, but not for a kind that the check did not give', () => {
    const game = shows(atTheEdge(), 'SA', 'A').roll(6, 6);
    const answer = (...kinds) =>
      game.attempt({
        type: 'answer',
        prompt: game.prompt.id,
        answer: { option: '0.0', extras: kinds.map((kind) => ({ kind, shift: 0 })) },
      });
    expect([answer('rubble'), answer('ramp', 'ramp', 'ramp')]).toEqual(
      Array(2).fill('The check does not allow that extra.'),
    );
    answer('ramp', null);
    expect(newTile(game).features.map(({ kind }) => kind)).toEqual(['ramp']);
  });

  test('a player picks the tile, and then the GM places its Threats', () => {
    const game = chase({ laid: 0, units: [{ id: 'rider', q: 2, speed: 3 }] });
    game.state.apply([{ kind: 'unit', id: 'rider', after: { ...game.unit('rider'), owners: [PLAYER.id] } }]);
    game.seats[1].ownDice = true;
    shows(game.act('rider', 'mandatory'), 'S', 'T').roll(6, 3);
    expect(game.prompt).toMatchObject({ unit: 'rider', question: { extras: [] } });
    expect(game.choose('0.0').prompt).toMatchObject({
      unit: null,
      question: { extras: [['rubble', 'enemy', 'mud', 'oil']] },
    });
  });

  test('a Despair blocks the whole roadway', () => {
    const game = shows(atTheEdge({ others: [{ id: 'foe', q: 0, r: 1 }] }), 'X').roll(6, 6);
    expect(game.log().at(-1)).toMatch(/^rider crashes into Blockage/);
  });

  test('an enemy that crosses first rolls once, with no check', () => {
    const game = chase({ laid: 0, units: [{ id: 'foe', side: 'foe', q: 2, speed: 3 }] })
      .typeDice()
      .act('foe', 'mandatory');
    expect(game.prompt.question.dice).toEqual([6]);
    expect([game.roll(6).stance('foe').q, game.prompt]).toEqual([17, undefined]);
  });

  test('beside a road that does not leave by that edge, the table is Off-Road', () => {
    const game = chase({ laid: 0, units: [{ id: 'foe', side: 'foe', q: -3, r: 6, facing: 2, speed: 3 }] })
      .typeDice()
      .act('foe', 'mandatory');
    expect(game.prompt.question.title).toBe('foe: Off-road table');
    expect(game.roll(6).roll(2).log()).toContainEqual(expect.stringMatching(/^New tile: Drop, then cliff up/));
  });
});

describe('a guided road that mirrors a rolled curve', () => {
  const SAID = 'The guided road mirrors “Curves right” to “Curves left”, towards the destination.';
  /** The road already heads 60° to the right of the destination. */
  function rolled(...rows) {
    const at = { q: 0, r: 0 };
    const bend = candidatesFor({ at, heading: 2, pitch: 20, guided: false }, 'highway', [6])[0].tile;
    const units = [{ id: 'rider', r: 2, facing: 2, speed: 2 }];
    const game = chase({ laid: 0, tiles: [bend], route: { guided: true }, units }).typeDice();
    return shows(game.act('rider', 'mandatory'), 'S').roll(...rows);
  }

  test('says so on the card, and in the log once it is laid', () => {
    const game = rolled(3, 6);
    expect(game.prompt.question.options).toMatchObject([
      { label: 'Curves left', note: 'd6 rolled 3, mirrored', guidance: SAID },
      { note: 'd6 rolled 6' },
    ]);
    expect(game.choose('0.0').log()).toContain(SAID);
  });

  test('says so in the log when that leaves nothing to choose', () => {
    for (const game of [rolled(2, 3), rolled(3, 2)]) expect(game.log()).toContain(SAID);
  });
});

describe('at a border', () => {
  test('a 15-hex move pauses at hex 7, survives a reload with 8 left, and resumes by itself', () => {
    const game = shows(atTheEdge(), 'S').roll(6, 2).reload();
    expect(game.stance('rider').q).toBe(2 + 7);
    expect(game.prompt.question.detail).toMatch(/has 8 hexes left/);
    expect(game.choose('0.0').stance('rider').q).toBe(2 + 15);
  });

  test('one move can cross several', () => {
    const game = chase({ laid: 0, route: { pitch: 10 }, units: [{ id: 'foe', side: 'foe', speed: 3 }] })
      .typeDice()
      .act('foe', 'mandatory');
    expect([game.roll(6).stance('foe').q, game.roll(6).stance('foe').q, game.state.all('tile').length]).toEqual([
      14, 15, 6,
    ]);
  });

  test('an Advance goes back to its driver, with the hexes and turns that were left', () => {
    const game = chase({ laid: 0, units: [{ id: 'rider', q: -13, speed: 3 }] })
      .act('rider', 'mandatory')
      .typeDice();
    shows(game.move('rider', 'advance', 'safe', ahead(12)), 'S').roll(6, 6);
    const again = (steps) => game.attempt(game.moveCommand('rider', 'advance', 'safe', steps));
    expect([game.stance('rider').q, game.offer('rider', 'advance').note]).toEqual([9, '8 hexes left']);
    expect(again([turn(1), ...ahead(1)])).toMatch(/^Step 2 /);
    expect(again(ahead(9))).toMatch(/needs 0 to 8/);
    expect(again([...ahead(3), turn(1), ...ahead(2)])).toBeUndefined();
    expect(game.unit('rider').sheet.turn.manoeuvres).toBe(1);
  });

  test('whatever would give up the rest of an Advance says so first', () => {
    const game = chase({ laid: 0, units: [{ id: 'rider', q: -10, speed: 2 }] })
      .act('rider', 'mandatory')
      .typeDice();
    const warnings = () => ['brace', 'attack', 'accelerate', 'advance'].map((id) => game.offer('rider', id).warning);
    expect(warnings()).toEqual(Array(4).fill(undefined));
    shows(game.move('rider', 'advance', 'safe', ahead(10)), 'S').roll(6, 6);
    expect(warnings()).toEqual([...Array(3).fill('This gives up the 1 hex left of the move.'), undefined]);
    expect(game.offer('rider', 'advance').note).toBe('1 hex left');
  });

  test('undo takes back the tile and its enemy with the move', () => {
    const game = chase({ laid: 0, units: [{ id: 'rider', q: 2, speed: 3 }] }).typeDice();
    const before = game.snapshot();
    shows(game.act('rider', 'mandatory'), 'S', 'TT').roll(6, 6).choose('0.0');
    expect(newTile(game)).toBeDefined();
    expect(game.run({ type: 'undo' }).snapshot()).toEqual(before);
  });
});

describe('a mandatory move', () => {
  const driven = (unit, tiles = [], laid = 5) =>
    chase({ tiles, laid, units: [{ id: 'rider', speed: 2, ...unit }] })
      .typeDice()
      .act('rider', 'mandatory');

  test('glances 60° along a barrier, unharmed', () => {
    const game = driven({ facing: 2 });
    expect([game.stance('rider'), game.prompt]).toEqual([{ q: 7, r: 3, facing: 1 }, undefined]);
  });

  test('enters a road from level ground freely', () => {
    expect(driven({ speed: 1, r: 6, facing: 0 }).stance('rider')).toEqual({ q: 5, r: 1, facing: 0 });
  });

  test('crashes where a road meets a tile that does not continue it', () => {
    const game = driven({ q: 5 }, [{ at: { q: 1, r: 0 }, heading: 1, roads: [], cliffs: [], features: [] }], 0);
    expect(game.log().at(-1)).toMatch(/^rider crashes into a barrier/);
  });

  test('crashes into a Collapse, or a cliff up', () => {
    expect(
      driven({ q: 15 }, [laidAs('highway', [1])], 0)
        .log()
        .at(-1),
    ).toMatch(/into Collapse/);
    expect(
      driven({ q: 15 }, [laidAs('off-road', [2])], 0)
        .log()
        .at(-1),
    ).toMatch(/into a cliff/);
  });

  test('goes down a cliff with a jump that leaves the action free', () => {
    const game = shows(driven({ q: 15 }, [laidAs('off-road', [1])], 0), 'S');
    expect([game.stance('rider').q, game.unit('rider').sheet.turn.acted]).toEqual([25, false]);
  });

  test('flies Speed × 2 hexes from a ramp, with no check, over an enemy', () => {
    const ramp = { id: '0,0/0', kind: 'ramp', centre: { x: 2, y: 0 }, length: 0.9, width: 0.9, heading: 90 };
    const run = (q) =>
      chase({
        tiles: [{ ...straightHighway({ q: 0, r: 0 }, 20), features: [ramp] }],
        units: [
          { id: 'rider', speed: 2 },
          { id: 'foe', q },
        ],
      })
        .typeDice()
        .act('rider', 'mandatory');
    expect([5, 6].map((q) => run(q).stance('rider').q)).toEqual([10, 5]);
  });
});

describe('a chase of the GM’s own', () => {
  const starter = roadChase.starters.find(({ setup }) => setup);
  const opening = (values) => openingOf(starter, { ...starter.setup.initial, ...values });

  test.each([
    [{ riders: [] }, 'Riders: there must be at least 1.'],
    [{ pitch: 9 }, 'Pitch must be at least 10.'],
    [{ pitch: 41 }, 'Pitch must be at most 40.'],
    [{ length: 0 }, 'Length must be at least 1.'],
  ])('with %j is refused', (values, refused) => {
    expect(opening(values)).toEqual({ refused });
  });

  function playOut(seed, values) {
    const game = new TestTable(roadChase, { build: () => opening(values) }, seed);
    for (let count = 0; count < 2000 && (game.prompt || !outcomeOf(game.state, roadChase)); count++)
      game.run(sensibleCommand(roadChase, game.state));
    return game;
  }

  test.each([10, 20, 40])(
    'at pitch %i is driven to its end, and the same seed and choices give the same road',
    (pitch) => {
      const [first, again, other] = [4, 4, 5].map((seed) => playOut(seed, { pitch, length: Math.ceil(60 / pitch) }));
      expect(outcomeOf(first.state, roadChase)).toMatch(/reaches the destination/);
      expect(again.state.all('tile')).toEqual(first.state.all('tile'));
      expect(other.state.all('tile')).not.toEqual(first.state.all('tile'));
    },
    60_000,
  );
});
