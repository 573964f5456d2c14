import { describe, expect, test } from 'vitest';
import { commandSchema } from '../../../src/engine/commands/command';
import { TABLE_SEAT } from '../../../src/engine/store/seat';
import { Feed } from '../../../src/engine/visibility/feed';
import { viewOf } from '../../../src/engine/visibility/projection';
import { audienceOf, fog, SCREEN } from '../../support/audience';
import { at, fight } from '../../support/speed-bands';
import { ahead, GM, PLAYER } from '../../support/table';

const OTHER = { ...PLAYER, id: 'other' };
const p = (x, y) => ({ x, y });
const arrow = (x = 20) => ({ kind: 'arrow', points: [p(10, 10), p(x, 10)] });
const annotate = (change) => ({ type: 'annotate', change });
const draw = (id, isPrivate = false, drawing = arrow()) => annotate({ kind: 'draw', id, drawing, private: isPrivate });
const ids = (view) => view.all('annotation').map(({ id }) => id);
const [UNDO, REDO] = [{ type: 'undo' }, { type: 'redo' }];

function table() {
  const game = fight({
    units: [
      { id: 'tank', sheet: at('slow', 4, 4) },
      { id: 'foe', r: 140 },
    ],
  });
  game.seats.push(OTHER);
  game.state.apply([{ kind: 'unit', id: 'tank', after: { ...game.unit('tank'), owners: [PLAYER.id] } }]);
  return game;
}

const drive = (game) => game.run(game.moveCommand('tank', 'steer', 'slow', ahead(4)), PLAYER);

describe('undo', () => {
  test('nobody’s mark comes between a player and the undo of their move', () => {
    const game = table();
    const { pose } = game.unit('tank');
    drive(game).run(draw('a')).run(draw('b'), OTHER).run(draw('c'), PLAYER).run(UNDO, PLAYER);
    expect([game.unit('tank').pose, ids(game.state)]).toEqual([pose, ['a', 'b', 'c']]);
  });

  test('the GM’s takes the GM’s marks in turn with the game, by name, and never a player’s', () => {
    const game = table().run(draw('a'));
    const before = game.snapshot();
    drive(game).run(annotate({ kind: 'erase', id: 'a' }));
    game.run(draw('theirs'), PLAYER);
    const after = game.snapshot();
    const labels = ['Erase an arrow', 'tank: Steer', 'Draw an arrow'];
    for (const label of labels) {
      if (label === 'Draw an arrow') expect(game.snapshot()).toMatchObject(before);
      expect(game.table.undoSteps().undo.label).toBe(label);
      game.run(UNDO);
    }
    expect([ids(game.state), game.table.undoSteps().undo]).toEqual([['theirs'], null]);
    for (const label of labels.toReversed()) {
      expect(game.table.undoSteps().redo.label).toBe(label);
      game.run(REDO);
    }
    expect(game.snapshot()).toEqual(after);
  });

  test('a move that is made again comes after the mark, and a mark keeps the game’s redo', () => {
    const game = drive(table()).run(draw('a')).run(UNDO, PLAYER);
    expect(drive(game).table.undoSteps().undo.label).toBe('tank: Steer');
    game.run(UNDO).run(draw('b'));
    expect(game.table.undoSteps().redo.label).toBe('tank: Steer');
  });

  test('a player cannot bring back what the GM has erased, but the GM can', () => {
    const game = table().run(draw('a'), PLAYER);
    game
      .run(annotate({ kind: 'change', id: 'a', drawing: arrow(30) }), PLAYER)
      .run(annotate({ kind: 'clear', all: true }));
    expect(game.attempt(annotate({ kind: 'undo' }), PLAYER)).toBe('You have no mark to undo.');
    game.run(UNDO).run(annotate({ kind: 'undo' }), PLAYER);
    expect(game.state.get('annotation', 'a').drawing).toEqual(arrow());
  });

  test('an open question is left as it is, and its answer stays in its step', () => {
    const game = table().typeDice().run({ type: 'roll', dice: '1d6', secret: false });
    const { prompt } = game;
    game.run(draw('a')).run(draw('b'), PLAYER);
    expect(game.prompt).toBe(prompt);
    expect(game.roll(4).table.journal.stepsDone).toBe(1);
  });
});

