import { describe, expect, test } from 'vitest';
import { toScreen } from '../../src/geometry/viewport';
import { boardOn } from '../support/board';
import { at, fight } from '../support/speed-bands';

/** Three parked vehicles, which act in this order. The second is far off the screen. */
function parked() {
  const sheet = at('stationary', 0);
  const game = fight({
    units: [
      { id: 'first', sheet },
      { id: 'second', sheet, q: 180, r: 100 },
      { id: 'third', sheet, q: 104, r: 100 },
    ],
  });
  const { board } = boardOn(game);
  board.camera.frame([game.unit('first').pose], 0, 30, false);
  /** As a phone or the autopilot would: not through this screen's selection. */
  const endElsewhere = async () => {
    const { unit, offer } = board.selection.turnEnd.value;
    await board.link.send({ type: 'act', unit: unit.id, offer: offer.id, choice: { kind: 'none' } });
    board.camera.tick(0, true);
    expect(game.state.fight.active).toBe('second');
  };
  const showsSecond = () => toScreen(board.camera.viewport.value, game.unit('second').pose).x < 1200;
  return { game, board, selection: board.selection, endElsewhere, showsSecond };
}

describe('when someone else passes the turn on', () => {
  test('the panel and the camera follow it', async () => {
    const { selection, endElsewhere, showsSecond } = parked();
    await endElsewhere();
    expect(selection.unit.value.id).toBe('second');
    expect(showsSecond()).toBe(true);
  });

  test.each(['first', 'third'])('the %s unit, picked by hand, stays until Escape', async (id) => {
    const { board, selection, endElsewhere, showsSecond } = parked();
    selection.select(id);
    await endElsewhere();
    expect(selection.unit.value.id).toBe(id);
    expect(showsSecond()).toBe(false);
    board.escape();
    expect(selection.unit.value.id).toBe('second');
  });

  test('a unit that is being edited stays, though it was never picked', async () => {
    const { selection, endElsewhere } = parked();
    selection.beginEditing();
    await endElsewhere();
    expect(selection.unit.value.id).toBe('first');
  });

  test('a unit that is no longer being edited gives way', async () => {
    const { selection, endElsewhere } = parked();
    const endEditing = selection.beginEditing();
    endEditing();
    await endElsewhere();
    expect(selection.unit.value.id).toBe('second');
  });

  test.each(['edit', 'fog', 'ruler'])('the camera keeps still under the %s tool', async (tool) => {
    const { board, endElsewhere, showsSecond } = parked();
    board.pick(tool);
    await endElsewhere();
    expect(showsSecond()).toBe(false);
  });
});

test('the camera catches up with a unit on autopilot that has moved off the screen', async () => {
  const { game, board } = parked();
  await board.link.send({ type: 'order', units: ['first'], order: { kind: 'attack' } });
  await board.link.send({ type: 'place', unit: 'first', at: { x: 150, y: 100, heading: 0 } });
  board.camera.tick(0, true);
  expect(board.camera.viewport.value.centre.x).toBeCloseTo(game.unit('first').pose.x);
});

test('ending the turn oneself lets go of a unit that was picked by hand', () => {
  const { board, selection } = parked();
  selection.select('third');
  board.endTurn();
  expect(selection.unit.value.id).toBe('second');
});

test('starting a fight shows whoever goes first', async () => {
  const { game, board, selection } = parked();
  await board.link.send({ type: 'fight', on: false });
  selection.select('third');
  await board.link.send({ type: 'fight', on: true });
  expect(game.state.fight.active).not.toBe('third');
  expect(selection.unit.value.id).toBe(game.state.fight.active);
});
