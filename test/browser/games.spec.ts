import { readFileSync } from 'node:fs';
import { expect, test } from './app';

test('a game is made at home, shared as a file, taken up at a table and saved from it', async ({ app, page }) => {
  await page.goto(app.server.hostLink);
  await app.button('Garage').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Any game' }).click();
  await app.button('Make your own Toy-car skirmish').click();
  const form = page.getByRole('dialog', { name: /^Edit/ });
  await form.getByLabel('Name of the game').fill('Carpet wars');
  await app.button('Delete Tin soldier').click();
  await app.button('House rules').click();
  await form.getByLabel('Maximum').fill('3');
  await app.button('Done').click();
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Export Carpet wars').click()]);
  await app.button('Close').click();

  const text = readFileSync(await download.path(), 'utf8');
  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], 'shared'));
    return dropped;
  }, text);
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(app.button('Edit Carpet wars 2')).toBeVisible();

  await app.show(await app.create({ starter: 'getaway' }));
  await app.settled();
  await app.button('Settings').click();
  await app.button('House rules').click();
  await page.getByLabel('Take up a game').selectOption({ label: 'Carpet wars 2' });
  await expect.poll(() => app.state.house.tracks[0].max).toBe(3);
  expect(app.state.game.named.designs.map(({ name }) => name)).toEqual(['Hot rod', 'Dune buggy', 'Monster truck']);
  await app.button('Save as a game').click();
  await app.button('Save').click();
  await expect(page.getByRole('status').filter({ hasText: 'In the garage as Carpet wars 2 2' })).toBeVisible();
});
