import { rectangle } from '../../src/geometry/polygon';

export const ANYONE = { kind: 'anyone' };
export const THEM = { kind: 'them' };
export const unitNamed = (id) => ({ kind: 'unit', id });
export const groupNamed = (id) => ({ kind: 'group', id });
export const say = (text) => ({ kind: 'say', text });
export const deal = (dice, whom = THEM, ignoresArmour = true) => ({ kind: 'damage', whom, dice, ignoresArmour });
export const entering = (area, who = ANYONE) => ({ kind: 'enters', who, area });
export const BUTTON = { kind: 'button', label: 'Spring it' };

export const writeEvent = (game, id, when, effects, repeats = false) =>
  game.run({ type: 'script', change: { kind: 'event', event: { id, when, effects, repeats } } });

export const writeGroup = (game, id, units) =>
  game.run({ type: 'script', change: { kind: 'group', group: { id, name: 'Second wave', units } } });

export const drawArea = (game, id, centre, size, hidden = false) =>
  game.run({
    type: 'area',
    change: { kind: 'put', area: { id, name: 'Pit', outline: rectangle(centre, size, size, 0), hidden } },
  });

/** An area with one event, put there outside the history. */
export function withTrap(game, outline, effects, hidden = false) {
  const events = [{ id: 'trap', when: entering('pit'), effects, repeats: true }];
  game.state.apply([
    { kind: 'area', id: 'pit', after: { id: 'pit', name: 'Pit', outline, hidden } },
    { kind: 'script', id: '', after: { groups: [], goals: [], events } },
  ]);
  return game;
}

/** An area that holds a move for the GM, who applies a verb to the unit and lets it go on. */
export function withVerbAt(game, outline, unit, verb) {
  const run = game.run.bind(game);
  game.run = (...args) => {
    run(...args);
    if (game.prompt?.question.title !== 'Go on?') return game;
    run({ type: 'verb', units: [unit], verb });
    return run({ type: 'answer', prompt: game.prompt.id, answer: { option: 'yes' } });
  };
  return withTrap(game, outline, [{ kind: 'ask', text: 'Go on?' }, say('On it goes.')]);
}
