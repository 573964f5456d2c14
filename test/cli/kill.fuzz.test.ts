import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Game } from '../../src/autopilot/game';
import { answerTo } from '../../src/autopilot/pilot';
import { orderOf } from '../../src/autopilot/usual-order';
import { startersOf } from '../../src/engine/contract/ruleset';
import { reversed } from '../../src/engine/store/records';
import { viewOf } from '../../src/engine/visibility/projection';
import { RULESETS } from '../../src/rules/registry';
import { connect, DONE, tempFolder } from '../server/harness';
import { ask } from '../support/files';
import { IS_LONG, PATIENCE } from '../support/mutation';
import { randomSource } from '../support/random-play';
import { GM } from '../support/table';
import { readTable } from '../support/table-files';
import { buildCommandFirst, started } from './command';

buildCommandFirst();

const KILLS = IS_LONG ? 100 : 3;
const STARTERS = startersOf(RULESETS).filter(({ starter }) => !starter.setup);

/** The autopilot's game, played beforehand so that the server never waits. `states[n]` follows n of its messages. */
class Script extends Game {
  readonly messages = [];
  readonly states = [this.table.state.dump()];

  run(command) {
    const id = `command-${this.messages.length}`;
    const applied = this.table.execute(GM, [GM], id, command);
    expect(applied).not.toHaveProperty('refused');
    this.messages.push({ id, command });
    this.states.push(this.table.state.dump());
    return applied;
  }

  playTo(count) {
    while (this.messages.length < count && !this.isOver) this.step();
  }
}

/** A `Game` numbers the crew slots, as the server does when it opens a table. */
const asShown = (ruleset, records) =>
  essentials({ view: viewOf({ seat: GM, ruleset, state: new Game(ruleset, records).table.state }) });

function essentials({ view }) {
  const parts = {
    units: view.all('unit'),
    fight: view.fight,
    prompt: view.get('prompt'),
    line: view.all('log').at(-1),
  };
  return JSON.parse(JSON.stringify({ ...parts, tiles: view.all('tile').length }));
}

async function newTable(server, { starter }, seed) {
  const { key } = await ask(server, '/api/tables', '', { starter: starter.id, seed });
  return { key, gm: await connect(server, key) };
}

test(
  'killed at a random moment while a screen plays as fast as it can, it has lost nothing that was acknowledged',
  async () => {
    const [data, random] = [tempFolder(), randomSource(1)];
    const tally = { kills: 0, games: 0, acknowledged: 0, savedButUnanswered: 0 };
    let server = await started(data);
    while (tally.kills < KILLS) {
      const [start, seed] = [STARTERS[tally.games % STARTERS.length], ++tally.games];
      let { key, gm } = await newTable(server, start, seed);
      await gm.commandRoom({ type: 'autopilot', on: false });
      const save = await readTable(await ask(server, '/api/table/export', key, { history: true }));
      const script = new Script(start.ruleset, save.records);
      script.table.isWatched = () => false;
      for (let done = 0; (done < script.messages.length || !script.isOver) && tally.kills < KILLS; ) {
        script.playTo(done + 40);
        // The first command, which may be a resend, is given time. The kill comes amid those that follow.
        let killed: Promise<unknown> | undefined;
        for (const message of script.messages.slice(done)) {
          const reply = await gm.socket.emitWithAck('command', message).catch(() => null);
          if (!reply) break;
          expect(reply).toEqual(DONE);
          expect(essentials(gm)).toEqual(asShown(start.ruleset, script.states[++done]));
          tally.acknowledged++;
          killed ??= sleep(random.int(0, 250)).then(() => server.kill());
        }
        await killed;
        tally.kills++;
        const lastSeen = essentials(gm);
        server = await started(data);
        gm = await connect(server, key);
        const [acknowledged, next] = script.states.slice(done, done + 2).map((each) => asShown(start.ruleset, each));
        expect([lastSeen, next]).toContainEqual(essentials(gm));
        expect([acknowledged, next]).toContainEqual(essentials(gm));
        if (JSON.stringify(essentials(gm).line) !== JSON.stringify(acknowledged.line)) tally.savedButUnanswered++;
      }
    }
    if (IS_LONG) console.info(tally);
  },
  PATIENCE,
);

test(
  'killed as its own autopilot plays, it has whatever a screen was shown',
  async () => {
    const [data, random] = [tempFolder(), randomSource(2)];
    let server = await started(data);
    for (let seed = 1; seed <= (IS_LONG ? 24 : 1); seed++) {
      const start = STARTERS[seed % STARTERS.length];
      const { key, gm } = await newTable(server, start, seed);
      // The autopilot leaves the GM's own questions to the GM.
      gm.socket.on('update', () => {
        const { id, unit, question } = gm.view.get('prompt') ?? {};
        if (unit === null) gm.send({ type: 'answer', prompt: id, answer: answerTo(question) }).catch(() => {});
      });
      for (const unit of gm.view.all('unit'))
        await gm.send({ type: 'order', units: [unit.id], order: orderOf(gm.view, unit) });
      for (let count = random.int(1, 3); count > 0; count--) await once(gm.socket, 'update');
      // Just after an update is when a late write would be lost.
      if (random.int(0, 1)) await sleep(random.int(0, 1500));
      await Promise.all([once(gm.socket, 'disconnect'), server.kill()]);

      // With no screen open, the autopilot waits.
      server = await started(data);
      const save = await readTable(await ask(server, '/api/table/export', key, { history: true }));
      const oneBack = [...save.records, ...reversed(save.history.at(-1).changes)];
      expect([save.records, oneBack].map((each) => asShown(start.ruleset, each))).toContainEqual(essentials(gm));
    }
  },
  PATIENCE,
);
