import { expect, test } from './app';

test.use({ viewport: { width: 1366, height: 768 }, hasTouch: true });

const menuOf = (page) => page.getByRole('dialog', { name: /^Change / });

test('damage on a facing takes three presses and the typing, and does what its preview said', async ({ app, page }) => {
  // The truck has Integrity 38, armour 12 on its sides, and a Toughness Bonus of 5.
  await app.open('crossroads', 'bulwark');
  await app.settled();
  await page.evaluate(() => {
    window.presses = 0;
    addEventListener('pointerdown', () => window.presses++, true);
    addEventListener('keydown', ({ key }) => /^\d$/.test(key) || window.presses++, true);
  });
  const { pose } = app.unit('raider-truck');
  await app.tap(pose, { button: 'right' });
  const menu = menuOf(page);
  await menu.getByRole('radio', { name: /^Left/ }).click();
  await page.keyboard.type('21');
  await expect(menu).toContainText('21 − 12 left armour − 5 tough = 4 damage');
  await expect(menu).toContainText('38 → 34 of 38');
  const [box, [x]] = [await menu.boundingBox(), await app.pixel(pose)];
  const gap = Math.max(box.x - x, x - box.x - box.width);
  expect(gap).toBeGreaterThan(30);
  expect(gap).toBeLessThan(90);
  expect(box.y + box.height).toBeLessThanOrEqual(768);
  await page.keyboard.press('Enter');

  await expect.poll(() => app.unit('raider-truck').sheet).toMatchObject({ lost: 4, lastHit: 'left' });
  expect(await page.evaluate(() => window.presses)).toBe(3);
  await expect(menu).toHaveCount(0);
});

test('by keyboard, the menu sets a speed in one step and shoves, and a long press opens it', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await app.settled();
  const { pose, sheet } = app.unit('bulwark');
  await page.keyboard.press('c');
  await menuOf(page).getByRole('textbox', { name: 'Speed' }).fill('1');
  await page.keyboard.press('Enter');
  await app.button('Faster').focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('s');
  await expect.poll(() => app.unit('bulwark').sheet.motion).toMatchObject({ band: 'slow', distance: 2 });

  for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => app.unit('bulwark').pose).toEqual({ ...pose, x: pose.x - 2 });
  await app.send({ type: 'undo' });
  await app.send({ type: 'undo' });
  await expect.poll(() => app.unit('bulwark')).toMatchObject({ pose, sheet: { motion: sheet.motion } });

  await app.settled();
  const [x, y] = await app.pixel(pose);
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await expect(menuOf(page)).toBeVisible();
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.keyboard.press('h');
  await expect.poll(() => app.unit('bulwark').hidden).toBe(true);
});
