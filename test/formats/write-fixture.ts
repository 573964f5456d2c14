// `npm run fixture` writes the fixtures of the present version. The game is paused at a Run Down, with one step to redo.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { snapshotOf } from '../../src/engine/commands/encounters/rewind';
import { State } from '../../src/engine/store/state';
import { writeGameFile } from '../../src/formats/game-file';
import { writeVehicleFile } from '../../src/formats/vehicle-file';
import { anyGame } from '../../src/rules/any-game';
import { RULESETS } from '../../src/rules/registry';
import { speedBands } from '../../src/rules/speed-bands';
import { tableFileOf } from '../support/table-files';
import { fightOf } from './fights';
import { roll, runDown, sampleSave, sampleToken } from './sample';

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

const { art, picture } = await sampleToken();
const dressed = sampleSave((send) =>
  send({ type: 'edit', subject: { kind: 'profile', id: 'truck' }, path: ['art'], value: art }),
);
const state = new State(dressed.records);
const checkpoints = [{ name: 'Before the ram', savedAt: 0, records: snapshotOf(state) }];

const [wagons] = anyGame.games;
const files = {
  [`version-${save.version}.json`]: json,
  [`table-${save.version}.zip`]: await tableFileOf({ ...save, checkpoints }, picture),
  [`vehicle-${save.version}.json`]: writeVehicleFile({
    ruleset: speedBands,
    design: state.get('unit', 'truck'),
    picture,
  }),
  [`game-${save.version}.json`]: writeGameFile({
    ...wagons,
    ruleset: anyGame,
    designs: wagons.designs.map((design) => ({ design, picture: null })),
  }),
};
for (const ruleset of RULESETS) files[`fight-${save.version}-${ruleset.id}.zip`] = await tableFileOf(fightOf(ruleset));
for (const [name, content] of Object.entries(files)) {
  // This runs from dist/write-fixture.
  const file = fileURLToPath(new URL(`../../test/formats/fixtures/${name}`, import.meta.url));
  writeFileSync(file, content);
  console.log(`Wrote ${file}`);
}
