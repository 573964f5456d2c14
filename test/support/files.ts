import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { snapshotOf } from '../../src/engine/commands/encounters/rewind';
import { SAVE_VERSION } from '../../src/formats/migrations';
import { randomCommand, randomSource } from './random-play';
import { TestTable } from './table';

export const fixtureFile = (name) => readFileSync(new URL(`../formats/fixtures/${name}`, import.meta.url));

/** The formats that users may have files in. The latest joins them when it is released. */
export const VERSIONS = [1];

/** The same zip, after `change` has altered its members. */
export function repacked(zip, change) {
  const members = unzipSync(zip);
  const edit = (name, alter) => Object.assign(members, { [name]: strToU8(alter(strFromU8(members[name]))) });
  change({ members, edit });
  return zipSync(members);
}

/** A starter after some random play under fog, with a removed unit, a second encounter, a checkpoint and a step to redo. */
export function playedSave({ ruleset, starter }, seed, commands) {
  const [game, random] = [new TestTable(ruleset, starter, seed), randomSource(seed)];
  const [first] = game.state.all('unit');
  const backstage = new TestTable(ruleset, starter, seed).run({ type: 'fight', on: false }).state.dump();
  game.run({ type: 'fight', on: false }).run({
    type: 'add',
    template: ruleset.templates[0].id,
    side: 'neutral',
    at: { x: first.pose.x, y: first.pose.y, heading: 0 },
  });
  game.run({ type: 'remove', unit: game.state.all('unit').find(({ side }) => side === 'neutral').id });
  game
    .run({ type: 'fog', change: { kind: 'range', range: 8 } })
    .run({ type: 'fog', change: { kind: 'mode', mode: 'sight' } });
  game.run({ type: 'fight', on: true }).typeDice();
  const checkpoints = [{ name: 'Début', savedAt: 1, records: snapshotOf(game.state) }];
  for (let count = 0; count < commands || (!game.prompt && count < 3 * commands); count++) {
    const command = randomCommand(random, game);
    if (command) game.run(command);
  }
  game.run({ type: 'roll', dice: 'd6', secret: true }).run({ type: 'undo' });
  const { journal } = game.table;
  const history = Array.from({ length: journal.stepsDone + 1 }, (_, index) => journal.entriesOf(index + 1)).flat();
  const save = { version: SAVE_VERSION, title: starter.title, starter: starter.id, stepsDone: journal.stepsDone };
  return JSON.parse(JSON.stringify({ ...save, records: game.state.dump(), history, checkpoints, backstage }));
}

/** A POST to a test's server: of a file if `body` is bytes, and otherwise of JSON. A file comes back as bytes. */
export async function ask({ port }, path, key, body = {}) {
  const isFile = body instanceof Uint8Array;
  const headers = {
    authorization: `Bearer ${key}`,
    'content-type': isFile ? 'application/octet-stream' : 'application/json',
  };
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method: 'POST',
    headers,
    body: isFile ? body : JSON.stringify(body),
  });
  const bytes = Buffer.from(await response.arrayBuffer());
  return response.headers.has('content-disposition') ? bytes : JSON.parse(String(bytes).trim().split('\n').at(-1));
}

/** What a table file holds, as it was written: neither checked nor upgraded. */
export function unzippedSave(zip) {
  const members = unzipSync(zip);
  const list = (name) => strFromU8(members[`${name}.jsonl`]).split('\n').filter(Boolean).map(JSON.parse);
  const { format: _, ...heading } = JSON.parse(strFromU8(members['table.json']));
  return { ...heading, records: list('records'), history: list('history'), checkpoints: list('checkpoints') };
}
