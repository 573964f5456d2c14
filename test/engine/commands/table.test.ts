import { describe, expect, test } from 'vitest';
import { outcomeOf } from '../../../src/engine/commands/fight';
import { at, fight, wall } from '../../support/speed-bands';
import { ahead, PLAYER } from '../../support/table';

const duel = (features = []) =>
  fight({
    features,
    units: [
      { id: 'tank', sheet: at('slow', 5) },
      { id: 'bike', template: 'bike', r: 94, sheet: at('slow', 3) },
    ],
  });
const ramming = () => duel().move('tank', 'run-down', 'cruising', ahead(10));

describe('undo', () => {
  test('change speed, move, ram, undo: pose, speed, damage and actions return in one step, and no further', () => {
    const game = duel().run({ type: 'roll', dice: 'd6', secret: false });
    const before = game.snapshot();
    game.typeDice().move('tank', 'run-down', 'cruising', ahead(10)).choose('none').roll(1).roll(5, 5, 5);
    expect(game.unit('bike').sheet.lost).toBe(12);
    expect(game.table.undoSteps()).toMatchObject({ undo: { label: 'tank: Run Down' }, redo: null });
    expect(game.run({ type: 'undo' }).snapshot()).toEqual(before);
    expect(game.table.undoSteps()).toMatchObject({ undo: { label: 'Roll d6' }, redo: { label: 'tank: Run Down' } });
  });

  test('names the last log line of the step that it would take back, and none if the step wrote none', () => {
    const game = duel().run({ type: 'roll', dice: 'd6', secret: false });
    const rolled = game.state.all('log').at(-1).id;
    expect(game.table.undoSteps().line).toBe(rolled);
    game.run({ type: 'reactions', unit: 'tank', reactions: 'never' });
    expect(game.table.undoSteps().line).toBeUndefined();
    expect(game.run({ type: 'undo' }).table.undoSteps().line).toBe(rolled);
  });

  test('a new command drops what was undone', () => {
    const game = duel().act('tank', 'end-turn').run({ type: 'undo' }).move('tank', 'steer', 'slow', ahead(1));
    expect(game.attempt({ type: 'redo' })).toBe('There is nothing to redo.');
  });

  test('brings back a removed unit, and its turn', () => {
    const game = duel().run({ type: 'remove', unit: 'tank' });
    expect(game.state.fight.active).toBe('bike');
    expect(game.run({ type: 'undo' }).state.fight.active).toBe('tank');
  });
});

describe('at a prompt', () => {
  test('no other action is taken, and a wrong or late answer is refused', () => {
    const game = ramming().typeDice();
    const first = game.prompt.id;
    const answer = (given, prompt = game.prompt.id) => game.attempt({ type: 'answer', prompt, answer: given });
    expect(game.attempt({ type: 'act', unit: 'tank', offer: 'end-turn', choice: { kind: 'none' } })).toMatch(/waiting/);
    expect(answer({ option: 'fly' })).toBe('That is not an option.');
    game.choose('dodge');
    expect(answer({ option: 'none' }, first)).toBe('That has already been answered.');
    expect(answer({ faces: [101] })).toBe('A d100 cannot show 101.');
    expect(answer({ faces: [1, 2] })).toMatch(/not 2/);
    expect(answer({ rollForMe: true })).toBeUndefined();
    expect(game.log().at(-1)).toMatch(/^bike (jinks|fails badly)/);
  });

  test('the GM can roll dice and change numbers, and the prompt still stands', () => {
    const game = ramming();
    const { id } = game.prompt;
    game.run({ type: 'roll', dice: '2d10 + 3', secret: false }).edit('bike', 'characteristics.agility', '10');
    expect([game.prompt.id, game.prompt.question.options[0].note]).toEqual([id, expect.stringMatching(/^30%/)]);
  });

  test.each([
    ['removes', { type: 'remove', unit: 'bike' }],
    ['moves', { type: 'place', unit: 'bike', at: { x: 50, y: 50, heading: 0 } }],
  ])('if the GM %s the victim, the move goes on', (_, command) => {
    const game = ramming().run(command);
    expect([game.prompt, game.stance('tank').r]).toEqual([undefined, 90]);
  });

  test('if the GM puts the rammer somewhere else, it stays there', () => {
    const game = ramming().run({ type: 'place', unit: 'tank', at: { x: 50.5, y: 50.5, heading: 0 } });
    expect([game.prompt, game.stance('tank')]).toEqual([undefined, { q: 50, r: 50, facing: 0 }]);
  });

  test('if the GM removes the rammer, the next turn begins', () => {
    const game = ramming().run({ type: 'remove', unit: 'tank' });
    expect([game.prompt, game.state.fight.active]).toEqual([undefined, 'bike']);
  });
});

