import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { io } from 'socket.io-client';
import { problemOf } from '../../src/engine/space/move';
import { State } from '../../src/engine/store/state';
import { toward } from '../../src/geometry/angle';
import { stanceOf } from '../../src/geometry/pose';
import { NO_CONSTRAINTS } from '../../src/movement/plan';
import { Planner } from '../../src/movement/planner';
import { RULESETS } from '../../src/rules/registry';
import { speedBands } from '../../src/rules/speed-bands';
import { startServer } from '../../src/server/server';
import { gridOf } from '../../src/world/scene';
import { newFolder } from './tables';
import { median, percentile, type Row } from './timing';

const TABLES = 100;
const LONE_TABLES = 40;
const PLAYERS = 4;
const MOVES = 7;
const PERIOD = 2000;
const WARM_UP_ROUNDS = 10;
const MAX_MEGABYTES = 500;

/** The server's process. It answers a number with the GM keys of so many new tables, and 0 with what it has used. */
export async function serveLoad(data) {
  const noPages = () => (_request, _response, next) => next();
  const { address, lobby, close } = await startServer(
    { port: 0, host: '127.0.0.1', allowHosts: [], data },
    RULESETS,
    noPages,
  );
  const newTable = async () => (await lobby.createTable({ starter: 'crossroads', seed: 1 })).key;
  process.on('message', async (count) =>
    process.send(count > 0 ? await Promise.all(Array.from({ length: count }, newTable)) : process.resourceUsage()),
  );
  process.on('disconnect', close);
  process.send(`http://127.0.0.1:${address.port}`);
}

let sent = 0;

async function ask(socket, event, message) {
  const reply = await socket.emitWithAck(event, message);
  if ('refused' in reply) throw new Error(reply.refused);
}

const send = ({ socket }, command) => ask(socket, 'command', { id: `command-${++sent}`, command });

async function connect(origin, key) {
  const socket = io(origin, { auth: { key }, transports: ['websocket'], reconnection: false, forceNew: true });
  const [welcome] = await once(socket, 'welcome');
  return { socket, welcome };
}

/** A GM, a table screen and four players, who share out the party. */
async function gather(origin, key) {
  const gm = await connect(origin, key);
  await gm.socket.emitWithAck('commandRoom', { type: 'autopilot', on: false });
  gm.view = new State(gm.welcome.view.puts);
  gm.socket.on('update', ({ puts, history }) => {
    gm.view.apply(puts);
    gm.canUndo = history.undo !== null;
  });
  const { joinLinks, crewSlots } = gm.welcome.roomStatus;
  const units = [...new Set(crewSlots.map(({ unit }) => unit))];
  const screens = [gm, await connect(origin, joinLinks.screenKey)];
  const drivers = new Map();
  for (let index = 0; index < PLAYERS; index++) {
    const body = JSON.stringify({ code: joinLinks.invitation, name: `Player ${index}` });
    const headers = { 'content-type': 'application/json' };
    const joined = await (await fetch(`${origin}/api/join`, { method: 'POST', headers, body })).json();
    const player = await connect(origin, joined.key);
    screens.push(player);
    for (const unit of units.filter((_, each) => each % PLAYERS === index)) {
      const own = crewSlots.filter((slot) => slot.unit === unit).map(({ id }) => id);
      await ask(player.socket, 'commandRoom', { type: 'claim', crewSlots: own });
      drivers.set(unit, player);
    }
  }
  return { gm, screens, drivers };
}

/** Milliseconds from sending a move until the last of the six screens has it. */
async function timeMove({ gm, screens, drivers }, command) {
  const arrivals = screens.map(
    ({ socket }) =>
      new Promise((arrived) => {
        const listen = ({ events }) => {
          if (!events.some(({ kind, unit }) => kind === 'move' && unit === command.unit)) return;
          socket.off('update', listen);
          arrived(performance.now());
        };
        socket.on('update', listen);
      }),
  );
  const start = performance.now();
  await send(drivers.get(command.unit) ?? gm, command);
  return Math.max(...(await Promise.all(arrivals))) - start;
}

/** The GM's command that brings the game nearer to the next turn, with no move. */
function passing(view) {
  const prompt = view.get('prompt');
  if (!prompt) return { type: 'act', unit: view.fight.active, offer: 'end-turn', choice: { kind: 'none' } };
  return { type: 'answer', answer: { option: prompt.question.decline ?? prompt.question.options[0].id } };
}

