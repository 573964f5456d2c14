import { startersOf } from '../../src/engine/contract/ruleset';
import { USUAL_ROAD } from '../../src/road-tiles/road-rules';
import { RULESETS } from '../../src/rules/registry';
import { ask, fixtureFile } from '../support/files';
import { quartered } from '../support/pictures';
import { line, universalVtt } from '../support/universal-vtt';

/** A valid body for each call of JSON, with those that only a GM may make apart. */
export async function validRequests({ server, table, code }) {
  const made = (path, body) => ask(server, path, table.key, body);
  const { id, ruleset, name, art, sheet } = await made('/api/garage/import', fixtureFile('vehicle-1.json'));
  await made('/api/garage/edit', { id, edits: [{ kind: 'set', path: ['name'], value: 'Changed' }] });
  const { versions } = await made('/api/garage/versions', { id });
  const game = await made('/api/garage/games/save', {
    ruleset,
    name: 'Ours',
    house: RULESETS.find((each) => each.id === ruleset).defaultHouse,
  });
  const road = { name: 'Ours', ...USUAL_ROAD };
  const kept = await made('/api/garage/roads/save', { road });
  const { checkpoints } = await made('/api/table/checkpoints/save', { name: 'Now' });
  const picture = await quartered(20, 16).png().toBuffer();
  const upload = await made('/api/maps', universalVtt({ picture, line_of_sight: [line(1, 1, 5, 4)] }));
  const maps = [
    { kind: 'blank', width: 20, height: 20, ground: 'grass' },
    { kind: 'generated', style: 'town', seed: 5, width: 30, height: 30 },
    { kind: 'road', direction: 'south', length: 5, pitch: 20, guided: true },
    { kind: 'file', upload: upload.id, box: { left: 0, top: 0, right: 10, bottom: 8 }, unclosed: 'windows' },
  ];
  const encounter = { name: 'Next', rules: ruleset, grid: 'square', scale: 'dm', fog: 'sight' };
  const checkpoint = { id: checkpoints[0].id };
  return {
    open: [
      ['/api/home', { keys: [table.key] }],
      ['/api/invitation', { code }],
      ['/api/join', { code, name: 'Cy' }],
      ['/api/seat-request', { code, name: 'Cy', token: 'a'.repeat(20) }],
    ],
    gms: [
      ...startersOf(RULESETS).map(({ starter }) => [
        '/api/tables',
        { starter: starter.id, setup: starter.setup?.initial, seed: 1 },
      ]),
      ...maps.flatMap((map) => [table.id, null].map((table) => ['/api/encounters', { ...encounter, table, map }])),
      ['/api/garage', {}],
      ['/api/garage/save', { ruleset, design: { name, art, sheet } }],
      ['/api/garage/edit', { id, edits: [{ kind: 'set', path: ['name'], value: name }] }],
      ['/api/garage/versions', { id }],
      ['/api/garage/bring-back', { id, version: versions[0].id }],
      ['/api/garage/export', { id }],
      ['/api/garage/delete', { id, deleted: false }],
      ['/api/garage/games/save', { ruleset, name: game.name, house: game.house }],
      ['/api/garage/games/copy', { id: game.id }],
      ['/api/garage/games/edit', { id: game.id, edits: [{ kind: 'set', path: ['name'], value: 'Theirs' }] }],
      ['/api/garage/games/export', { id: game.id }],
      ['/api/garage/games/delete', { id: game.id, deleted: false }],
      ['/api/garage/roads/save', { id: kept.id, road }],
      ['/api/garage/roads/export', { id: kept.id }],
      ['/api/garage/roads/delete', { id: kept.id, deleted: false }],
      ['/api/table/game', { id: game.id }],
      ['/api/tokens/turn', { id: art.split(':')[1] }],
      ['/api/table/export', { history: true }],
      ['/api/table/export/ticket', { history: false }],
      ['/api/table/encounters/export', { id: 'first' }],
      ['/api/table/encounters/export/ticket', { id: 'first' }],
      ['/api/table/log', { secrets: true }],
      ['/api/table/rename', { name: 'Friday' }],
      ['/api/table/encounters', {}],
      ['/api/table/encounters/duplicate', { id: 'first' }],
      ['/api/table/encounters/change', { id: 'first', name: 'Bridge', playersName: '', notes: 'Mined', before: null }],
      ['/api/table/encounters/following', { id: 'first' }],
      ['/api/table/units', {}],
      ['/api/table/checkpoints', {}],
      ['/api/table/checkpoints/save', { name: 'Later' }],
      ['/api/table/checkpoints/return', checkpoint],
      ['/api/table/checkpoints/delete', checkpoint],
      ['/api/table/erase', {}],
      ['/api/table/delete', {}],
      ['/api/table/restore', {}],
    ],
    pictures: [
      `/pictures/${upload.picture.id}/small`,
      `/pictures/${upload.picture.id}/0/0_0`,
      `/tokens/${art.split(':')[1]}/FF0000/ghost`,
    ],
  };
}

export const UPLOADS = [
  '/api/maps',
  '/api/tokens',
  '/api/handouts',
  '/api/garage/import',
  '/api/tables/import',
  '/api/table/encounters/import',
];

/** The one upload that is a player's, and not a GM's. */
export const BRING = '/api/table/bring';
