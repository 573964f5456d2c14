import { describe, expect, test } from 'vitest';
import { withExplosions } from '../../../src/client/planning/caught';
import { aimedAt } from '../../../src/engine/contract/ruleset';
import { chainFrom, MAX_IN_A_CHAIN } from '../../../src/engine/space/explosion';
import { HEXES, tileId } from '../../../src/road-tiles/lattice';
import { isRubble } from '../../../src/world/feature';
import { building, numbered, prop, traced, wall } from '../../../src/world/scenery';
import { audienceOf, fog, SCREEN } from '../../support/audience';
import { boardOn } from '../../support/board';
import { chase } from '../../support/chase';
import { BARE_FIGHTS, build } from '../../support/scenery';
import { at, attack, fight, mount, sheetOf } from '../../support/speed-bands';
import { ahead } from '../../support/table';

const shot = (unit, mode, [x, y], offer = 'attack') => ({
  type: 'act',
  unit,
  offer,
  choice: { kind: 'target', target: mode, at: { x, y } },
});

function preview(game, unit, mode, [x, y]) {
  const { state, ruleset } = game;
  const offer = aimedAt(ruleset, state, game.unit(unit), game.offer(unit, 'attack'), mode, { x, y });
  return withExplosions(state, offer.input.targets[0]);
}

const solids = (game) => game.state.all('feature');

describe.each(BARE_FIGHTS)('under $title', ({ open }) => {
  /** The mover, alone, with fuel a little way in front of it. */
  function facingFuel(more = () => []) {
    const { pose, footprint } = open().unit('mover');
    const place = [pose.x, pose.y - footprint.length / 2 - 3];
    const game = open([prop('fuel', place, 0.9), ...more(place)]);
    if (game.offer('mover', 'mandatory')) game.edit('mover', 'vehicle.speed', 0);
    const { attackModes, targets } = game.offer('mover', 'attack').input;
    const modes = attackModes.map(({ id }) => id);
    return { game, place, targets, mode: modes.find((id) => !preview(game, 'mover', id, place).refusal) ?? modes[0] };
  }

  test('a shot sets fuel off, spends the attack, and is one step to undo', () => {
    const { game, place, mode, targets } = facingFuel(([x, y]) => [prop('fuel', [x, y - 1.5], 0.9)]);
    expect(targets).toEqual([]);
    expect(preview(game, 'mover', mode, place)).toMatchObject({
      label: 'Fuel barrels',
      note: expect.stringMatching(/^\d+% · /),
    });
    // Undo puts the dice back, so a roll in between gives the next try others.
    for (let tries = 0; tries < 40; tries++) {
      const before = game.snapshot();
      game.run(shot('mover', mode, place));
      const [burnt, { events }] = [solids(game).map(isRubble), game.applied.at(-1)];
      expect(events[0]).toMatchObject({ kind: 'shot', unit: 'mover' });
      expect(game.attempt(shot('mover', mode, [place[0] + 1, place[1] + 1]))).toBeDefined();
      game.run({ type: 'undo' });
      expect(game.snapshot()).toEqual(before);
      if (burnt[0]) {
        expect([burnt, events.filter(({ kind }) => kind === 'explosion').length]).toEqual([[true, true], 2]);
        return;
      }
      game.run({ type: 'roll', dice: '1d6', secret: false });
    }
    expect.unreachable('Forty shots never set it off.');
  });

  test('what is behind a wall, or off the map, cannot be attacked', () => {
    const { game, place, mode } = facingFuel(([x, y]) => [traced([x - 9, y + 1], [x + 9, y + 1])]);
    expect(game.attempt(shot('mover', mode, place))).toBe('Behind Wall');
    expect(game.attempt(shot('mover', mode, [-50, 0]))).toBe('Off the map');
    expect(game.attempt(shot('mover', 'nothing', place))).toBe('That is not a target.');
  });
});

