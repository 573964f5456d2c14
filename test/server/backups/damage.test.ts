import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { describe, expect, test } from 'vitest';
import { listBackups } from '../../../src/server/backups/catalogue';
import { restoreBackup } from '../../../src/server/backups/restore';
import { damageIn } from '../../../src/server/storage/damage';
import { roll } from '../../formats/sample';
import { connect, DONE, gathered, playing, post, refusal, serve, shown, tempFolder, terminal } from '../harness';
import { addTable, backupNames, fileIn, folderAfter, titlesAt } from './folders';

const PAGE = 4096;
const withBlankPage = (bytes, page) => Buffer.from(bytes).fill(0, page * PAGE, (page + 1) * PAGE);

describe('at the start', () => {
  test.each([
    ['is empty', (file) => truncateSync(file, 0)],
    ['is missing', (file) => rmSync(file)],
    ['malformed', (file) => truncateSync(file, 5 * PAGE)],
    ['is cut short', (file) => truncateSync(file, readFileSync(file).length - 1)],
    ['SQLite reports', (file) => writeFileSync(file, withBlankPage(readFileSync(file), 3))],
  ])('damage (%s) stops it with the command that puts back a backup', async (cause, harm) => {
    const data = await folderAfter('Old', 'New');
    harm(fileIn(data));
    const harmed = existsSync(fileIn(data)) && readFileSync(fileIn(data));
    for (const _ of ['first', 'second'])
      await expect(serve({ data })).rejects.toThrow(new RegExp(`damaged: .*${cause}.* restore --data '${data}'$`));
    const { setAside } = await restoreBackup(data);
    expect(setAside ? readFileSync(setAside) : false).toEqual(harmed);
    expect(titlesAt(await serve({ data }))).toEqual(['Old']);
  });

  test('a blank page is found anywhere, even at the end of a long value', async () => {
    const server = await serve();
    await addTable(server, 'Table');
    server.database.run('INSERT INTO host VALUES (?)', ['long '.repeat(3000)]);
    await server.backups.backUp();
    const [bytes, copy] = [readFileSync(listBackups(server.data)[0].file), join(tempFolder(), 'copy.db')];
    for (let page = 0; page < bytes.length / PAGE; page++) {
      writeFileSync(copy, withBlankPage(bytes, page));
      expect(damageIn(copy), `page ${page}`).not.toBeNull();
    }
  });

  test('with no backup it says what else to do, and the log of an emptied file is left alone', async () => {
    const data = await folderAfter('Only');
    truncateSync(fileIn(data), 0);
    writeFileSync(`${fileIn(data)}-wal`, 'the last changes');
    await expect(serve({ data })).rejects.toThrow(/is empty. There is no backup.*move the folder/);
    await expect(restoreBackup(data)).rejects.toThrow(/no backup.*nothing was changed/);
    expect(readFileSync(`${fileIn(data)}-wal`, 'utf8')).toBe('the last changes');
  });

  test.each([
    ['an empty file', (data) => writeFileSync(fileIn(data), '')],
    [
      'a file with no tables',
      (data) => new Sqlite(fileIn(data)).exec('PRAGMA journal_mode = WAL; PRAGMA journal_mode = DELETE'),
    ],
    ['another program’s pictures', (data) => mkdirSync(join(data, 'pictures', 'Holiday'), { recursive: true })],
  ])('a first start goes ahead beside %s', async (_, leave) => {
    const data = tempFolder();
    leave(data);
    expect([titlesAt(await serve({ data })), backupNames(data)]).toEqual([[], []]);
  });
});

