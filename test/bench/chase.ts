import { chaseOpening, startingGrid } from '../../src/chase/setup';
import { packOf, standingsOf } from '../../src/chase/standings';
import { stanceOf } from '../../src/geometry/pose';
import { HEXES } from '../../src/road-tiles/lattice';
import { roadChase } from '../../src/rules/road-chase';
import { templateOf } from '../../src/rules/road-chase/templates';
import { newLobby, saveOf, sitAt } from './tables';
import { RUNS } from './timing';

const RIDERS = 3;
const FIVE_AHEAD = Array(5).fill({ kind: 'forward' });

/** The lanes that traffic leaves free, so that nobody has to steer. */
const FREE_LANES = [0, -3, 3];

export const BUSY_CITY = { legs: [{ land: 'city', tiles: 2000 }], traffic: 'heavy' };

export function chaseOf(count, speed, route = {}) {
  const riders = Array.from({ length: count }, (_, index) => ({ name: `Rider ${index + 1}`, template: 'scout' }));
  const setup = { direction: 'south', length: 2000, pitch: 20, guided: true, seed: 1, riders, pursuers: [], ...route };
  const atSpeed = (id) => {
    const template = templateOf(id);
    const { vehicle } = template.sheet;
    Object.assign(vehicle, { speed, topSpeed: Math.max(speed, vehicle.topSpeed) });
    return template;
  };
  const inFreeLane = (unit, index) => {
    const r = FREE_LANES[index];
    return { ...unit, at: { ...unit.at, ...HEXES.centre({ q: -2 * index - Math.floor(r / 2), r }) } };
  };
  const units = startingGrid(setup, atSpeed);
  return chaseOpening('Bench', setup, setup.traffic ? units.map(inFreeLane) : units);
}

/** The dice are typed in, so that the road is always straight, and any two chases do exactly the same work. */
export function act(view, send, offer, choice = { kind: 'none' }) {
  send({ type: 'act', unit: view.fight.active, offer, choice });
  for (let prompt = view.get('prompt'); prompt; prompt = view.get('prompt')) {
    const { dice, pool } = prompt.question;
    send({ type: 'answer', prompt: prompt.id, answer: { faces: dice.map(() => (pool ? 1 : 6)) } });
  }
}

/** One Activation of 20 hexes, so that each round lays one tile. */
export function activate(view, send) {
  const unit = view.fight.active;
  const goal = view.get('unit', unit).pose.x + 20;
  act(view, send, 'mandatory');
  for (let { pose } = view.get('unit', unit); pose.x < goal; { pose } = view.get('unit', unit)) {
    const steps = FIVE_AHEAD.slice(0, goal - pose.x);
    act(view, send, 'advance', { kind: 'move', gait: 'safe', from: stanceOf(HEXES, pose), steps });
  }
  act(view, send, 'end-turn');
}

async function chaseAt(tiles) {
  const lobby = newLobby();
  // Each run lays a tile, so the chase is this long halfway through them.
  const save = saveOf(roadChase, chaseOf(RIDERS, 3, BUSY_CITY), { ownDice: true }, (state, send) => {
    while (state.entries('tile').size < tiles - RUNS / 2) activate(state, send);
  });
  const { view, send, typeDice } = await sitAt(lobby, await lobby.addTable(save), (shown) =>
    standingsOf(shown, packOf(shown)),
  );
  typeDice();
  const run = () => {
    for (let rider = 0; rider < RIDERS; rider++) activate(view, send);
  };
  return { run, count: RIDERS };
}

export const chaseRows = async () => [
  { name: 'chase-10x', target: 1.2, ours: await chaseAt(1000), baseline: await chaseAt(100) },
];
