import { createHash } from 'node:crypto';
import { openStarter } from '../../src/engine/commands/setup/open';
import { Table } from '../../src/engine/commands/table';
import { problemOf } from '../../src/engine/space/move';
import { seededStreams } from '../../src/engine/store/dice';
import { MemoryJournal } from '../../src/engine/store/journal';
import { State } from '../../src/engine/store/state';
import { SAVE_VERSION } from '../../src/formats/migrations';
import { stanceOf } from '../../src/geometry/pose';
import { NO_CONSTRAINTS } from '../../src/movement/plan';
import { Planner } from '../../src/movement/planner';
import { speedBands } from '../../src/rules/speed-bands';
import { setGear } from '../../src/rules/speed-bands/motion';
import { templateOf } from '../../src/rules/speed-bands/templates';
import { artOf } from '../../src/world/art';
import { gridOf } from '../../src/world/scene';
import { quartered } from '../support/pictures';

// A tiny game for the tests of saving: a truck, with an armed pickup parked three cells ahead of it.

export const GM = { id: 'gm', role: 'gm', name: 'GM', ownDice: false };

export const roll = (dice = 'd6', secret = false) => ({ type: 'roll', dice, secret });

export const takeTheHit = (view) => ({ type: 'answer', prompt: view.get('prompt').id, answer: { option: 'none' } });

export function runDown(view) {
  const [truck, pickup] = [view.get('unit', 'truck'), view.get('unit', 'pickup')];
  const { input } = speedBands.offers(view, truck).find(({ id }) => id === 'run-down');
  const { plan } = new Planner(problemOf(view, truck, input)).propose(NO_CONSTRAINTS, {
    point: pickup.pose,
    ram: pickup.id,
  });
  const from = stanceOf(gridOf(view.scene), truck.pose);
  const choice = { kind: 'move', gait: plan.gait, from, steps: plan.steps };
  return { type: 'act', unit: truck.id, offer: 'run-down', choice };
}

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

export async function sampleToken() {
  const picture = await quartered(8, 16).png().toBuffer();
  return { picture, art: artOf({ id: sha256(picture), pixels: [8, 16] }) };
}

function build() {
  const [truck, pickup] = [templateOf('truck'), templateOf('pickup')];
  setGear(truck.sheet, 'slow', 4);
  const at = (y) => ({ x: 10.5, y, heading: 0 });
  return {
    scene: { name: 'Lay-by', grid: 'square', scale: 'dm', width: 20, height: 20, ground: 'scrub', seed: 1 },
    features: [],
    units: [
      { id: 'truck', template: truck, name: 'Truck', side: 'party', colour: 'sky', at: at(15.5) },
      { id: 'pickup', template: pickup, name: 'Pickup', side: 'foe', colour: 'coral', at: at(12.5) },
    ],
  };
}

/** The game at the truck's turn, and then after whatever `play` sends. */
export function sampleSave(play = (_send, _state) => {}) {
  const journal = new MemoryJournal();
  const state = new State(openStarter(speedBands, build(), seededStreams(1)));
  const table = new Table(speedBands, state, journal);
  let sent = 0;
  const send = (command) => {
    const outcome = table.execute(GM, [GM], `sample-${++sent}`, command);
    if ('refused' in outcome) throw new Error(outcome.refused);
  };
  if (state.fight.active === 'pickup')
    send({ type: 'act', unit: 'pickup', offer: 'end-turn', choice: { kind: 'none' } });
  play(send, state);
  const history = Array.from({ length: sent }, (_, index) => journal.entriesOf(index + 1)).flat();
  const { stepsDone } = journal;
  return { version: SAVE_VERSION, title: 'Lay-by', starter: 'lay-by', records: state.dump(), history, stepsDone };
}
