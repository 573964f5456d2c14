import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BACKUP_DELAY_MS, BACKUP_INTERVAL_MS } from '../../../src/server/backups/backups';
import { listBackups } from '../../../src/server/backups/catalogue';
import { picturesMentionedIn } from '../../../src/server/backups/needed-pictures';
import { contentsOf, restoreBackup } from '../../../src/server/backups/restore';
import { backupsToDrop } from '../../../src/server/backups/thinning';
import { LAYOUT } from '../../../src/server/storage/layout';
import { FileSnapshot } from '../../../src/server/storage/queries';
import { sha256 } from '../../formats/sample';
import { quartered } from '../../support/pictures';
import { serve, tempFolder, terminal } from '../harness';
import { addTable, backupNames, erase, fileIn, folderAfter, picturesIn, tableOn, titlesAt } from './folders';

const picture = await quartered(20, 16).png().toBuffer();

function stepsRunIn(file) {
  const snapshot = new FileSnapshot(file);
  const { stepsRun } = snapshot;
  snapshot.close();
  return stepsRun;
}

describe('when backups are made', () => {
  const RELEASED_STEPS = 3;
  function releasedFolder() {
    const data = tempFolder();
    const sqlite = new Sqlite(fileIn(data));
    sqlite.exec(`${LAYOUT.slice(0, RELEASED_STEPS).join('')} PRAGMA user_version = ${RELEASED_STEPS}`);
    sqlite.close();
    return data;
  }

  test('before an upgrade, once, and for this user’s eyes only', async () => {
    const { data } = await (await serve({ data: releasedFolder() })).restart();
    const [backup, ...others] = listBackups(data);
    expect([backup.label, stepsRunIn(backup.file), others]).toEqual([
      expect.stringMatching(/^before-upgrade/),
      RELEASED_STEPS,
      [],
    ]);
    expect([join(data, 'backups'), backup.file].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0]);
  });

  test('an upgrade does not go ahead without one', async () => {
    const data = releasedFolder();
    writeFileSync(join(data, 'backups'), '');
    await expect(serve({ data })).rejects.toThrow(/backs up your tables before it upgrades.*Nothing was changed/);
    expect(stepsRunIn(fileIn(data))).toBe(RELEASED_STEPS);
  });

  test('soon after play begins, then at intervals while it goes on, and not while it rests', async () => {
    const server = await serve();
    const made = vi.spyOn(server.backups, 'backUp');
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    onTestFinished(() => vi.useRealTimers());
    const countAfter = async (ms) => {
      vi.advanceTimersByTime(ms);
      await made.mock.results.at(-1)?.value;
      return backupNames(server.data).length;
    };
    server.backups.start();
    await addTable(server, 'First');
    expect([await countAfter(BACKUP_DELAY_MS - 1), await countAfter(1)]).toEqual([0, 1]);
    await addTable(server, 'Second');
    expect([await countAfter(BACKUP_INTERVAL_MS - 1), await countAfter(1)]).toEqual([1, 2]);
    expect(await countAfter(1000 * BACKUP_INTERVAL_MS)).toBe(2);
    await addTable(server, 'Next week');
    expect(await countAfter(BACKUP_DELAY_MS)).toBe(3);
  });

  test('on stopping, and on the next start if that was missed', async () => {
    const first = await serve();
    first.backups.start();
    await addTable(first, 'Evening');
    const second = await first.restart();
    expect(listBackups(first.data).map(contentsOf)).toEqual([{ titles: ['Evening'] }]);
    await addTable(second, 'Unsaved');
    (await second.restart()).backups.start();
    await expect.poll(() => backupNames(first.data), { timeout: 30_000 }).toHaveLength(2);
  });

  test('one that fails is told, and the warning goes with the next that works', async () => {
    const [said, server] = [terminal(), await serve()];
    writeFileSync(join(server.data, 'backups'), '');
    await server.backups.backUp();
    expect(said()).toMatch(/could not make a backup/);
    expect(server.database.alarm.current).toEqual({ text: expect.stringMatching(/backup failed/), stopped: false });
    rmSync(join(server.data, 'backups'));
    mkdirSync(join(server.data, 'backups'));
    writeFileSync(join(server.data, 'backups', '0001_2020-01-01_10-00.db.partial'), 'left by a crash');
    await server.backups.backUp();
    expect(server.database.alarm.current).toBeNull();
    const [name] = backupNames(server.data);
    expect(readdirSync(join(server.data, 'backups'))).toEqual([`${name}.db`, `${name}.pictures`]);
  });
});