describe('who may', () => {
  test('a player changes only their own, in their own colour, and the GM any that is public', () => {
    const game = table().run(draw('gm')).run(draw('mine'), PLAYER).run(draw('secret', true), PLAYER);
    const erase = (id, seat) => game.attempt(annotate({ kind: 'erase', id }), seat);
    expect(game.state.get('annotation', 'mine')).toMatchObject({ author: PLAYER.id, colour: 'sky' });
    expect([erase('gm', PLAYER), erase('mine', OTHER)]).toEqual(Array(2).fill('You can change only your own marks.'));
    expect([erase('secret', GM), erase('secret', OTHER)]).toEqual([erase('none', GM), erase('none', OTHER)]);
    expect(game.attempt(draw('gm'), PLAYER)).toMatch(/drawn already/);
    expect(game.attempt(draw('tv'), SCREEN)).toMatch(/^Only the GM and the players/);
    expect(game.attempt(annotate({ kind: 'clear', all: true }), PLAYER)).toMatch(/^Only the GM/);
    expect(ids(game.run(annotate({ kind: 'clear', all: true })).state)).toEqual(['secret']);
  });

  test('marks are bounded in number and in size', () => {
    const game = table();
    for (let n = 0; n < 40; n++) game.run(draw(`m${n}`), PLAYER);
    expect(game.attempt(draw('more'), PLAYER)).toMatch(/40 marks/);
    game.run(draw('more'), OTHER);
    const fits = (drawing) => commandSchema.safeParse(draw('a', false, drawing)).success;
    const text = (letters) => ({ kind: 'text', points: [p(0, 0)], text: 'x'.repeat(letters), size: 1 });
    const pen = (count) => ({ kind: 'pen', points: Array(count).fill(p(0, 0)) });
    expect([arrow(1010), text(80), pen(200)].map(fits)).toEqual([true, true, true]);
    expect([arrow(1011), text(81), text(0), pen(201)].map(fits)).toEqual([false, false, false, false]);
  });
});

describe('secrets', () => {
  test('a player’s private mark sends the others nothing at all', () => {
    const game = table();
    const feeds = [GM, OTHER, SCREEN, PLAYER].map((seat) => new Feed(game.table, seat));
    const before = feeds.map((feed) => feed.snapshot());
    game.run(draw('a', true), PLAYER);
    expect(feeds.map((feed) => feed.update(game.applied.at(-1))?.puts.length)).toEqual([
      undefined,
      undefined,
      undefined,
      1,
    ]);
    expect(feeds.slice(0, 3).map((feed) => feed.snapshot())).toEqual(before.slice(0, 3));
  });

  test('the GM’s mark waits until all its ground is revealed, and a player’s does not', () => {
    const game = table();
    fog(game, { kind: 'mode', mode: 'painted' });
    fog(game, { kind: 'all', reveal: false });
    const audience = audienceOf(game);
    const brush = (x, reveal) => fog(game, { kind: 'stroke', reveal, radius: 2, points: [p(x, 10)] });
    const sent = audience.text();
    game.run(draw('gm')).run(draw('private', true));
    expect(audience.text()).toBe(sent);
    game.run(draw('theirs'), OTHER);
    const shown = [
      [10, true],
      [20, true],
      [10, false],
    ].map(([x, reveal]) => brush(x, reveal) && ids(audience.view()));
    expect(shown).toEqual([['theirs'], ['gm', 'theirs'], ['theirs']]);
    // The players' picture of the map is painted from this view.
    expect(ids(viewOf({ seat: TABLE_SEAT, ruleset: game.ruleset, state: game.state }))).toEqual(['theirs']);
  });
});
