import { expect, test } from './app';
import { Device } from './device';

test('a suggested turn is a plan to confirm, step by step', async ({ app }) => {
  await app.open('scrapyard', 'mule');
  const { pose } = app.unit('mule');
  await app.button('Suggest').click();
  await expect(app.plan).toBeVisible();
  expect(app.unit('mule').pose).toEqual(pose);
  await expect(async () => {
    if (app.state.fight.active === 'mule') await app.page.keyboard.press('Enter');
    if (app.state.get('prompt')) await app.page.keyboard.press('1');
    await app.page.waitForTimeout(700);
    expect(app.state.fight.active).not.toBe('mule');
  }).toPass({ intervals: [0] });
  expect(app.unit('mule').pose).not.toEqual(pose);
});

test('the opposition plays itself until it is stopped, and is then watched again', async ({ app, browser }) => {
  await app.open('scrapyard', 'hyena');
  const { pose } = app.unit('hyena');
  const tv = await Device.television(browser, await app.screenLink());
  await app.button('Go on').click();
  await expect(app.log).toContainText('Hyena steers');
  await app.autopilot(false);
  const played = JSON.stringify(app.state.dump());

  await app.button('Settings').click();
  await app.button('Replay').click();
  await app.button('On the table screen').click();
  await expect(tv.body).toContainText('Replay');
  await app.page.getByRole('slider', { name: 'Step' }).press('End');
  await expect(app.log).toContainText('Hyena steers');
  await app.button('Close the replay').click();
  await expect(tv.body).toContainText('’s turn');
  await expect.poll(() => app.state.dump().length).toBe(JSON.parse(played).length);

  await app.button('Settings').click();
  await app.button('Replay').click();
  await expect(app.log).not.toContainText('Hyena steers');
  await app.button('Resume play from here').click();
  await expect(app.log).toContainText('goes back');
  expect(app.unit('hyena').pose).toEqual(pose);
  await tv.close();
});

test('an encounter is tried without changing the table', async ({ app }) => {
  await app.show(await app.create({ starter: 'ridge' }));
  const before = JSON.stringify(app.state.dump());
  await app.button('Settings').click();
  await app.button('Try this encounter').click();
  await app.button('Play it 20 times').click();
  const results = app.page.getByRole('region', { name: 'Results' });
  await expect(results).toContainText(/In \d+ runs/, { timeout: 60_000 });
  await app.button('Stop').click();
  await expect(results).toContainText(/The party wins\d+%/);
  expect(JSON.stringify(app.state.dump())).toBe(before);
});

test('a neutral can be named as the target of Pursue, and of no other order', async ({ app }) => {
  await app.open('scrapyard', 'hyena');
  await app.send({ type: 'edit', subject: { kind: 'profile', id: 'jackrabbit' }, path: ['side'], value: 'neutral' });
  const [order, target] = ['Autopilot', 'Target'].map((what) => app.page.getByLabel(`${what} for Hyena`));
  await expect(target.getByRole('option')).toHaveText(['Anyone', 'Long Tom', 'Mule']);
  await order.selectOption('pursue');
  await target.selectOption('jackrabbit');
  await expect.poll(() => app.unit('hyena').order).toEqual({ kind: 'pursue', target: 'jackrabbit' });
  await order.selectOption('attack');
  await expect.poll(() => app.unit('hyena').order).toEqual({ kind: 'attack' });
});

test('a suggested ram is planned at full speed, as the autopilot would drive it', async ({ app }) => {
  await app.open('scrapyard', 'mule');
  await app.send({ type: 'remove', unit: 'scavenger' });
  await app.send({ type: 'add', template: 'car', side: 'foe', at: { x: 51, y: 41, heading: 0 } });
  await app.send({ type: 'order', units: ['mule'], order: { kind: 'ram' } });
  await app.button('Suggest').click();
  await expect(app.plan).toContainText('Hits Saloon car');
  await expect(app.plan).toContainText('Fast');
});
