import { expect, test } from './app';
import { Device } from './device';

test.use({ viewport: { width: 1366, height: 768 } });

test('the GM prepares an encounter while a phone plays, and then shows it', async ({ app, page, browser }) => {
  await app.open('crossroads', 'bulwark');
  const phone = await Device.phone(browser, await app.invitation(), 'Ann', ['Bulwark']);
  const crossroads = app.state.scene.name;
  await app.button(/On the table$/).click();
  await app.button('New encounter').click();
  await page.getByLabel('Name', { exact: true }).fill('Dragon’s lair');
  await app.button('Add to this table').click();
  await expect(page.getByText(`Only you see this. The players are on ${crossroads}.`)).toBeVisible();
  const inset = page.getByRole('region', { name: 'The table' });
  await expect(inset).toContainText('Bulwark’s turn');

  await page.getByRole('button', { name: 'Notes', exact: true }).click();
  await page.getByLabel('Notes on this encounter').fill('It sleeps until round 3.');
  await page.reload();
  await page.getByRole('button', { name: 'Notes', exact: true }).click();
  await expect(page.getByLabel('Notes on this encounter')).toHaveValue('It sleeps until round 3.');
  await app.button('Dragon’s lair Backstage').click();
  await page.getByLabel('Name for the players').fill('A quiet cave');
  await page.keyboard.press('Escape');

  await phone.press(/^End turn/);
  await inset.getByRole('button', { name: /^The table is waiting for you/ }).click();
  await app.button(`${crossroads} On the table`).click();
  await app.button(/^Dragon’s lair/).click();
  await app.button('Show to players…').click();
  await expect(page.getByText('The players will see it as A quiet cave.')).toBeVisible();
  await expect(page.getByRole('checkbox', { name: /^Bulwark/ })).toBeChecked();
  const party = app.state.all('unit').filter(({ side }) => side === 'party');
  const foe = app.state.all('unit').find(({ side }) => side === 'foe');
  await page.getByRole('checkbox', { name: foe.name }).first().check();
  await app.button('Show it').click();

  await expect(app.button('Dragon’s lair On the table')).toBeVisible();
  await expect
    .poll(() => app.state.all('unit').map(({ id }) => id))
    .toEqual([foe, ...party].map(({ id }) => id).sort());
  await phone.press('Sheet and log');
  await expect(phone.body).toContainText('The scene changes to A quiet cave');
  await expect(phone.body).not.toContainText('Dragon');
  await phone.close();
});

test('encounters are copied, reordered, deleted and restored', async ({ app, page }) => {
  await app.show(await app.create({ starter: 'crossroads' }));
  const first = app.state.scene.name;
  const names = page.locator('.encounter-rows b');
  await app.button(/On the table$/).click();
  for (const [place, name] of ['Bridge', 'Camp'].entries()) {
    await app.button('Duplicate').click();
    await expect(names.nth(place + 1)).toBeVisible();
    await expect(page.getByLabel('Name', { exact: true })).toHaveValue(await names.nth(place + 1).innerText());
    await page.getByLabel('Name', { exact: true }).fill(name);
    await page.keyboard.press('Enter');
    await expect(names.last()).toHaveText(name);
  }
  await app.button('Move Camp').press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  await expect(names).toHaveText(['Camp', first, 'Bridge']);
  await app.button('Move Bridge').dragTo(app.button('Move Camp'), { targetPosition: { x: 5, y: 2 } });
  await expect(names).toHaveText(['Bridge', 'Camp', first]);
  await app.button('Delete').click();
  await expect(names).toHaveText(['Bridge', first]);
  await page.getByText('Deleted').click();
  await app.button('Restore Camp').click();
  await expect(names).toHaveText(['Bridge', 'Camp', first]);
});
