import { holderOf, TABLE_KINDS } from '../../src/engine/store/records';
import { onTableAt } from '../../src/formats/save';
import { partsOf } from '../../src/server/storage/saves';
import { headingOf } from '../../src/server/storage/tables';
import { upgradeTable } from '../../src/server/storage/upgrading';

/** A save from a game that was played in memory. Each checkpoint has a whole copy of the records. */
export function inParts({ records, history, checkpoints = [], backstage = [], ...heading }) {
  const { encounter } = records.find(({ kind }) => kind === 'game').after;
  const filed = (puts, when, holder = encounter) =>
    puts.map((put) => ({ record: { ...put, holder: holderOf(put.kind, holder), ...when } }));
  const parts = [
    ...filed(records, { since: checkpoints.length + 1 }),
    ...filed(
      backstage.filter(({ kind }) => !TABLE_KINDS.includes(kind)),
      { since: 1 },
      'second',
    ),
    ...checkpoints.flatMap(({ records: then, ...rest }, index) => [
      ...filed([...then, records.find(({ kind }) => kind === 'listing')], { since: index + 1, until: index + 2 }),
      { checkpoint: { ...rest, number: index + 1 } },
    ]),
    ...history.map((entry) => ({ entry })),
  ];
  return { ...heading, parts };
}

/** All that is stored of a table's game. `records` are those on the table now. */
export function readSave(database, table) {
  const parts = [...partsOf(database, table)];
  const all = (name) => parts.flatMap((part) => part[name] ?? []);
  const lists = { stored: all('record'), history: all('entry'), checkpoints: all('checkpoint') };
  return { ...headingOf(database, table), records: onTableAt(lists.stored), ...lists };
}

/** Fills an empty table with the rows that Hexroad 0.1.0 stored, as the change of layout leaves them. */
export function putFormat1(database, table, { records, history, checkpoints = [] }) {
  const insert = (into, ...row) =>
    database.run(
      `INSERT INTO format_1_${into} VALUES (${row.map((each) => (each === null ? 'NULL' : '?'))})`,
      row.filter((each) => each !== null),
    );
  for (const { kind, id, after } of records) insert('records', table, kind, id, JSON.stringify(after));
  for (const entry of history) insert('history', null, table, entry.step, JSON.stringify(entry));
  for (const [index, { name, savedAt, records }] of checkpoints.entries())
    insert('checkpoints', `${table} ${index}`, table, name, savedAt, JSON.stringify(records));
}

/** Adds a game that is given as whole lists. One of format 1 is upgraded, as it is when the server starts. */
export async function addGame(lobby, game) {
  if (game.version !== 1) return lobby.addTable(inParts(game));
  const table = await lobby.addTable({ ...game, parts: [] }, (id) => putFormat1(lobby.database, id, game));
  upgradeTable(lobby.database, table.id);
  return table;
}
