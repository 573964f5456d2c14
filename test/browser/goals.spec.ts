import { expect, test } from './app';
import { Device } from './device';

test('a goal is a line on every screen, and the GM has the last word on its ending', async ({ app, page, browser }) => {
  await app.open('crossroads', 'bulwark');
  const { x, y } = app.unit('bulwark').pose;
  const outline = [
    { x: x - 4, y: y - 6 },
    { x: x + 4, y: y - 6 },
    { x: x + 4, y: y - 3 },
    { x: x - 4, y: y - 3 },
  ];
  await app.send({
    type: 'area',
    change: { kind: 'put', area: { id: 'gate', name: 'North gate', outline, hidden: false } },
  });
  const write = (goal) =>
    app.send({
      type: 'script',
      change: { kind: 'goal', goal: { side: 'party', result: 'wins', all: false, secret: false, ...goal } },
    });
  const who = { kind: 'unit', id: 'bulwark' };
  await write({ id: 'open', who, feat: { kind: 'reaches', area: 'gate' }, byRound: 8 });
  await write({ id: 'secret', who, feat: { kind: 'survives', round: 9 }, secret: true });
  await write({ id: 'loss', who, feat: { kind: 'put-out' }, result: 'loses' });
  const tv = await Device.television(browser, await app.screenLink());
  const phone = await Device.phone(browser, await app.invitation(), 'Ana', ['Bulwark']);
  const goals = (screen) => screen.getByRole('region', { name: 'Goals' }).locator('p');

  const line = 'Get Bulwark to North gate · round 1 of 8';
  await expect(goals(page)).toHaveText([line, /^Secret · Keep Bulwark going until round 9/]);
  for (const device of [tv, phone]) await expect(goals(device.page)).toHaveText([line, 'Protect Bulwark']);

  await app.send({ type: 'place', unit: 'bulwark', at: { x, y: y - 4, heading: 0 } });
  await expect(page.getByRole('heading', { name: 'Bulwark reaches North gate' })).toBeVisible();
  await app.button('See the summary').click();
  await expect(page.getByLabel('The table is told')).toHaveValue('Bulwark reaches North gate');
  await expect(app.button('End the fight')).toBeFocused();
  await page.getByRole('combobox', { name: 'Winner' }).selectOption('Foes');
  await page.getByLabel('The table is told').fill('The gate was a trap, and it closes behind you');
  await page.keyboard.press('Enter');
  for (const device of [tv, phone]) {
    await expect(device.page.locator('body')).toContainText(/The gate was a trap.*The foes win/);
    await expect(goals(device.page)).toHaveCount(0);
  }
});
