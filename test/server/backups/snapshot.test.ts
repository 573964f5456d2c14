import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Database } from '../../../src/server/storage/database';

function opened() {
  const folder = mkdtempSync(join(tmpdir(), 'hexroad #?%'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const database = Database.open(folder);
  const add = (key) => database.write(() => database.run('INSERT INTO host VALUES (?)', [key]));
  return { folder, database, add };
}

test('a snapshot reads what was saved when it was taken, and cannot write', () => {
  const { database, add } = opened();
  add('before');
  const snapshot = database.snapshot();
  add('after');
  expect(snapshot.all('SELECT key FROM host')).toEqual([{ key: 'before' }]);
  expect(database.all('SELECT key FROM host')).toHaveLength(2);
  expect(() => snapshot.all('DELETE FROM host RETURNING key')).toThrow(/readonly/);
  snapshot.close();
  database.close();
});

test('a folder is held until its database closes, which ends its snapshots and leaves no log', () => {
  const { folder, database, add } = opened();
  add('kept');
  const snapshot = database.snapshot();
  snapshot.all('SELECT key FROM host');
  expect(() => Database.open(folder)).toThrow(/already running/);
  database.close();
  snapshot.close();
  expect(readdirSync(folder)).toEqual(['hexroad.db', 'hexroad.db-lock']);
  const again = Database.open(folder);
  expect(again.all('SELECT key FROM host')).toEqual([{ key: 'kept' }]);
  again.close();
});
