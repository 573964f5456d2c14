import { describe, expect, test } from 'vitest';
import { speedBands } from '../../../src/rules/speed-bands';
import { randomCommand, randomSource } from '../../support/random-play';
import { at, fight, person } from '../../support/speed-bands';
import { ahead } from '../../support/table';

describe('a ram that blows up a car beside a moving bike', () => {
  function setUp() {
    const crew = [person('Driver', 'operator')];
    const units = [
      { id: 'tank', sheet: { ...at('slow', 5), crew } },
      { id: 'car', template: 'car', r: 96, facing: 2, sheet: { lost: 22, crew } },
      { id: 'bike', template: 'bike', q: 101, r: 95, sheet: { ...at('slow', 3), lost: 12, crew } },
    ];
    return fight({ units }).typeDice();
  }

  // The test, the ram and its location; the fireball and its reach; the blast's location and damage on the bike.
  const DICE = [[1], [4, 4, 4], [20], [1, 1], [5, 5], [90], [6]];

  function playOut(game, beforeEachAnswer = () => {}) {
    game.move('tank', 'run-down', 'slow', ahead(4));
    for (const faces of DICE) {
      beforeEachAnswer();
      game.roll(...faces);
    }
    return game;
  }

  test('plays out in order, and the rammer then drives on', () => {
    const game = playOut(setUp());
    expect(game.log()).toEqual([
      'tank begins a Run Down, 4 dm at Slow',
      'tank lines up the ram: Passed, 6 degrees',
      'tank hits car, right: 12 damage',
      'car is pushed 1 dm',
      'car: it blows apart: Hull critical 10',
      'car’s crew: the fireball: 9 damage',
      'car’s blast reaches 10 m',
      'car is out of the fight: Destroyed',
      'The blast strikes bike: Motive Systems (d100: 90): 6 damage',
      'bike: its running gear is impaired: −10 to Operate, and Cruising at most: Motive Systems critical 6',
      'bike skids, and will career on its next turn: Out of Control',
    ]);
    expect([game.stance('tank').r, game.prompt]).toEqual([96, undefined]);
  });

  test('is undone as one step, and redone as one', () => {
    const game = setUp();
    const before = game.snapshot();
    const after = playOut(game).snapshot();
    expect(game.run({ type: 'undo' }).snapshot()).toEqual(before);
    expect(game.run({ type: 'redo' }).snapshot()).toEqual(after);
  });

  test('ends the same if the state is reloaded at every prompt', () => {
    const game = setUp();
    expect(playOut(game, () => game.reload()).snapshot()).toEqual(playOut(setUp()).snapshot());
  });
});

describe.each([1, 2, 3])('a brawl among frail vehicles, with seed %i', (seed) => {
  function brawl() {
    const units = ['tank', 'buggy', 'walker', 'skimmer', 'carrier', 'bike'].map((template, place) => ({
      id: template,
      template,
      q: 100 + 2 * (place % 3),
      r: 100 + 2 * Math.floor(place / 3),
      facing: place,
      side: place % 2 === 0 ? 'party' : 'foe',
      sheet: { integrity: 4, ...at('slow', 1) },
    }));
    return fight({ units, seed }).typeDice();
  }

  /** A shot if there is one, for the sake of the consequences. */
  function nextCommand(random, game) {
    const unit = game.state.fight.active;
    const offer = !game.prompt && unit && game.offer(unit, 'attack');
    const shots = offer && !offer.refusal ? offer.input.targets.filter(({ refusal }) => !refusal) : [];
    if (shots.length === 0) return randomCommand(random, game);
    return { type: 'act', unit, offer: 'attack', choice: { kind: 'target', target: random.pick(shots).id } };
  }

  test('keeps every sheet valid, and ends the same if the state is reloaded at every prompt', () => {
    const [random, straight, reloaded] = [randomSource(seed), brawl(), brawl()];
    for (let count = 0; count < 80; count++) {
      const command = nextCommand(random, straight);
      if (!command) break;
      if (reloaded.prompt) reloaded.reload();
      for (const game of [straight, reloaded]) game.run(command);
    }
    expect(straight.log().some((line) => line.includes('critical'))).toBe(true);
    expect(
      straight.state.all('unit').flatMap(({ sheet }) => speedBands.sheetSchema.safeParse(sheet).error ?? []),
    ).toEqual([]);
    expect(reloaded.snapshot()).toEqual(straight.snapshot());
  });
});
