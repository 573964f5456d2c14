import { basename } from 'node:path';
import { type Refusal, refuse } from '../engine/store/refusal';
import { State } from '../engine/store/state';
import { plural } from '../engine/store/words';
import { overviewOf } from '../formats/files/reading';
import { isGameFile, readGameFile } from '../formats/game-file';
import { readMapFile } from '../formats/map-file';
import { isRoadFile, readRoadFile } from '../formats/road-file';
import { isVehicleFile, readVehicleFile } from '../formats/vehicle-file';
import { SHAPES, shapeName, TABLE_NAMES, TABLE_TITLES } from '../road-tiles/shapes';
import { RULESETS } from '../rules/registry';
import { Failure } from '../server/failure';
import { damaged, isWhole, measurePicture } from '../server/pictures/decoding';
import { distancesOn } from '../world/distances';
import { boxByCount, guessAcross } from '../world/pictures/line-up';
import type { Pixels } from '../world/pictures/pyramid';
import { parsed } from './arguments';
import { bytesOf, holdsZip, printable } from './files';
import type { Subcommand } from './subcommand';

/** What a file holds, for a program and for a reader. */
interface Report {
  json: object;
  heading: string;
  rows: [label: string, value: string][];
}

const UNKNOWN = refuse(
  'That file is not a picture (PNG, JPEG or WebP), a Universal VTT map, a vehicle, a game, a road or a table.',
);

function guessedCells(pixels: Pixels, name: string): number[] {
  const { right, bottom } = boxByCount('square', pixels, 'x', guessAcross(pixels, name));
  return [right, bottom];
}

async function mapReport(bytes: Uint8Array, name: string): Promise<Report | Refusal> {
  const file = readMapFile(bytes) ?? UNKNOWN;
  if ('refused' in file) return file;
  const { plan, note } = file;
  const picture = file.picture && (await measurePicture(file.picture));
  if (picture && 'refused' in picture) return picture;
  if (picture && file.picture && !(await isWhole(file.picture))) return damaged(picture.format);
  const cells = plan?.cells ?? guessedCells(picture?.pixels as Pixels, name);
  const { walls = [], portals = [] } = plan ?? {};
  const length = walls.reduce((sum, [x1, y1, x2, y2]) => sum + Math.hypot(x2 - x1, y2 - y1), 0);
  const unclosed = portals.filter(({ closed }) => !closed).length;
  return {
    json: { kind: 'map', picture, cells, cellsGuessed: !plan, walls, doors: portals.map(({ ends }) => ends) },
    heading: plan ? 'A Universal VTT map' : 'A picture',
    rows: [
      ['Picture', picture ? `${picture.format}, ${picture.pixels.join(' by ')} pixels` : `none. ${note}`],
      ['Cells', `${cells.map((count) => Number(count.toFixed(2))).join(' by ')}${plan ? '' : ', at a guess'}`],
      ['Walls', `${plural(walls.length, 'segment')}, ${length.toFixed(2)} cells long`],
      ['Doors', `${portals.length}${unclosed > 0 ? `, with ${unclosed} open or a window` : ''}`],
    ],
  };
}

function vehicleReport(bytes: Uint8Array): Report | Refusal {
  const file = readVehicleFile(bytes, RULESETS);
  if ('refused' in file) return file;
  const { ruleset, design, picture } = file;
  return {
    json: { kind: 'vehicle', ruleset: ruleset.id, ...design },
    heading: 'A vehicle file',
    rows: [
      ['Name', design.name],
      ['Rules', ruleset.title],
      ['Token', picture ? 'a picture of its own' : design.art],
    ],
  };
}

function gameReport(bytes: Uint8Array): Report | Refusal {
  const file = readGameFile(bytes, RULESETS);
  if ('refused' in file) return file;
  const { ruleset, name, house } = file;
  const designs = file.designs.map(({ design }) => design);
  const pictures = file.designs.filter(({ picture }) => picture).length;
  return {
    json: { kind: 'game', ruleset: ruleset.id, name, house, designs, pictures },
    heading: 'A game file',
    rows: [
      ['Name', name],
      ['Rules', ruleset.title],
      ['Designs', designs.map((design) => design.name).join(', ') || 'none'],
      ['Pictures', String(pictures)],
    ],
  };
}

