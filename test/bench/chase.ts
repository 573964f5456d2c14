import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chaseOpening, startingGrid } from '../../src/chase/setup';
import { packOf, standingsOf } from '../../src/chase/standings';
import { updateView } from '../../src/client/view';
import { seededStreams } from '../../src/engine/dice';
import { MemoryJournal } from '../../src/engine/journal';
import { openStarter } from '../../src/engine/open';
import { State } from '../../src/engine/state';
import { Table } from '../../src/engine/table';
import { SAVE_VERSION } from '../../src/formats/migrations';
import { stanceOf } from '../../src/geometry/pose';
import { HEXES } from '../../src/road/lattice';
import { roadChase } from '../../src/rules/road-chase';
import { templateOf } from '../../src/rules/road-chase/templates';
import { Lobby } from '../../src/server/lobby';
import { Database } from '../../src/server/storage/database';
import { RUNS } from './timing';

const RIDERS = 3;
const GM = { id: 'gm', role: 'gm', name: 'GM', ownDice: true };
const FIVE_AHEAD = Array(5).fill({ kind: 'forward' });

/**
 * One Activation of 20 hexes, so that three lay one tile. The dice are typed in, so that the road is always straight
 * and both chases do exactly the same work.
 */
function activate(view, send) {
  const unit = view.fight.active;
  const answerPrompts = () => {
    for (let prompt = view.get('prompt'); prompt; prompt = view.get('prompt')) {
      const { dice, pool } = prompt.question;
      send({ type: 'answer', prompt: prompt.id, answer: { faces: dice.map(() => (pool ? 1 : 6)) } });
    }
  };
  const act = (offer, choice = { kind: 'none' }) => {
    send({ type: 'act', unit, offer, choice });
    answerPrompts();
  };
  const goal = view.get('unit', unit).pose.x + 20;
  act('mandatory');
  for (let { pose } = view.get('unit', unit); pose.x < goal; { pose } = view.get('unit', unit)) {
    act('advance', {
      kind: 'move',
      gait: 'safe',
      from: stanceOf(HEXES, pose),
      steps: FIVE_AHEAD.slice(0, goal - pose.x),
    });
  }
  act('end-turn');
}

/** A chase so many tiles long, with its whole history. */
function saveAfter(tiles) {
  const riders = Array.from({ length: RIDERS }, (_, index) => ({ name: `Rider ${index + 1}`, template: 'scout' }));
  const setup = { direction: 'south', length: 2000, pitch: 20, guided: true, seed: 1, riders, pursuers: [] };
  const atSpeed = (id) => {
    const template = templateOf(id);
    template.sheet.vehicle.speed = 3;
    return template;
  };
  const state = new State(
    openStarter(roadChase, chaseOpening('Bench', setup, startingGrid(setup, atSpeed)), seededStreams(1)),
  );
  const journal = new MemoryJournal();
  const table = new Table(roadChase, state, journal);
  let sent = 0;
  while (state.entries('tile').size < tiles)
    activate(state, (command) => accepted(table.execute(GM, [GM], `setup-${++sent}`, command)));
  const { stepsDone } = journal;
  const history = Array.from({ length: stepsDone }, (_, step) => journal.entriesOf(step + 1)).flat();
  return { version: SAVE_VERSION, title: 'Bench', starter: 'bench', records: state.dump(), history, stepsDone };
}

function accepted(reply) {
  if ('refused' in reply) throw new Error(reply.refused);
}

/** Commands go through the real room and database, and each update through JSON into a screen's view. */
function chaseAt(tiles) {
  const folder = mkdtempSync(join(tmpdir(), 'hexroad-bench-'));
  const database = Database.open(folder);
  process.on('exit', () => {
    database.close();
    rmSync(folder, { recursive: true, force: true });
  });
  const lobby = new Lobby(database, [roadChase]);
  // Each run lays a tile, so the chase is this long halfway through them.
  const { id, key } = lobby.addTable(saveAfter(tiles - RUNS / 2));
  const room = lobby.roomOf(id);
  const view = new State();
  const show = (update) => {
    updateView(view, JSON.parse(JSON.stringify(update)).puts);
    view.all('log');
    standingsOf(view, packOf(view));
  };
  const screen = {
    key,
    preview: false,
    send: { welcome: ({ view }) => show(view), update: show, seat() {}, company() {} },
  };
  room.join(screen);
  room.prefer(screen, { ownDice: true });
  let sent = 0;
  const run = () => {
    for (let rider = 0; rider < RIDERS; rider++)
      activate(view, (command) => accepted(room.command(screen, { id: `timed-${++sent}`, command })));
  };
  return { run, count: RIDERS };
}

export const chaseRows = () => [{ name: 'chase-10x', target: 1.2, ours: chaseAt(1000), baseline: chaseAt(100) }];
