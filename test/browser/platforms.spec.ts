import { expect, test } from './app';

test('Settings closes on Escape or a press elsewhere, and leaves the tool as it was', async ({ app, page }) => {
  await app.show(await app.create({ starter: 'crossroads' }));
  await app.button('Mark').click();
  for (const dismiss of [() => page.keyboard.press('Escape'), () => app.log.click()]) {
    await app.button('Settings').click();
    await expect(app.button('Encounters')).toBeVisible();
    await dismiss();
    await expect(app.button('Encounters')).toBeHidden();
  }
  await expect(app.button('Mark')).toHaveAttribute('aria-pressed', 'true');
});

test('zooming again and again holds no more canvas memory than it did at first', async ({ app, page }) => {
  await page.addInitScript(() => {
    const create = document.createElement.bind(document);
    window.made = [];
    document.createElement = (...args) => {
      window.made.push(create(...args));
      return window.made.at(-1);
    };
  });
  const count = () =>
    page.evaluate(() => {
      const canvases = window.made.filter(({ tagName }) => tagName === 'CANVAS');
      return { made: canvases.length, pixels: canvases.reduce((sum, { width, height }) => sum + width * height, 0) };
    });
  await app.show(await app.create({ starter: 'crossroads' }));
  await app.settled();
  const first = await count();
  for (const key of ['+', '-', '+', '-']) {
    const { made } = await count();
    await page.keyboard.press(key);
    await expect.poll(async () => (await count()).made).toBeGreaterThan(made + 5);
  }
  await expect.poll(async () => (await count()).pixels).toBeLessThan(1.5 * first.pixels);
});
