import { expect, test } from './app';

test.use({ viewport: { width: 1366, height: 768 } });

/** Types each text, and then goes to the next field. */
async function fillIn({ keyboard }, ...texts) {
  for (const text of texts) {
    await keyboard.type(text);
    await keyboard.press('Tab');
  }
}

test('a condition takes three presses, shows on the token, and is cleared from the menu', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await app.settled();
  await page.evaluate(() => {
    window.presses = 0;
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => window.presses++, true);
  });
  const menu = page.getByRole('dialog', { name: /^Change / });
  await app.tap(app.unit('raider-truck').pose, { button: 'right' });
  await app.button('Add a condition').click();
  await menu.getByRole('button', { name: 'Burning' }).click();
  await expect.poll(() => app.unit('raider-truck').sheet.harm.burning).toBe(1);
  expect(await page.evaluate(() => window.presses)).toBe(3);
  await expect(app.button('Add a condition')).toBeFocused();

  await app.button('Add a condition').click();
  await fillIn(page, 'Blinded', '2', '-20');
  await app.button('Closed eye').click();
  await app.button('Add Blinded').click();
  await expect(page.getByRole('img', { name: 'Blinded, 2 rounds left' })).toHaveText('2');
  await expect(menu).toContainText('Blinded −20, 2 rounds');
  await app.button('Clear Burning').click();
  await expect.poll(() => app.unit('raider-truck').sheet.harm.burning).toBe(0);
});

test('a row of the Hull’s table, and a weapon, take the GM’s words and a condition', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await app.button('Settings').click();
  await app.button('House rules').click();
  await page.getByText('Hull criticals, 1 to 10').click();
  const row = page.getByRole('group', { name: 'Row 2' });
  await row.getByRole('button', { name: 'Also' }).click();
  await fillIn(page, 'The radio dies', 'Deaf', '3');
  const extra = { text: 'The radio dies', condition: { name: 'Deaf', icon: 'flag', rounds: 3 } };
  await expect.poll(() => app.state.house.hull[1]).toEqual({ effect: 'gas leak', extra });
  await page.keyboard.press('Escape');

  await app.tap(app.unit('bulwark').pose, { button: 'right' });
  await app.button('Edit sheet').click();
  await page.getByLabel('Find a field').fill('on a hit');
  await page.getByRole('button', { name: 'On a hit' }).first().click();
  await fillIn(page, 'Ears ring');
  await expect.poll(() => JSON.stringify(app.unit('bulwark').sheet)).toContain('"onHit":{"text":"Ears ring"');
});