const pass = ({ gm }, command) =>
  send(gm, command.type === 'answer' ? { ...command, prompt: gm.view.get('prompt').id } : command);

function moveFor(view, unit) {
  const offer = speedBands.offers(view, unit).find(({ input, refusal }) => input.kind === 'move' && !refusal);
  if (!offer || unit.hidden || unit.fogged) return undefined;
  const aim = { point: toward(unit.pose, unit.pose.heading, 3) };
  const { gait, steps } = new Planner(problemOf(view, unit, offer.input)).propose(NO_CONSTRAINTS, aim).plan;
  const choice = { kind: 'move', gait, from: stanceOf(gridOf(view.scene), unit.pose), steps };
  return { type: 'act', unit: unit.id, offer: offer.id, choice };
}

/** Plans the turns that every table will play, and warms the server up by playing them over and over. */
async function rehearse(table) {
  const { gm } = table;
  const turns = [];
  while (turns.length < MOVES) {
    const unit = gm.view.get('unit', gm.view.fight.active);
    const move = !gm.view.get('prompt') && turns.at(-1)?.move.unit !== unit.id && moveFor(gm.view, unit);
    if (move) {
      turns.push({ move, after: [] });
      await timeMove(table, move);
    } else {
      turns.at(-1).after.push(passing(gm.view));
      await pass(table, passing(gm.view));
    }
  }
  for (let round = 0; round < WARM_UP_ROUNDS; round++) {
    while (gm.canUndo) await send(gm, { type: 'undo' });
    for (const { move, after } of turns) {
      await timeMove(table, move);
      for (const command of after) await pass(table, command);
    }
    // Keeps the GM's screen under its limit on commands.
    await sleep(400);
  }
  return turns;
}

const leave = ({ screens }) => screens.map(({ socket }) => socket.close());

/** Plays the turns at a table, with `period` milliseconds to each, and gives the time that each move took. */
async function play(table, turns, start: number, period: number) {
  const times = [];
  for (const [index, { move, after }] of turns.entries()) {
    const until = (periods) => sleep(start + periods * period - performance.now());
    await until(index);
    times.push(await timeMove(table, move));
    await until(index + 0.5);
    for (const command of after) await pass(table, command);
  }
  return times;
}

export async function loadRows(): Promise<Row[]> {
  const server = fork(process.argv[1], ['--serve-load', newFolder()]);
  const answer = async () => (await once(server, 'message'))[0];
  const request = (message) => server.send(message) && answer();
  const tables = [];
  const close = () => tables.splice(0).forEach(leave);
  try {
    const origin = await answer();
    const open = async (count) => {
      for (const key of await request(count)) tables.push(await gather(origin, key));
    };
    await open(1);
    const turns = await rehearse(tables[0]);
    close();

    // A lone table is played as often as all the hundred together, since an idle server starts each move cold.
    const alone = [];
    const playAlone = async () => {
      for (let game = 0; game < LONE_TABLES / 2; game++) {
        await open(1);
        alone.push(...(await play(tables[0], turns, performance.now() + PERIOD / TABLES, PERIOD / TABLES)));
        close();
      }
    };
    await playAlone();

    await open(TABLES);
    // Tables do not keep step with each other, so some moves arrive together.
    const chance = xoroshiro128plus(1);
    const before = await request(0);
    const start = performance.now();
    const playing = tables.map((table) => play(table, turns, start + uniformInt(chance, 1, PERIOD), PERIOD));
    const together = (await Promise.all(playing)).flat();
    const { maxRSS, userCPUTime, systemCPUTime } = await request(0);
    close();
    // The server is left to close them, before the second half of the baseline.
    await sleep(1000);
    await playAlone();

    const cpu = (userCPUTime + systemCPUTime - before.userCPUTime - before.systemCPUTime) / 1000 / together.length;
    const megabytes = maxRSS / 1024;
    const note =
      `the median is ${median(together).toFixed(1)} ms with ${TABLES} tables and ${median(alone).toFixed(1)} ms with one. ` +
      `The server used ${cpu.toFixed(1)} ms of CPU a turn, and peaked at ${megabytes.toFixed(0)} MB, ` +
      `of at most ${MAX_MEGABYTES}: ${megabytes < MAX_MEGABYTES ? 'met' : 'MISSED'}.`;
    return [{ name: 'load', target: 3, ours: percentile(together, 0.95), baseline: percentile(alone, 0.95), note }];
  } finally {
    close();
    if (server.connected) {
      server.disconnect();
      await once(server, 'exit');
    }
  }
}