const MODE = '1.mount0:standard';
/** A tank at (100.5, 100.5) that faces north, with 1d10+14 at Pen 2 and three rounds. */
const range = (features, weapon = {}, others = [], mounting = 'turret') =>
  fight({
    features: numbered(features),
    units: [
      { id: 'tank', sheet: { hardpoints: [mount(mounting, { bonus: 14, penetration: 2, clip: 3, ...weapon })] } },
      ...others,
      { id: 'far', q: 300 },
    ],
  });
const BRICKS = wall('brick', 'dm', [98, 96], [104, 96]);

describe('speed bands', () => {
  test('a wall takes the roll less its armour and toughness, and a round is used', () => {
    const game = range(BRICKS).typeDice();
    // 1d10 + 14 − (12 − 2) − 4, against 12 Integrity.
    expect(preview(game, 'tank', MODE, [100.5, 96]).note).toMatch(/% · 1–10 damage, 12 destroys it$/);
    game
      .run(shot('tank', MODE, [100.5, 96]))
      .roll(1)
      .roll(7);
    expect(solids(game).map(({ material }) => material.damage)).toEqual([0, 7, 0]);
    expect(sheetOf(game, 'tank').hardpoints[0].weapon.loaded).toBe(2);
    expect(game.log().slice(-1)[0]).toMatch(/strikes Brick wall: Holds, 5 left$/);
  });

  test('a building is struck on its near face, and arc and range are obeyed', () => {
    const game = range([building('tile', [98, 60, 5, 35])], {}, [], 'fixed');
    // Its far end is beyond four times 80 m.
    expect(preview(game, 'tank', MODE, [100.5, 61]).spot.pose.y).toBeCloseTo(95, 1);
    expect(game.attempt(shot('tank', MODE, [100.5, 105]))).toBe('Outside the arc');
    expect(range([]).attempt(shot('tank', MODE, [100.5, 61]))).toBe('Out of range');
  });

  test('a blast on the ground catches those in it, but not through the wall that it strikes', () => {
    const others = [
      { id: 'near', q: 102, r: 97 },
      { id: 'behind', q: 100, r: 94 },
    ];
    const game = range([traced([90, 96], [110, 96])], { blast: 30 }, others).typeDice();
    for (const y of [96, 97])
      expect(
        preview(game, 'tank', MODE, [100.5, y]).area.caught.filter((id) => id === 'near' || id === 'behind'),
      ).toEqual(['near']);
    game.run(shot('tank', MODE, [100.5, 97])).roll(1);
    expect(game.prompt.question.title).toMatch(/damage/);
    game.roll(5);
    expect(game.log().join('\n')).toMatch(/strikes near/);
  });

  test('an explosion hurts through the damage verb, stops at a wall, and the preview says whom', () => {
    const features = [prop('fuel', [100.5, 95.5], 0.9), prop('fuel', [102, 95.5], 0.9), traced([99.8, 90], [99.8, 97])];
    const others = [
      { id: 'exposed', q: 103, r: 95 },
      { id: 'sheltered', q: 98, r: 95 },
    ];
    const game = range(features, {}, others).typeDice();
    const moved = game.unit('sheltered');
    game.state.apply([{ kind: 'unit', id: 'sheltered', after: { ...moved, pose: { ...moved.pose, x: 99.2 } } }]);
    expect(preview(game, 'tank', MODE, [100.5, 95.5]).area.caught).toEqual(['exposed']);
    game
      .run(shot('tank', MODE, [100.5, 95.5]))
      .roll(1)
      .roll(1)
      .reload()
      .roll(1, 1, 1);
    while (game.prompt) game.roll(...game.prompt.question.dice);
    const log = game.log().join('\n');
    expect(log.match(/Explosion at Fuel barrels: 13 damage/g)).toHaveLength(2);
    expect(log.match(/\w+ is struck by an explosion/g)).toEqual(['exposed is struck by an explosion']);
  });

  test('a blast at a unit, and a ram, each set fuel off', () => {
    const blasted = range([prop('fuel', [102, 92.5], 0.9)], { blast: 20 }, [{ id: 'foe', r: 92 }]).typeDice();
    attack(blasted, 'tank', MODE, 'foe').roll(1);
    while (blasted.prompt) blasted.roll(...blasted.prompt.question.dice.map(() => 1));
    const rammed = fight({
      features: numbered([prop('fuel', [100.5, 96.5], 0.9)]),
      units: [
        { id: 'tank', sheet: at('fast', 15) },
        { id: 'far', q: 300 },
      ],
    });
    rammed.move('tank', 'run-down', 'fast', ahead(15));
    for (const game of [blasted, rammed]) expect(game.log().join()).toMatch(/Explosion at Fuel barrels/);
    expect(rammed.log().join()).toMatch(/tank is struck by an explosion/);
  });

  test('a chain ends', () => {
    const dump = Array.from({ length: 400 }, (_, i) => prop('fuel', [110 + (i % 20), 70 + Math.floor(i / 20)], 0.9));
    const game = range(dump);
    const chain = chainFrom(game.state, solids(game).slice(0, 1));
    expect(new Set(chain.map(({ fuel }) => fuel.id)).size).toBe(MAX_IN_A_CHAIN);
    expect(chain).toHaveLength(MAX_IN_A_CHAIN);
  });
});