describe('restoring', () => {
  test('passes over a damaged backup, takes a name, and refuses while a server runs', async () => {
    const data = await folderAfter('A', 'B', 'C', 'D');
    const [third, , first] = listBackups(data);
    truncateSync(third.file, PAGE);
    await expect(restoreBackup(data, third.name)).rejects.toThrow(/is damaged/);
    await expect(restoreBackup(data, '../hexroad')).rejects.toThrow(/no backup called/);
    expect((await restoreBackup(data)).passedOver).toMatchObject([{ name: third.name }]);
    const server = await serve({ data });
    expect(titlesAt(server)).toEqual(['A', 'B']);
    await expect(restoreBackup(data)).rejects.toThrow(/is running/);
    await server.close();
    await restoreBackup(data, first.name);
    expect(titlesAt(await serve({ data }))).toEqual(['A']);
  });

  test('after a crash, the log goes aside with its file', async () => {
    const server = await serve({ data: await folderAfter('A', 'B') });
    await addTable(server, 'In the log');
    const data = tempFolder();
    cpSync(server.data, data, { recursive: true });
    const { setAside } = await restoreBackup(data);
    const restored = await serve({ data });
    expect(titlesAt(restored)).toEqual(['A']);
    await restored.close();
    await restoreBackup(data, setAside.split(/[\\/]/).at(-1));
    expect(titlesAt(await serve({ data }))).toEqual(['A', 'B', 'In the log']);
  });
});

describe('while running', () => {
  test.each([
    ['the folder is removed', (data) => rmSync(data, { recursive: true })],
    ['the log is removed', (data) => rmSync(`${fileIn(data)}-wal`)],
    ['another file takes its name', (data) => renameSync(listBackups(data)[0].file, fileIn(data))],
    ['another file is copied over it', (data) => copyFileSync(listBackups(data)[0].file, fileIn(data))],
    ['it is emptied', (data) => truncateSync(fileIn(data), 0)],
  ])('when %s, every change is refused and the GM is told', async (_, harm) => {
    const said = terminal();
    const { server, gm, ana, crewSlots } = await gathered();
    await server.backups.backUp();
    const before = shown(gm);
    harm(server.data);
    const replies = [await ana.commandRoom({ type: 'release', crewSlots }), await gm.send(roll())];
    expect(replies).toEqual([refusal(/removed or replaced/), refusal(/removed or replaced/)]);
    expect(shown(gm)).toEqual(before);
    expect(said()).toContain(server.data);
    await expect
      .poll(() => gm.roomStatus.storageAlarm)
      .toEqual({ text: expect.stringMatching(/removed/), stopped: true });
    expect(ana.roomStatus.storageAlarm).toBeNull();
  });

  test('a folder that is moved back is used again', async () => {
    terminal();
    const { server, gm } = await playing();
    renameSync(server.data, `${server.data} moved`);
    const reply = await gm.send(roll());
    renameSync(`${server.data} moved`, server.data);
    expect([reply, await gm.send(roll())]).toEqual([refusal(/removed or replaced/), DONE]);
    expect(server.database.alarm.current).toBeNull();
  });

  test('a removed database can still be exported, and stopping rescues it', async () => {
    terminal();
    const { server, table, gm } = await playing();
    server.backups.start();
    await gm.send(roll());
    rmSync(server.data, { recursive: true });
    expect(
      (await post(server, '/api/table/export', { history: true }, { authorization: `Bearer ${table.key}` })).status,
    ).toBe(200);
    await server.close();
    await restoreBackup(server.data);
    expect(shown(await connect(await serve({ data: server.data }), table.key))).toEqual(shown(gm));
  });

  test.each([
    [
      'a read',
      ({ database }) => expect(() => database.snapshot().all('SELECT * FROM records')).toThrow(/database is damaged/),
    ],
    ['a backup', ({ backups }) => backups.backUp()],
  ])('damage that %s meets is named, stops all writing, and costs no backup', async (_, meet) => {
    const said = terminal();
    const server = await serve({ data: await folderAfter('Old', 'New') });
    const [{ rootpage }] = server.database.all("SELECT rootpage FROM sqlite_schema WHERE name = 'records'");
    const before = backupNames(server.data);
    writeFileSync(fileIn(server.data), withBlankPage(readFileSync(fileIn(server.data)), rootpage - 1));
    await meet(server);
    expect(said()).toMatch(/is damaged: .*restore --data/);
    await expect(addTable(server, 'More')).rejects.toThrow(/database is damaged/);
    expect(backupNames(server.data)).toEqual(before);
  });
});
