import { signal } from '@preact/signals';
import { Board } from '../../src/client/board';
import { Gestures } from '../../src/client/connection/gestures';
import { GmBoard } from '../../src/client/gm-board';
import { GRIDS } from '../../src/geometry/grid';
import { toScreen } from '../../src/geometry/viewport';

/** A seat's screen on a table in memory, with no DOM. */
export function boardOn(game, seat = game.seats[0]) {
  const revision = signal(0);
  const link = {
    seat,
    gestures: new Gestures(),
    roomStatus: {
      players: [],
      crewSlots: [],
      paused: false,
      playersMark: true,
      backstage: null,
      display: { camera: 'action' },
    },
    get view() {
      revision.value;
      return game.state;
    },
    async send(command) {
      const refused = game.attempt(command, seat);
      if (!refused) board.recap.follow(game.applied.at(-1).changes, !!game.prompt);
      revision.value++;
      return refused ? { refused } : { done: true };
    },
  };
  const board = new (seat.role === 'gm' ? GmBoard : Board)(link, game.ruleset);
  board.camera.resize(1200, 800);
  board.showEveryone(false);
  const pixel = (cell) =>
    toScreen(board.camera.viewport.value, 'q' in cell ? GRIDS[game.state.scene.grid].centre(cell) : cell);
  const press = (from, to, { id = 1, button = 'main' } = {}) => {
    board.pointers.down(id, pixel(from), button);
    if (to) board.pointers.move(id, pixel(to));
    board.pointers.up(id, pixel(to ?? from));
  };
  return { board, pixel, drag: press, tap: (cell, options?) => press(cell, null, options) };
}
