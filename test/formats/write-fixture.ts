// `npm run fixture` writes the fixture of the present version: paused at a Run Down, with one step to redo.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { roll, runDown, sampleSave } from './sample';

const save = sampleSave((send, state) => {
  send(roll('2d10+3'));
  send(runDown(state));
  send(roll('d100', true));
  send({ type: 'undo' });
});

// One line for each record and each entry keeps the file short, and its diffs readable.
const { records, history, ...heading } = save;
const lines = (list) => `[\n${list.map((item) => JSON.stringify(item)).join(',\n')}\n]`;
const json = `${JSON.stringify(heading).slice(0, -1)},\n"records":${lines(records)},\n"history":${lines(history)}}\n`;

// This runs from dist/write-fixture.
const file = fileURLToPath(new URL(`../../test/formats/fixtures/version-${save.version}.json`, import.meta.url));
writeFileSync(file, json);
console.log(`Wrote ${file}`);
