import { expect, test } from './app';

test('Space starts the autopilot, and plays a replay', async ({ app, page }) => {
  await app.open('scrapyard', 'hyena');
  await expect(app.button('Go on')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(app.log).toContainText('Hyena steers');
  await app.autopilot(false);

  await app.button('Settings').click();
  await app.button('Replay').click();
  await expect(app.button('Play')).toBeVisible();
  await expect(app.log).not.toContainText('Hyena steers');
  await page.keyboard.press('Space');
  await expect(app.log).toContainText('Hyena steers');
});

test('Enter takes the move that comes first, and a digit and Enter lay a tile', async ({ app, page }) => {
  const riders = [{ name: 'Solo', template: 'scout' }];
  const setup = {
    ground: 'road',
    direction: 'south',
    length: 10,
    pitch: 20,
    guided: true,
    seed: 3,
    riders,
    pursuers: [],
  };
  const key = await app.create({ starter: 'own-chase', setup });
  await app.send({ type: 'place', unit: 'rider-1', at: { x: 2, y: 0, heading: 90 } });
  await app.show(key);
  await expect(app.button('Drive 10 hexes')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(app.button('Lay this tile')).toBeVisible();
  const { id } = app.state.get('prompt');
  const tiles = page.locator('.tiles button');
  for (const digit of [2, 1]) {
    await page.keyboard.press(String(digit));
    await expect(tiles.nth(digit - 1)).toHaveAttribute('aria-pressed', 'true');
  }
  await page.keyboard.press('Enter');
  await expect.poll(() => app.state.get('prompt')?.id).not.toBe(id);
});