describe('the GM’s changes', () => {
  const editing = (path, value) =>
    duel().attempt({ type: 'edit', subject: { kind: 'sheet', id: 'tank' }, path, value });

  test.each([
    [['armour', 'front'], -1, 'Armour, Front must be at least 0.'],
    [['size'], 2.5, 'Size must be a whole number.'],
    [['lost'], 46, 'Integrity lost: cannot be more than Integrity.'],
    [['crew', 0, 'name'], ' ', 'Crew and passengers, no. 1, Name cannot be empty.'],
    [['crew', 'length'], 0, 'tank has no such field.'],
    [['__proto__', 'size'], 1, 'tank has no such field.'],
  ])('%j set to %j is refused, naming the field', (path, value, refusal) => {
    expect(editing(path, value)).toBe(refusal);
  });

  test('a unit placed on something lands in the nearest free cell, snapped to the grid', () => {
    const game = duel().run({ type: 'place', unit: 'tank', at: { x: 100.4, y: 94.7, heading: 100 } });
    const { q, r, facing } = game.stance('tank');
    expect([Math.abs(q - 100) + Math.abs(r - 94), facing]).toEqual([1, 2]);
  });

  test('a mended wall moves aside whoever stood on its rubble', () => {
    const game = duel([wall([99, 100.5], [102, 100.5], { damage: 10 })]).edit('wall', 'damage', 0, 'material');
    expect(game.stance('tank').r).not.toBe(100);
  });

  test('a new band brings the distance to coast into it', () => {
    expect(duel().edit('tank', 'motion.band', 'fast').unit('tank').sheet.motion.distance).toBe(15);
  });
});

describe('a player', () => {
  const owned = () => {
    const game = duel();
    game.state.apply([{ kind: 'unit', id: 'tank', after: { ...game.unit('tank'), owners: [PLAYER.id] } }]);
    return game;
  };
  const place = { type: 'place', unit: 'tank', at: { x: 50, y: 50, heading: 0 } };

  test('plays their own unit only, and has none of the GM’s powers', () => {
    const game = owned();
    const act = (unit, offer) => game.attempt({ type: 'act', unit, offer, choice: { kind: 'none' } }, PLAYER);
    expect(act('bike', 'end-turn')).toBe('bike is not yours to play.');
    expect(act('tank', 'call-test')).toBe('Only the GM can do that.');
    expect(game.attempt({ type: 'remove', unit: 'tank' }, PLAYER)).toBe('Only the GM can do that.');
    expect(game.attempt(place, PLAYER)).toMatch(/only the GM/);
    expect(act('tank', 'end-turn')).toBeUndefined();
    expect(game.attempt({ type: 'redo' }, PLAYER)).toBe('Only the GM can redo.');
  });

  test('places it and sets its speed freely outside a fight', () => {
    const game = owned().run({ type: 'fight', on: false }).run(place, PLAYER);
    game.run({ type: 'act', unit: 'tank', offer: 'speed maximum', choice: { kind: 'none' } }, PLAYER);
    expect([game.stance('tank').q, game.unit('tank').sheet.motion]).toMatchObject([
      50,
      { band: 'maximum', distance: 20 },
    ]);
  });
});

test('a command that is sent again is applied once', () => {
  const game = duel();
  for (const _ of [1, 2]) game.attempt({ type: 'roll', dice: 'd6', secret: false }, undefined, 'the-same-id');
  expect(game.log()).toHaveLength(1);
});

test('so is one that changed nothing the first time', () => {
  const game = duel();
  const ask = () => game.attempt({ type: 'reactions', unit: 'tank', reactions: 'ask' }, undefined, 'the-same-id');
  ask();
  game.run({ type: 'reactions', unit: 'tank', reactions: 'never' });
  ask();
  expect(game.unit('tank').reactions).toBe('never');
});

test('the fight has an outcome once only one side can act', () => {
  const game = duel();
  expect(outcomeOf(game.state, game.ruleset)).toBeNull();
  expect(outcomeOf(game.edit('bike', 'harm.destroyed', true).state, game.ruleset)).toBe('The party holds the field');
  expect(game.run({ type: 'fight', on: false }).log().slice(-3)).toEqual([
    'bike: Destroyed',
    'tank: Undamaged',
    'The fight ends after 1 round: The party holds the field',
  ]);
});
