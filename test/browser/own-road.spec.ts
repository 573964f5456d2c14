import { expect, test } from './app';

test('the GM edits a table, pins a bridge, keeps the road, and lays another tile instead', async ({ app, page }) => {
  const setup = { ground: 'road', direction: 'south', length: 10, pitch: 20, guided: true, seed: 3, pursuers: [] };
  await app.show(
    await app.create({ starter: 'own-chase', setup: { ...setup, riders: [{ name: 'Solo', template: 'scout' }] } }),
  );
  const inDialog = (name) => page.getByRole('dialog').last().getByRole('button', { name });
  await app.button('Scene').click();
  await page.locator('.scene-tabs').getByRole('button', { name: 'Map' }).click();
  await app.button('Edit the tables and pins').click();
  await page.getByLabel('Weight of row 6').fill('');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'whole number from 1 for the weight of row 6',
  );
  await page.getByLabel('Weight of row 6').fill('5');
  await expect(page.locator('.road-rows > li').last()).toContainText(/6–10.*50%/);
  await inDialog('Pins').click();
  await inDialog('Add a pin').click();
  await inDialog('Bridge').click();
  await page.getByLabel('Tile of pin 1').fill('4');
  await inDialog('Keep in the garage').click();
  await page.getByRole('button', { name: 'Keep', exact: true }).click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('In the garage as');
  // A new tile's card takes the panel's place, but not the dialog's.
  await app.send({ type: 'act', unit: 'rider-1', offer: 'mandatory', choice: { kind: 'none' } });
  await app.caughtUp();
  await inDialog('Save').click();
  await expect.poll(() => app.state.get('roadRules')?.pins).toEqual([{ shape: 'bridge', tile: 4 }]);
  expect(app.state.get('roadRules').tables.highway.map(({ weight }) => weight)).toEqual([1, 1, 1, 1, 1, 5]);

  await app.button('Lay another tile instead…').click();
  await inDialog('Tunnel').click();
  await expect
    .poll(() => (app.state.get('tile', '1,0') ?? app.state.get('prompt').question.options[0].tile).piece)
    .toBe('tunnel');

  await page.goto(app.server.hostLink);
  await app.button(/^Road chase/).click();
  await page.getByRole('combobox', { name: 'Road', exact: true }).selectOption({ index: 1 });
  await app.button('Start').click();
  await page.waitForURL(/table#key=/);
  await app.watch(page.url().split('key=')[1]);
  expect(app.state.get('roadRules').pins).toEqual([{ shape: 'bridge', tile: 4 }]);
});
