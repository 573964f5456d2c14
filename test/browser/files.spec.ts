import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from './app';

async function openFiles(app) {
  await app.button('Settings').click();
  await app.button('Checkpoints and files').click();
}

async function saved(app, button) {
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.button(button).click()]);
  return readFileSync(await download.path());
}

test('the GM goes back to a checkpoint, undoes that, and deletes the checkpoint', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await openFiles(app);
  await page.getByLabel('Checkpoint’s name').fill('Before the ambush');
  await app.button('Save checkpoint').click();
  await expect(app.button('Go back to Before the ambush')).toBeVisible();
  await app.send({ type: 'remove', unit: 'wasp' });
  await app.button('Go back to Before the ambush').click();
  await expect.poll(() => app.unit('wasp')?.name).toBe('Wasp');
  await app.caughtUp();
  await app.button('Undo').click();
  await expect.poll(() => app.unit('wasp')).toBeUndefined();

  await openFiles(app);
  await app.button('Delete Before the ambush').click();
  await app.button('Delete for good: Before the ambush').click();
  await expect(page.getByRole('dialog')).not.toContainText('Before the ambush');
});

test('the players’ map and log keep the GM’s secrets', async ({ app }) => {
  await app.open('crossroads', 'bulwark');
  const { pose } = app.unit('bulwark');
  await app.send({ type: 'fog', change: { kind: 'mode', mode: 'painted' } });
  await app.send({
    type: 'fog',
    change: { kind: 'stroke', reveal: true, radius: 4, points: [{ x: pose.x, y: pose.y }] },
  });
  await app.send({ type: 'roll', dice: 'd100', secret: true });
  await openFiles(app);
  expect(String(await saved(app, 'Log: With secret lines'))).toContain('[secret] The GM rolls d100');
  const log = String(await saved(app, 'Log: For the players'));
  expect([log.includes('Bulwark rolls initiative'), log.includes('d100')]).toEqual([true, false]);

  const colours = async (button) => {
    const { data, info } = await sharp(await saved(app, button))
      .raw()
      .toBuffer({ resolveWithObject: true });
    const zoom = info.width / app.state.scene.width;
    expect(info.height / zoom).toBeCloseTo(app.state.scene.height, 0);
    return [pose, app.unit('gun-wagon').pose].map(({ x, y }) => {
      const at = info.channels * (Math.round(y * zoom) * info.width + Math.round(x * zoom));
      return data.subarray(at, at + 3).toString('hex');
    });
  };
  const [[ours, theirs], [gmOurs, gmTheirs]] = [
    await colours('Map: As the players see it'),
    await colours('Map: As the GM sees it'),
  ];
  const UNEXPLORED = '141b23';
  expect([ours, theirs]).toEqual([gmOurs, UNEXPLORED]);
  expect([gmOurs, gmTheirs]).not.toContain(UNEXPLORED);
});

test('a table is exported, renamed, deleted under an open screen, restored and imported', async ({ app, page }) => {
  await app.show(await app.create({ starter: 'long-road' }));
  await app.send({ type: 'roll', dice: '3d8', secret: false });
  await openFiles(app);
  const buffer = await saved(app, 'Table: Export');

  const home = await page.context().newPage();
  const press = (name) => home.getByRole('button', { name, exact: true }).click();
  await home.goto(app.server.hostLink);
  await press('Rename Long Road');
  await home.getByLabel('Name', { exact: true }).fill('Friday');
  await press('Rename');
  await expect(page).toHaveTitle('Friday · Hexroad');
  await press('Delete Friday');
  await expect(page.locator('body')).toContainText('The GM has deleted this table');
  await press('Restore Friday');
  await expect(home.getByRole('link', { name: /^Friday/ })).toBeVisible();

  const choose = (bytes) =>
    home.getByLabel('Table file').setInputFiles({ name: 'Ma table é.ZIP', mimeType: 'application/zip', buffer: bytes });
  await choose(buffer.subarray(0, 2000));
  await expect(home.getByRole('alert')).toContainText('it is cut short');
  await choose(buffer);
  await home.getByRole('link', { name: /^Long Road.*Just imported/ }).click();
  await expect(home.getByRole('log')).toContainText('rolls 3d8');
  await expect(home.getByRole('button', { name: 'Undo' })).toHaveAttribute('title', 'Undo: Roll 3d8');
});

test('an encounter is exported, imported from the list, and dropped on the screen', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await page.getByTitle('Encounters', { exact: true }).click();
  const buffer = await saved(app, 'Export');
  await page.getByLabel('Encounter file').setInputFiles({ name: 'a.zip', mimeType: 'application/zip', buffer });
  await expect(page.getByRole('button', { name: 'Delete', exact: true })).toBeEnabled({ timeout: 30_000 });
  await app.button('Close').click();

  const dataTransfer = await page.evaluateHandle((base64) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], 'Shared'));
    return transfer;
  }, buffer.toString('base64'));
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Crossroads 3', { timeout: 30_000 });
});
