import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { answerTo, awaitedUnit, Pilot } from '../../src/autopilot/pilot';
import { RULESETS } from '../../src/rules/registry';
import { campaignOf } from '../server/campaign/helpers';
import { DONE, playing, serve, shown } from '../server/harness';
import { ask, unzippedSave } from '../support/files';
import { readSave } from '../support/saves';

// Fights that a released Hexroad saved, one for each ruleset. `fights.ts` says what they hold.

const FIXTURES = new URL('fixtures/', import.meta.url);
const NAMES = readdirSync(FIXTURES).filter((name) => name.startsWith('fight-'));

test('format 1 has a fight for each of its five rulesets', () => {
  expect(NAMES.filter((name) => name.startsWith('fight-1-'))).toHaveLength(5);
});

describe.each(NAMES)('%s', (name) => {
  const bytes = readFileSync(new URL(name, FIXTURES));
  const saved = unzippedSave(bytes);
  const savedOf = (kind) => saved.records.filter((put) => put.kind === kind).map(({ after }) => after);
  const ruleset = RULESETS.find(({ id }) => id === savedOf('game')[0].ruleset);

  /** The table as an old data folder holds it, opened by today's server. */
  async function opened() {
    const { server, table, gm } = await playing(saved);
    await gm.socket.emitWithAck('preferences', { ownDice: true });
    const room = await server.lobby.withRoom(table.id, (room) => room);
    const pilot = new Pilot(ruleset);
    const playOn = async (commands) => {
      const { state } = room.table;
      for (let count = 0; count < commands; count++) {
        const prompt = state.get('prompt');
        const command = prompt
          ? { type: 'answer', prompt: prompt.id, answer: answerTo(prompt.question) }
          : pilot.next(state, awaitedUnit(state), { kind: 'attack' }).command;
        expect(room.commandAsGm(command)).toEqual(DONE);
      }
      // An import checks every record, and that the rules can play on.
      const file = await ask(server, '/api/table/export', table.key, { history: true });
      expect((await ask(server, '/api/tables/import', '', file)).refused).toBeUndefined();
    };
    return { server, table, gm, room, playOn };
  }

  test('imports as a file, whole', async () => {
    const server = await serve();
    const { id, refused } = await ask(server, '/api/tables/import', '', bytes);
    expect(refused).toBeUndefined();
    const { history, checkpoints } = readSave(server.database, id);
    const commandsIn = (entries) => [...new Set(entries.map(({ command }) => command))];
    expect([commandsIn(history), checkpoints.length]).toEqual([commandsIn(saved.history), 1]);
  });

  test('opens at its prompt, takes the answer, undoes past the upgrade and plays on', async () => {
    const { gm, room, playOn } = await opened();
    const { id, question } = gm.view.get('prompt');
    expect(question.title).toBe(savedOf('prompt')[0].question.title);
    const placeOf = ({ name, pose }) => ({ name, pose });
    expect(gm.view.all('unit').map(placeOf)).toEqual(expect.arrayContaining(savedOf('unit').map(placeOf)));

    const lines = gm.view.all('log').length;
    expect(await gm.send({ type: 'answer', prompt: id, answer: { faces: question.dice.map(() => 1) } })).toEqual(DONE);
    while (gm.view.get('prompt')) await playOn(1).then(() => gm.caughtUp());
    expect(gm.view.all('log').length).toBeGreaterThan(lines);

    const answered = shown(gm);
    const travel = async (type, steps) => {
      for (let step = 0; step < steps; step++) {
        const command = { type };
        const isWide = room.table.nextTo(type)[0].holder !== undefined;
        expect(await (isWide ? gm.send(command) : room.commandAsGm(command))).toEqual(DONE);
      }
      await gm.caughtUp();
    };
    await travel('undo', saved.stepsDone);
    expect(gm.view.scene.name).toBe('Put away');
    await travel('redo', saved.stepsDone);
    expect(shown(gm)).toEqual(answered);
    await travel('undo', 3);
    await playOn(12);
  });

  test('goes back to its checkpoint, and on to the encounter that was put away', async () => {
    const { server, table, gm, room, playOn } = await opened();
    const campaign = campaignOf({ server, table, gm });
    await campaign.goBack((await campaign.call('checkpoints')).checkpoints[0].id);
    const asked = saved.checkpoints[0].records.find(({ kind }) => kind === 'prompt').after;
    expect(gm.view.get('prompt').question.title).toBe(asked.question.title);
    while (room.table.state.get('prompt')) await playOn(1);

    await campaign.show('first');
    expect([gm.view.scene.name, gm.view.get('unit', 'lookout').side]).toEqual(['Put away', 'foe']);
    expect(await gm.send({ type: 'fight', on: true })).toEqual(DONE);
    await playOn(6);
  });
});