describe('thinning', () => {
  function keptOf(made, maxBytes?) {
    let kept = [];
    for (const backup of made) {
      kept.unshift({ label: '', bytes: 1, ...backup });
      const dropped = backupsToDrop(kept, maxBytes);
      kept = kept.filter((each) => !dropped.includes(each));
    }
    return kept;
  }
  const evening = (day) => Array.from({ length: 12 }, (_, index) => ({ day, name: `${day} ${index + 1}` }));

  test('two years of play leave the last hour, the ends of seven evenings, and of twelve months', () => {
    const months = Array.from(
      { length: 24 },
      (_, i) => `${2025 + Math.floor(i / 12)}-${String((i % 12) + 1).padStart(2, '0')}`,
    );
    const kept = keptOf(months.flatMap((month) => [...evening(`${month}-05`), ...evening(`${month}-19`)]));
    const earlierMonths = ['08', '07', '06', '05', '04', '03', '02', '01'].map((month) => `${month}-19`);
    expect(kept.map(({ name }) => name)).toEqual([
      ...[12, 11, 10, 9].map((count) => `2026-12-19 ${count}`),
      ...['12-05', '11-19', '11-05', '10-19', '10-05', '09-19', ...earlierMonths].map((day) => `2026-${day} 12`),
    ]);
  });

  test('short of space, the latest stays, with the evening before and the first from before an upgrade', () => {
    const tries = evening('2026-01-01').map((backup) => ({ ...backup, label: 'before-upgrade-7' }));
    const kept = keptOf([...tries, ...evening('2026-01-08'), ...evening('2026-01-15')], 0);
    expect(kept.map(({ name }) => name)).toEqual(['2026-01-15 12', '2026-01-08 12', '2026-01-01 1']);
  });
});

describe('pictures', () => {
  test('one that a backup needs outlasts Delete for good, and goes with the last such backup', async () => {
    const server = await serve();
    const table = await tableOn(server, picture);
    await server.backups.backUp();
    await erase(server, table);
    expect(picturesIn(server.data)).toEqual([sha256(picture)]);
    rmSync(listBackups(server.data)[0].file);
    await server.backups.backUp();
    expect(picturesIn(server.data)).toEqual([]);
  });

  test('an id is found wherever a page boundary splits it', async () => {
    const [id, other, file] = [sha256(picture), sha256(Buffer.from('other')), join(tempFolder(), 'pages')];
    for (let cut = 0; cut < id.length; cut++) {
      writeFileSync(file, `abc${id.slice(0, cut)}\0\0\0a${id.slice(cut)}def`);
      expect(await picturesMentionedIn(file, [id, other])).toEqual([id]);
    }
  });

  test('those of a file that was set aside stay, and that file can be put back', async () => {
    const server = await serve({ data: await folderAfter('Old', 'New') });
    await tableOn(server, picture);
    await server.close();
    await restoreBackup(server.data);
    const again = await serve({ data: server.data });
    await erase(again, await addTable(again, 'Scrap'));
    expect([titlesAt(again), picturesIn(again.data)]).toEqual([['Old'], [sha256(picture)]]);
    await again.close();
    await restoreBackup(server.data, readdirSync(join(server.data, 'set-aside'))[0]);
    expect(titlesAt(await serve({ data: server.data }))).toHaveLength(3);
  });
});
