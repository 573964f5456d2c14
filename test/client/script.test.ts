import { describe, expect, it } from 'vitest';
import { eventExamples, goalExamples } from '../../src/client/script/examples';
import { guessesFor } from '../../src/client/script/guesses';
import { effectOf, withFeat } from '../../src/client/script/rewording';
import { thingAt, unsummoned } from '../../src/client/script/things';
import { ScriptWriter } from '../../src/client/script/writer';
import { scriptEventSchema } from '../../src/engine/store/script/event';
import { goalSchema } from '../../src/engine/store/script/goal';
import { scriptOf } from '../../src/engine/store/script/queries';
import { boardOn } from '../support/board';
import { band, field, goal, group, reaches, UNDO, unit } from '../support/goals';

const scene = () =>
  field(
    { id: 'tanker', side: 'party', x: 0, y: 0 },
    { id: 'raider', side: 'foe', x: 10, y: 0 },
    { id: 'biker', side: 'foe', x: 20, y: 0 },
  );

const guess = (game, ...selected) =>
  guessesFor(
    game.state,
    scriptOf(game.state),
    selected,
    game.state.all('area').map(({ id }) => id),
  );

/** Commands reach the table only when they are let through. */
function slowWriter(game) {
  const { link } = boardOn(game).board;
  const held = [];
  const writer = new ScriptWriter({
    get view() {
      return link.view;
    },
    send: (command) => new Promise((resolve) => held.push(() => resolve(link.send(command)))),
  });
  return { writer, held };
}

describe('writing on a slow link', () => {
  it('keeps two quick changes to one sentence, each as a step of undo', async () => {
    const game = scene();
    goal(game, unit('tanker'), reaches(''));
    const { writer, held } = slowWriter(game);
    const edit = writer.editOf('goal', 'goal');
    const saved = [edit((now) => ({ ...now, byRound: 8 })), edit((now) => ({ ...now, secret: true }))];
    expect(writer.script.value.goals).toMatchObject([{ byRound: 8, secret: true }]);
    for (const letThrough of held) letThrough();
    expect(await Promise.all(saved)).toEqual([null, null]);
    expect(scriptOf(game.state).goals).toMatchObject([{ byRound: 8, secret: true }]);
    game.run(UNDO);
    expect(scriptOf(game.state).goals).toMatchObject([{ byRound: 8, secret: false }]);
  });

  it('does not bring back a deleted sentence with a late change', async () => {
    const game = scene();
    goal(game, unit('tanker'), reaches(''));
    const { writer, held } = slowWriter(game);
    const edit = writer.editOf('goal', 'goal');
    void writer.erase('goal', 'goal');
    expect(await edit((now) => ({ ...now, secret: true }))).toBe('That goal is gone.');
    expect(held).toHaveLength(1);
  });

  it('stops showing a change that is refused, and says why', async () => {
    const game = scene();
    const { writer, held } = slowWriter(game);
    const effects = [{ kind: 'damage', whom: unit('tanker'), dice: 'lots', ignoresArmour: false }];
    const saved = writer.put('event', { id: 'event', when: { kind: 'round', round: 2 }, effects, repeats: false });
    held[0]();
    expect(await saved).toContain('“lots” is not dice');
    expect(writer.script.value.events).toEqual([]);
  });
});

describe('a new sentence', () => {
  it('is about the selected unit and the newest area, and its fall is a win for its enemy', () => {
    const game = scene();
    band(game, 'Bridge', 0, 5);
    band(game, 'Gate', 5, 10);
    const { name } = game.unit('raider');
    const [reach, fall] = goalExamples(game.state, guess(game, 'raider'));
    expect(reach.label).toBe(`Foes win when ${name} reaches Gate by round 8`);
    expect(reach.value).toMatchObject({ side: 'foe', who: unit('raider'), feat: reaches('Gate'), byRound: 8 });
    expect(fall.label).toBe(`Party wins when ${name} is taken out`);
  });

  it('is about the last goal’s subject while a hidden wave is selected, and reveals that wave', () => {
    const game = scene();
    goal(game, unit('tanker'), reaches(''));
    const wave = group(game, 'Wave', ['raider', 'biker']);
    game.run({ type: 'hide-group', units: ['raider', 'biker'], hidden: true });
    const guesses = guess(game, 'biker', 'raider');
    expect(guesses.who).toEqual(unit('tanker'));
    expect(eventExamples(game.state, guesses)[0].value.effects[0]).toEqual({ kind: 'reveal', what: wave });
  });

  it('can be stored with nothing to guess from, whatever it is changed into', () => {
    const game = scene();
    const guesses = guess(game);
    const goals = goalExamples(game.state, guesses).map(({ value }) => value);
    expect(new Set(goals.map(({ feat }) => feat.kind)).size).toBe(goalSchema.shape.feat.options.length);
    for (const from of goals) for (const { feat } of goals) goalSchema.parse(withFeat(from, feat.kind, guesses));
    const kinds = scriptEventSchema.shape.effects.element.options.map(({ shape }) => shape.kind.value);
    for (const { value: event } of eventExamples(game.state, guesses))
      for (const from of kinds)
        for (const to of kinds) {
          const effect = effectOf(to, guesses, event.when, effectOf(from, guesses, event.when));
          scriptEventSchema.parse({ ...event, effects: [effect] });
        }
  });
});

it('a tap picks only a kind that is wanted, and the smallest of the areas under it', () => {
  const game = scene();
  const { pose } = game.unit('raider');
  band(game, 'Broad', pose.x - 9, pose.x + 9);
  band(game, 'Narrow', pose.x - 1, pose.x + 1);
  const { board } = boardOn(game);
  expect(thingAt(board, ['area', 'unit'], pose)).toEqual(unit('raider'));
  expect(thingAt(board, ['area'], pose)).toEqual({ kind: 'area', id: 'Narrow' });
  expect(thingAt(board, ['door', 'hazard'], pose)).toBeUndefined();
});

it('tells of hidden units that no event will bring on, as after another group is chosen', () => {
  const game = scene().run({ type: 'fight', on: false });
  const left = () => unsummoned(game.state).map(({ id }) => id);
  const bringOn = (id) => {
    const effects = [{ kind: 'bring-on', whom: unit(id) }];
    const event = { id: 'wave', when: { kind: 'round', round: 3 }, effects, repeats: false };
    game.run({ type: 'script', change: { kind: 'event', event } });
  };
  bringOn('raider');
  expect([game.unit('raider').hidden, left()]).toEqual([true, []]);
  bringOn('biker');
  expect(left()).toEqual(['raider']);
});