function roadReport(bytes: Uint8Array): Report | Refusal {
  const road = readRoadFile(bytes);
  if ('refused' in road) return road;
  const list = (items: string[]): string => items.join(', ') || 'none';
  return {
    json: { kind: 'road', ...road },
    heading: 'A road file',
    rows: [
      ['Name', road.name],
      ['Legs', list((road.legs ?? []).map(({ land, tiles }) => `${land} ${tiles}`))],
      ['Traffic', road.traffic ?? 'none'],
      ...TABLE_NAMES.map((name): Report['rows'][number] => [
        TABLE_TITLES[name],
        list(road.tables[name].map(({ shape, weight }) => `${shapeName(shape, name)} ${weight}`)),
      ]),
      ['Threat', list(road.extras.threat)],
      ['Advantage', list(road.extras.advantage)],
      ['Pins', list(road.pins.map(({ shape, tile }) => `${SHAPES[shape].name} at tile ${tile}`))],
    ],
  };
}

async function savedReport(path: string): Promise<Report | Refusal> {
  const file = await overviewOf(path, RULESETS);
  if ('refused' in file) return file;
  const { kind, title, ruleset, encounters, pictures } = file;
  const state = new State(file.records);
  const units = state.all('unit').map(({ name }) => name);
  const checkpoints = file.checkpoints.map(({ name }) => name);
  const round = state.fight.on ? state.fight.round : null;
  const { measure } = state.scene;
  const scale: Report['rows'] = measure
    ? [
        [
          'A cell',
          `${distancesOn({ measure }).words(1)}${state.scene.grid === 'square' ? `, and a diagonal counts ${measure.diagonal}` : ''}`,
        ],
      ]
    : [];
  const isTable = kind === 'table';
  const ifTable = (row: Report['rows'][number]): Report['rows'] => (isTable ? [row] : []);
  return {
    json: {
      kind,
      title,
      ruleset: ruleset.id,
      measure,
      round,
      units,
      ...(isTable && { encounters, checkpoints }),
      pictures,
    },
    heading: isTable ? 'A table file' : 'An encounter file',
    rows: [
      ['Title', title],
      ['Rules', ruleset.title],
      ...scale,
      ['Fight', round === null ? 'none' : `round ${round}`],
      ...ifTable(['Encounters', encounters.join(', ')]),
      ['Units', units.join(', ') || 'none'],
      ...ifTable(['Checkpoints', checkpoints.join(', ') || 'none']),
      ['Pictures', String(pictures)],
    ],
  };
}

async function reportOn(path: string): Promise<Report | Refusal> {
  if ((await holdsZip(path)) === true) return savedReport(path);
  const bytes = await bytesOf(path);
  if ('refused' in bytes) return bytes;
  if (isRoadFile(bytes)) return roadReport(bytes);
  if (isGameFile(bytes)) return gameReport(bytes);
  return isVehicleFile(bytes) ? vehicleReport(bytes) : mapReport(bytes, basename(path));
}

export const inspect: Subcommand = {
  usage: 'FILE [--json]',
  summary: 'Says what a map, vehicle, game, road, encounter or table file holds, or why it cannot be read.',
  async run(args) {
    const { values, positionals } = parsed({ args, options: { json: { type: 'boolean' } }, allowPositionals: true });
    const [path] = positionals;
    if (path === undefined || positionals.length > 1) throw new Failure('hexroad inspect takes one file. See --help.');
    const report = await reportOn(path);
    if ('refused' in report) throw new Failure(printable(`${path}: ${report.refused}`));
    if (values.json) return JSON.stringify(report.json);
    return [
      report.heading,
      ...report.rows.map(([label, value]) => `  ${`${label}:`.padEnd(13)}${printable(value)}`),
    ].join('\n');
  },
};
