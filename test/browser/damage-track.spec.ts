import { expect, test } from './app';
import { Device } from './device';

// In Convoy, the party heads east. Anvil is a tank at 24 km/h, with a safe speed of 32, and Dray is a truck behind it.

const from = ({ pose }, east, south = 0) => ({ x: pose.x + east, y: pose.y + south });

test('a round of Convoy is played by dragging, with a truck driven from a phone', async ({ app, page, browser }) => {
  test.slow();
  await app.open('convoy', 'anvil', [
    ['dray', 'modifiers', [{ label: 'Alert', amount: 25, roll: 'initiative', once: false }]],
  ]);
  for (const unit of ['dingo', 'sapper', 'rocketeer', 'packhorse']) await app.send({ type: 'remove', unit });
  const phone = await Device.phone(browser, await app.invitation(), 'Ann', ['Dray']);

  await app.settled();
  await app.drag(app.unit('anvil').pose, from(app.unit('anvil'), 16, 2));
  // 14 ahead and 2 on the diagonal is 17 m, at 34 km/h. Only a fumble fails a Drive of 12 against 10.
  await expect(app.plan).toContainText('Up to 34 km/h');
  await expect(app.plan).toContainText('Corner: 95% to pass');
  await app.button('Confirm').click();
  await expect(app.log).toContainText('Anvil corners above its safe speed');
  await app.button(/^Attack/).click();
  await app.button(/^Jackal \d+% · Major/).click();
  await app.button('Roll').click();
  await expect(app.log).toContainText('Anvil fires its Main gun at Jackal');

  await app.change('Deal damage', { more: true });
  await page.getByLabel('Levels').fill('5');
  await page.locator('dialog').getByRole('button', { name: 'Deal damage' }).click();
  await expect(page.getByRole('img', { name: 'Superficial: 4 of 4 marked' })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Moderate: 1 of 4 marked' })).toBeVisible();
  await expect(page.locator('.boxes')).toContainText('−10 to tests');
  await expect(app.log).toContainText('Anvil completes a row, and checks its systems');
  await app.button(/^End turn/).click();

  const stop = from(app.unit('dray'), 8);
  await expect(phone.body).toContainText('Your turn');
  await phone.drag(app.unit('dray').pose, stop);
  await expect(phone.body).toContainText('Down to 16 km/h');
  await phone.press('Confirm');
  await expect.poll(() => app.unit('dray').pose).toMatchObject(stop);
  await phone.press(/^End turn/);
  await expect.poll(() => app.state.fight.done).toEqual(['anvil', 'dray']);

  const coasted = from(app.unit('whippet'), 15);
  while (app.state.fight.round === 1) {
    const { active } = app.state.fight;
    await expect(page.locator('.unit-sheet h2')).toHaveText(app.unit(active).name);
    await app.button(/^End turn/).click();
    await expect.poll(() => app.state.fight.active).not.toBe(active);
  }
  expect(app.unit('whippet').pose).toMatchObject(coasted);
  await phone.close();
});
