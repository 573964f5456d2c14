import { signal } from '@preact/signals';
import { describe, expect, test, vi } from 'vitest';
import { toward } from '../../../src/geometry/angle';
import { handleRadius } from '../../../src/world/drawn/token';
import { boardOn } from '../../support/board';
import { at, fight } from '../../support/speed-bands';
import { foe, unit, ZoneTable } from '../../support/zones';

const KINDS = {
  cells: {
    open: () =>
      fight({
        units: [
          { id: 'mover', sheet: at('cruising', 10) },
          { id: 'other', q: 180 },
        ],
      }),
    stop: { x: 100.5, y: 88.5 },
    elsewhere: { x: 100.5, y: 89.5 },
  },
  destination: {
    open: () => new ZoneTable([unit('mover', 'warden', 5.5), foe('other', 'warden', 110.5)]),
    stop: { x: 15.5, y: 10.5 },
    elsewhere: { x: 12.5, y: 10.5 },
  },
};

describe.each(Object.entries(KINDS))('a move of the kind %s', (kind, { open, stop, elsewhere }) => {
  function screen() {
    const game = open();
    const { board, pixel, drag, tap } = boardOn(game);
    const { plan, pointers, link } = board;
    const start = game.unit('mover').pose;
    const hold = (from, to) => {
      pointers.down(1, pixel(from), 'main');
      pointers.move(1, pixel(to));
    };
    /** Keeps the next command from the server until it is answered. */
    const delay = () => {
      let answer = null;
      const send = vi.spyOn(link, 'send').mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
      return { send, answer };
    };
    const state = () => plan.machine.state.value.kind;
    return { game, board, plan, pointers, link, pixel, start, drag, tap, hold, delay, state };
  }

  test('goes from idle through dragging, aiming and confirming, and back to idle', async () => {
    const { game, plan, pointers, pixel, start, hold } = screen();
    const seen = [];
    plan.machine.state.subscribe((state) => state.kind !== seen.at(-1) && seen.push(state.kind));
    hold(start, stop);
    pointers.up(1, pixel(stop));
    expect([plan.kind.value, plan.ready.value]).toEqual([kind, true]);
    await plan.confirm();
    expect(seen).toEqual(['idle', 'aiming', 'dragging', 'aiming', 'confirming', 'idle']);
    expect(game.unit('mover').pose).toMatchObject(stop);
    expect([plan.aim.value, plan.move.value]).toEqual([null, null]);
  });

  test.each(['aiming', 'dragging', 'confirming'])('is dropped by Escape while %s', (during) => {
    const { board, plan, pointers, pixel, start, hold, delay, state } = screen();
    hold(start, stop);
    if (during !== 'dragging') pointers.up(1, pixel(stop));
    delay();
    if (during === 'confirming') void plan.confirm();
    expect(state()).toBe(during);
    board.escape();
    expect([state(), plan.move.value, board.selection.chosen.value]).toEqual(['idle', null, null]);
  });

  test('outlasts a cancelled drag of its handle', () => {
    const { game, board, plan, pointers, start, drag, hold, state } = screen();
    drag(start, stop);
    const { pose } = plan.move.value;
    const radius = handleRadius(game.unit('mover'), board.camera.viewport.value.zoom);
    hold(toward(pose, pose.heading, radius), toward(pose, pose.heading + 90, radius));
    expect(plan.machine.state.value).toMatchObject({ kind: 'dragging', part: 'handle' });
    pointers.cancel(1);
    expect([state(), plan.move.value.pose]).toMatchObject(['aiming', { ...stop, heading: pose.heading + 90 }]);
  });

  test('is neither changed nor sent again while confirming, and can be changed after a refusal', async () => {
    const { plan, start, drag, tap, delay, state } = screen();
    drag(start, stop);
    const { send, answer } = delay();
    const confirming = plan.confirm();
    drag(start, elsewhere);
    await plan.confirm();
    expect([state(), plan.ready.value, plan.move.value.pose]).toMatchObject(['confirming', false, stop]);
    expect(send).toHaveBeenCalledOnce();
    answer({ refused: 'No.' });
    await confirming;
    expect([state(), plan.ready.value, plan.move.value.pose]).toMatchObject(['aiming', true, stop]);
    tap(elsewhere);
    expect(plan.move.value.pose).toMatchObject(elsewhere);
  });

  test.each(['aiming', 'dragging'])('is put aside by a question while %s, and comes back after it', (during) => {
    const game = open();
    const prompt = signal(undefined);
    const get = game.state.get.bind(game.state);
    vi.spyOn(game.state, 'get').mockImplementation((type, id) => (type === 'prompt' ? prompt.value : get(type, id)));
    const { board, pixel } = boardOn(game);
    const { plan, pointers } = board;
    pointers.down(1, pixel(game.unit('mover').pose), 'main');
    pointers.move(1, pixel(stop));
    if (during === 'aiming') pointers.up(1, pixel(stop));
    prompt.value = { id: 'asked', unit: 'other' };
    pointers.move(1, pixel(elsewhere));
    expect([plan.machine.state.value.kind, plan.aim.value, plan.move.value]).toEqual(['idle', null, null]);
    prompt.value = undefined;
    expect([plan.machine.state.value.kind, plan.move.value.pose]).toMatchObject(['aiming', stop]);
  });

  test('outlasts an update about another unit, and ends when its own unit is moved, even in mid-drag', async () => {
    const { game, plan, pointers, link, pixel, start, hold, state } = screen();
    const shift = (id) => {
      const { x, y, heading } = game.unit(id).pose;
      return link.send({ type: 'place', unit: id, at: { x: x + 1, y, heading } });
    };
    hold(start, stop);
    const reachMap = plan.cells.reachMap.value;
    expect(await link.send({ type: 'reactions', unit: 'other', reactions: 'never' })).toEqual({ done: true });
    // Nothing on the map has changed, so nothing is planned again.
    expect(plan.cells.reachMap.value).toBe(reachMap);
    expect(await shift('other')).toEqual({ done: true });
    expect([state(), plan.move.value.pose]).toMatchObject(['dragging', stop]);
    expect(await shift('mover')).toEqual({ done: true });
    pointers.up(1, pixel(elsewhere));
    expect([state(), plan.machine.aim.value, plan.move.value]).toEqual(['idle', null, null]);
  });
});
