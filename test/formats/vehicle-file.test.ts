import { describe, expect, test } from 'vitest';
import { readVehicleFile, writeVehicleFile } from '../../src/formats/vehicle-file';
import { RULESETS } from '../../src/rules/registry';
import { refusal } from '../server/harness';
import { fixtureFile, VERSIONS } from '../support/files';
import { sha256 } from './sample';

const read = (content) => readVehicleFile(Buffer.from(content), RULESETS);
const latest = () => String(fixtureFile(`vehicle-${VERSIONS.at(-1)}.json`));

test.each(VERSIONS)('format %i has a vehicle fixture, which is read', (version) => {
  const { ruleset, design, picture } = read(fixtureFile(`vehicle-${version}.json`));
  expect([ruleset.id, design.name, design.art]).toEqual(['speed-bands', 'Truck', `picture:${sha256(picture)}:8x16`]);
});

test.each(RULESETS)('every ready-made unit of $title is read back as it was written', (ruleset) => {
  for (const { name, art, sheet } of ruleset.templates) {
    const file = { ruleset, design: { name, art, sheet }, picture: null };
    expect(read(writeVehicleFile(file))).toEqual(file);
  }
});

test('a byte-order mark, CRLF and the order of fields change nothing', () => {
  const reversed = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(latest())).reverse()));
  for (const text of [`\uFEFF${latest().replaceAll('\n', '\r\n')}`, reversed])
    expect(read(text)).toEqual(read(latest()));
});

describe('a bad file is refused with its cause', () => {
  const changed = (fields) => () => JSON.stringify({ ...JSON.parse(latest()), ...fields });
  test.each([
    ['empty', () => '', /is empty/],
    ['cut short', () => latest().slice(0, 400), /cut short/],
    ['other JSON', () => '{"resolution": {}}', /not a vehicle file/],
    ['a table', () => fixtureFile('table-1.zip'), /a zip.*table/],
    ['newer', changed({ version: 99, ruleset: {} }), /newer Hexroad \(format 99/],
    ['no version', changed({ version: undefined }), /version/],
    ['other rules', changed({ ruleset: 'chess' }), /no rules called “chess”/],
    ['no name', changed({ name: ' ' }), /Name cannot be empty/],
    ['an unknown drawing', changed({ art: 'zeppelin' }), /no such picture/],
    ['no picture', changed({ picture: undefined }), /has no "picture"/],
    ['a broken picture', changed({ picture: '***' }), /not base64/],
    [
      'a bad field',
      () => latest().replace(/"integrity": \d+/, '"integrity": 0'),
      /Truck: Integrity must be at least 1/,
    ],
    ['too large', () => latest() + ' '.repeat(10 * 2 ** 20), /limit of 10 MB/],
  ])('%s', (_, file, reason) => expect(read(file())).toEqual(refusal(reason)));
});

test.each(RULESETS)('a format 1 file of $title whose sheet is not one is refused, naming the vehicle', ({ id }) => {
  for (const sheet of [null, 3, {}, { kind: 'vehicle' }]) {
    const file = { format: 'hexroad-vehicle', version: 1, ruleset: id, name: 'Truck', art: 'truck', sheet };
    expect(read(JSON.stringify(file)).refused).toMatch(/^Truck: /);
  }
});
