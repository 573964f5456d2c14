import { describe, expect, test } from 'vitest';
import { awaited } from '../../src/client/connection/waiting';
import { boardOn } from '../support/board';
import { at, fight, wall } from '../support/speed-bands';
import { PLAYER } from '../support/table';

const cell = (right, up) => ({ q: 100 + right, r: 100 - up });
const settle = () => new Promise((resolve) => setTimeout(resolve));

/** A bus whose sponsons point left and right, with one foe on each side and one behind a wall. */
function flanked() {
  const game = fight({
    features: [wall([105, 103], [105, 110])],
    units: [
      { id: 'bus', template: 'bus' },
      { id: 'west', template: 'car', ...cell(-5, 0) },
      { id: 'east', template: 'car', ...cell(5, 0) },
      { id: 'walled', template: 'rifleman', ...cell(8, -8) },
    ],
  });
  const screen = boardOn(game);
  const attack = () => screen.board.take(game.offer('bus', 'attack'));
  const attackMode = (id) => screen.board.aiming.allModes.value.find((each) => each.id === id);
  return { game, ...screen, attack, attackMode, aiming: screen.board.aiming };
}

describe('aiming', () => {
  test('a tap on an enemy finds the weapon that bears on it', () => {
    const { attack, tap, aiming } = flanked();
    attack();
    expect(aiming.target.value).toMatchObject({ unit: 'west', attackMode: '1.mount0:standard', facing: 'right' });
    tap(cell(5, 0));
    expect(aiming.target.value).toMatchObject({ unit: 'east', attackMode: '2.mount1:standard', facing: 'left' });
  });

  test('a weapon that was picked stays picked, and says why it cannot be used', () => {
    const { attack, tap, aiming, attackMode } = flanked();
    attack();
    aiming.pickMode(attackMode('2.mount1:standard'));
    tap(cell(-5, 0));
    expect(aiming.target.value).toMatchObject({ unit: 'west', refusal: 'Outside the arc' });
    tap(cell(8, -8));
    expect(aiming.target.value).toMatchObject({ unit: 'walled', refusal: 'Behind Wall' });
  });

  test('the ghost shows the arc and the shots of the weapon last picked', () => {
    const { board, attack, drag, aiming, attackMode } = flanked();
    attack();
    aiming.pickMode(attackMode('2.mount1:standard'));
    board.escape();
    drag(cell(0, 0), cell(0, 1));
    expect(board.plan.cells.move.value.preview.fire).toMatchObject({ arc: { degrees: 90 }, shots: [{ unit: 'east' }] });
  });

  test('a player is offered only the weapons and deeds of their own crew member', () => {
    const { game } = flanked();
    const bus = structuredClone(game.unit('bus'));
    bus.sheet.crew[2].owner = PLAYER.id;
    game.state.apply([{ kind: 'unit', id: 'bus', after: { ...bus, owners: [PLAYER.id] } }]);
    const { board } = boardOn(game, PLAYER);
    const available = board.selection.available.value;
    expect(available.map(({ id }) => id)).toEqual([
      'attack',
      '2 aim-1',
      '2 aim-2',
      '2 take-loader',
      '2 leave',
      `end-turn ${PLAYER.id}`,
    ]);
    board.take(available[0]);
    expect(board.aiming.target.value.unit).toBe('east');
  });
});

describe('a player with one seat in a shared crew', () => {
  function driving() {
    const { game } = flanked();
    const bus = structuredClone(game.unit('bus'));
    bus.sheet.crew[0].owner = PLAYER.id;
    game.state.apply([{ kind: 'unit', id: 'bus', after: { ...bus, owners: [PLAYER.id] } }]);
    const screen = boardOn(game, PLAYER);
    screen.board.link.roomStatus.players = [{ id: PLAYER.id, name: 'Ann' }];
    return { game, ...screen };
  }

  test('is not offered the gunners’ attack', () => {
    expect(driving().board.selection.offers.value.find(({ id }) => id === 'attack').refusal).toBe('Another player’s');
  });

  test('is waited for until they finish, and then the GM is', () => {
    const { board, game } = driving();
    expect(awaited(board.link, game.ruleset).who).toBe('Ann');
    board.endTurn();
    expect(awaited(board.link, game.ruleset).who).toBe('the GM');
  });

  test('keeps their controls after a tap on an enemy or a wall', () => {
    const { board, tap } = driving();
    board.selection.keepToOwn();
    for (const place of [cell(5, 0), { x: 105, y: 106 }]) {
      tap(place);
      expect(board.selection.unit.value.id).toBe('bus');
    }
  });
});

test('the sight tool joins units or bare points, by a drag or two taps', () => {
  const { board, drag, tap } = flanked();
  board.pick('sight');
  const { reading } = board.tools.sight;
  drag(cell(0, 0), cell(8, -8));
  expect(reading.value).toMatchObject({ sight: 'blocked', inTheWay: [{ name: 'Wall' }] });
  tap({ x: 103, y: 100.5 });
  expect(reading.value).toBeUndefined();
  tap(cell(5, 0));
  expect(reading.value).toEqual({ sight: 'clear', inTheWay: [] });
});

test('a Charge that is aimed at an enemy pulls up beside it, and one that reaches nobody cannot be confirmed', () => {
  const game = fight({
    units: [
      { id: 'walker', template: 'walker', sheet: at('slow', 3) },
      { id: 'foe', template: 'car', ...cell(0, 6) },
    ],
  });
  const { board, tap } = boardOn(game);
  board.take(game.offer('walker', 'charge'));
  tap(cell(0, 2));
  expect(board.plan.ready.value).toBe(false);
  tap(cell(0, 6));
  expect(board.plan.cells.move.value).toMatchObject({ offer: { id: 'charge' }, plan: { end: cell(0, 5) } });
  expect(board.plan.ready.value).toBe(true);
});

describe('a move that is confirmed along with the end of the turn, and is interrupted', () => {
  async function ramming() {
    const game = fight({
      units: [
        { id: 'tank', sheet: at('slow', 6) },
        { id: 'foe', template: 'bus', ...cell(0, 4), sheet: at('slow', 2) },
      ],
    });
    const { board, drag } = boardOn(game);
    drag(cell(0, 0), cell(0, 4));
    await board.plan.confirm(true);
    return { game, board };
  }

  test('ends the turn once the question is answered, and its results are recapped', async () => {
    const { game, board } = await ramming();
    expect(game.state.fight.active).toBe('tank');
    await board.link.send({ type: 'answer', prompt: game.prompt.id, answer: { option: 'none' } });
    await settle();
    expect(game.state.fight.done).toEqual(['tank']);
    expect(board.recap.lines.value.map(({ verdict }) => verdict.text)).toContainEqual(expect.stringMatching(/damage/i));
  });

  test('leaves the turn open if it is undone', async () => {
    const { game, board } = await ramming();
    await board.link.send({ type: 'undo' });
    await settle();
    expect([game.state.fight.done, board.recap.lines.value]).toEqual([[], []]);
  });
});
