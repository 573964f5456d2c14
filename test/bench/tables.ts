import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { updateView } from '../../src/client/connection/view';
import { openStarter } from '../../src/engine/commands/setup/open';
import { Table } from '../../src/engine/commands/table';
import { seededStreams } from '../../src/engine/store/dice';
import { MemoryJournal } from '../../src/engine/store/journal';
import { State } from '../../src/engine/store/state';
import { SAVE_VERSION } from '../../src/formats/migrations';
import { RULESETS } from '../../src/rules/registry';
import { Lobby } from '../../src/server/lobby';
import { Database } from '../../src/server/storage/database';
import { whole } from '../support/audience';
import { inParts } from '../support/saves';

export function accepted(reply) {
  if ('refused' in reply) throw new Error(reply.refused);
  return reply;
}

let root: string | undefined;

/** A data folder that goes when the run ends. */
export function newFolder() {
  if (!root) {
    root = mkdtempSync(join(tmpdir(), 'hexroad-bench-'));
    process.on('exit', () => rmSync(root, { recursive: true, force: true }));
  }
  return mkdtempSync(join(root, 'data-'));
}

export function newLobby() {
  const database = Database.open(newFolder());
  process.prependListener('exit', () => database.close());
  return new Lobby(database, RULESETS);
}

/** A game that `play` has played in memory, with its whole history. */
export function saveOf(ruleset, opening, { ownDice }, play) {
  const gm = { id: 'gm', role: 'gm', name: 'GM', ownDice };
  const state = new State(openStarter(ruleset, opening, seededStreams(1)));
  const journal = new MemoryJournal();
  const table = new Table(ruleset, state, journal);
  play(state, (command) => accepted(table.execute(gm, [gm], randomUUID(), command)));
  const { stepsDone } = journal;
  const history = Array.from({ length: stepsDone }, (_, step) => journal.entriesOf(step + 1)).flat();
  return inParts({
    version: SAVE_VERSION,
    title: 'Bench',
    starter: 'bench',
    records: state.dump(),
    history,
    stepsDone,
  });
}

/** A GM with no socket. Commands go through the real room and database, and each update through JSON into a view. */
export async function sitAt(lobby: Lobby, { id, key }, onShow = (_view) => {}) {
  const { room, release } = await lobby.lease(id);
  const view = new State();
  const show = (update) => {
    updateView(view, JSON.parse(JSON.stringify(whole(update))).puts);
    view.all('log');
    onShow(view);
  };
  const screen = {
    key,
    preview: false,
    send: { welcome: ({ view }) => show(view), update: show, seat() {}, roomStatus() {}, gesture() {} },
    drop() {},
  };
  room.join(screen);
  return {
    view,
    send: (command) => accepted(room.command(screen, { id: randomUUID(), command })),
    commandRoom: (roomCommand) => accepted(room.applyRoomCommand(screen, roomCommand)),
    typeDice: () => accepted(room.prefer(screen, { ownDice: true })),
    leave() {
      room.leave(screen);
      release();
    },
  };
}