test('in the road chase, a crash sets off fuel on a tile', () => {
  const game = chase({ units: [{ id: 'bike', speed: 2 }] });
  const { x, y } = HEXES.centre({ q: 3, r: 0 });
  const fuel = { ...prop('fuel', [x, y], 0.9), id: `${tileId({ q: 0, r: 0 })}/fuel` };
  game.run(build([fuel])).act('bike', 'mandatory');
  expect(game.log().join()).toMatch(/Explosion at Fuel barrels.*bike is struck by an explosion/);
});

test('a tap or the arrows aim at a wall, and a tap on an enemy goes back to it', () => {
  const game = range(BRICKS, {}, [{ id: 'foe', q: 104 }]);
  const { board, tap } = boardOn(game);
  const aimed = () => board.aiming.target.value.label;
  board.camera.frame(
    [
      { x: 96, y: 94 },
      { x: 106, y: 102 },
    ],
    50,
    60,
    false,
  );
  board.take(game.offer('tank', 'attack'));
  tap({ x: 101, y: 96.05 });
  expect([aimed(), board.aiming.choice.value.at.y]).toEqual(['Brick wall', expect.closeTo(96.05)]);
  tap({ q: 104, r: 100 });
  expect([aimed(), board.aiming.choice.value.at]).toEqual(['foe', undefined]);
  const passed = Array.from({ length: 9 }, () => {
    board.tools.drive.nudge({ x: 0, y: -1 });
    return aimed();
  });
  expect(passed.slice(-2)).toEqual(['The ground', 'Brick wall']);
});

describe('under fog', () => {
  function fogged(features) {
    const game = range(features);
    fog(game, { kind: 'mode', mode: 'painted' });
    fog(game, { kind: 'all', reveal: false });
    return fog(game, { kind: 'stroke', reveal: true, radius: 3, points: [{ x: 100.5, y: 99 }] });
  }

  test('covered scenery is refused as covered ground is', () => {
    for (const features of [[], [prop('fuel', [100.5, 90], 0.9)]])
      expect(fogged(features).attempt(shot('tank', MODE, [100.5, 90]), SCREEN)).toBe('Under the fog');
  });

  test('a chain that runs into the fog is not told of', () => {
    const sent = [[], [prop('fuel', [100.5, 94.3], 0.9)]].map((more) => {
      const game = fogged([prop('fuel', [100.5, 96.2], 0.9), ...more]).typeDice();
      const audience = audienceOf(game);
      game
        .run(shot('tank', MODE, [100.5, 96.2]))
        .roll(1)
        .roll(1)
        .roll(1, 1, 1);
      expect(solids(game).every(isRubble)).toBe(true);
      return audience.news();
    });
    expect(sent[1]).toEqual(sent[0]);
  });
});
