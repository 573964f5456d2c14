import { expect, test } from './app';
import { Device } from './device';

// In Crossroads, Bulwark is a battletank at Cruising, facing north up the main street, at Gun wagon.
const north = (app, cells) => ({ x: app.unit('bulwark').pose.x, y: app.unit('bulwark').pose.y - cells });

async function fromSettings(app, item) {
  await app.button('Settings').click();
  await app.button(item).click();
}

/** The GM's units pass, until it is this one's turn. */
async function passUntil(app, id) {
  while (app.state.fight.active !== id) {
    const { active } = app.state.fight;
    await app.send({ type: 'act', unit: active, offer: 'end-turn', choice: { kind: 'none' } });
  }
}

test('a GM, a table screen and two phones play a round, and play on after a restart', async ({
  app,
  page,
  browser,
}) => {
  test.slow();
  await app.open('crossroads', 'bulwark');
  for (const unit of ['outrider', 'raider-truck', 'longshanks']) await app.send({ type: 'remove', unit });
  for (const unit of ['gun-wagon', 'wasp']) await app.edit(unit, 'motion.band', 'stationary');
  const invitation = await app.invitation();
  const television = await Device.television(browser, await app.screenLink());
  const driver = await Device.phone(browser, invitation, '<b>Ann', ['Driver']);
  const gunner = await Device.phone(browser, invitation, 'Bo', ['Gunner', 'Wasp']);
  expect(await driver.page.evaluate(() => isSecureContext)).toBe(false);
  await expect(app.button('Players 2/2')).toBeVisible();
  await expect(television.page.locator('.headline')).toHaveText('Bulwark’s turn<b>Ann and Bo');
  await expect(television.body).not.toContainText('Ambusher');

  const [start, stop] = [north(app, 0), north(app, 10)];
  await expect(gunner.button(/^Steer/)).toHaveCount(0);
  await driver.drag(start, stop);
  await expect(television.body).toContainText('10 dm · Stays at Cruising');
  await driver.press('Confirm');
  await expect.poll(() => app.unit('bulwark').pose).toMatchObject(stop);
  await driver.press('Undo');
  await expect.poll(() => app.unit('bulwark').pose).toMatchObject(start);
  await driver.drag(start, stop);
  await driver.press('Confirm');
  await driver.press(/^End turn/);

  await gunner.press(/^Attack/);
  await gunner.press(/^Lookout/);
  await app.send({ type: 'reactions', unit: 'lookout', reactions: 'never' });
  await gunner.press('Roll');
  await expect(television.body).toContainText('Bulwark fires its Cannon at Lookout');
  await gunner.press(/^End turn/);
  // The Commander is nobody's, and so the GM's.
  await app.button(/^End turn/).click();
  await expect.poll(() => app.state.fight.done).toEqual(['bulwark']);
  await passUntil(app, 'wasp');
  await expect(driver.body).toContainText('Waiting for Bo');

  await app.server.kill();
  await expect(gunner.body).toContainText('Reconnecting');
  await app.server.start();
  for (const screen of [gunner.body, television.body, page.locator('body')])
    await expect(screen).not.toContainText('Reconnecting');
  await expect(app.button('Players 2/2')).toBeVisible();
  await gunner.press(/^End turn/);
  await expect.poll(() => app.state.fight.active).not.toBe('wasp');
  await passUntil(app, 'bulwark');

  // Scanning the invitation again leads back to the same seat.
  await driver.page.goto(invitation.replace('127.0.0.1', 'table.test'));
  await expect(driver.body).toContainText(/Round 2.*Your turn/);
  const next = north(app, 4);
  await driver.drag(north(app, 0), next);
  await driver.press('Confirm');
  await expect.poll(() => app.unit('bulwark').pose).toMatchObject(next);
  for (const device of [television, driver, gunner]) await device.close();
});

test('a phone pings, is paused, loses its network, and is removed', async ({ app, page, browser }) => {
  await app.open('crossroads', 'bulwark');
  const phone = await Device.phone(browser, await app.invitation(), 'Ann', ['Bulwark']);
  await phone.press('Mark');
  await phone.press('Ruler');
  await phone.drag(north(app, 0), north(app, 6));
  await expect(page.locator('.map-labels')).toContainText('Ann: 6 dm');
  await phone.press('Mark');
  await phone.press('Ping');
  await phone.tap(north(app, 5));
  await expect(page.locator('.map-label', { hasText: /^Ann$/ })).toBeVisible();

  await fromSettings(app, 'Pause the players');
  await expect(phone.body).toContainText('Paused');
  await app.button('Resume').click();
  await phone.page.context().setOffline(true);
  await expect(phone.body).toContainText('Reconnecting');
  await phone.page.context().setOffline(false);
  await expect(phone.body).not.toContainText('Reconnecting');
  await expect(phone.body).toContainText('Your turn');

  await app.button(/^Players/).click();
  await app.button('Remove Ann').click();
  await expect(phone.page.locator('.notice')).toContainText('The GM has removed you');
  await expect.poll(() => app.unit('bulwark').owners).toEqual([]);
  await phone.close();
});

test('the table screen is turned, driven on, calibrated, blanked and withdrawn', async ({ app, page, browser }) => {
  await app.open('crossroads', 'bulwark');
  const television = await Device.television(browser, await app.screenLink());
  await expect(television.page.locator('.headline')).toHaveText('Bulwark’s turn');
  await expect(television.button(/^Steer/)).toHaveCount(0);
  await fromSettings(app, 'Table screen settings');
  await app.button('90°').click();
  await page.getByLabel('Players may drive and answer on it').click();
  await expect(television.button(/^Steer/)).toBeVisible();
  const stop = north(app, 10);
  await television.drag(north(app, 0), stop, 90);
  await television.press('Confirm');
  await expect.poll(() => app.unit('bulwark').pose).toMatchObject(stop);

  await app.button('Follows mine').click();
  await expect.poll(async () => (await television.viewport()).centre).toEqual((await app.viewport()).centre);
  await app.button('Locked').click();
  await television.press('Match the miniatures');
  // Turned a quarter, the dialog is 720 − 48 pixels long, and that length runs down the screen.
  expect(await television.page.getByRole('dialog').boundingBox()).toMatchObject({ y: 24, height: 672 });
  await television.page.getByLabel('Diagonal, in inches').fill('32');
  await television.press('Use this size');
  const { centre } = await television.viewport();
  await television.page.reload();
  // The diagonal of 1280×720 is 1468.6 pixels.
  await expect.poll(() => television.viewport()).toMatchObject({ centre, zoom: expect.closeTo(1468.6 / 32, 1) });

  await page.getByLabel('Blank it').click();
  await expect(television.page.locator('.stage')).toHaveCSS('opacity', '0');
  await app.button('Withdraw this link').click();
  await expect(television.page.locator('.notice')).toContainText('The GM has withdrawn');
  await television.close();
});

test('the GM previews what the players see', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await expect(page.getByRole('navigation', { name: 'Turn order' })).toContainText('Ambusher');
  await fromSettings(app, 'See what the players see');
  const preview = page.frameLocator('iframe').locator('body');
  await expect(preview).toContainText('Gun wagon');
  await expect(preview).not.toContainText('Ambusher');
});

test('on a phone, Confirm answers the first tap after a flick, and the card lists the shots', async ({
  app,
  browser,
}) => {
  await app.open('crossroads', 'bulwark');
  const phone = await Device.phone(browser, await app.invitation(), 'Ann', ['Bulwark']);
  const stop = north(app, 10);
  await phone.drag(north(app, 0), stop);
  await expect(phone.page.getByText(/^Can fire on .*Gun wagon \d+%/)).toBeVisible();
  await phone.press('Confirm');
  await expect.poll(() => app.unit('bulwark').pose).toMatchObject(stop);
  await phone.close();
});

test('the table screen keeps a crowd clear of tags, and says how the fight ended', async ({ app, page }) => {
  await app.open('scrapyard', 'mule');
  await page.goto(await app.screenLink());
  await expect(page.locator('.map-labels')).toContainText('Hyena');
  for (const unit of ['gravedigger', 'hyena']) await app.edit(unit, 'harm.destroyed', true);
  for (const { id, side } of app.state.all('unit'))
    if (side === 'foe' && !['gravedigger', 'hyena'].includes(id)) await app.send({ type: 'remove', unit: id });
  const { x, y } = app.unit('mule').pose;
  for (let n = 0; n < 30; n++) {
    const at = { x: x + 8 + 2 * (n % 6), y: y - 8 + 2 * Math.floor(n / 6), heading: 0 };
    await app.send({ type: 'add', template: 'rifleman', side: 'neutral', at });
  }
  await expect(page.locator('.map-label.name')).toHaveText([/^Mule/]);

  await app.send({ type: 'fight', on: false });
  await expect(page.getByRole('heading', { name: 'The party holds the field' })).toBeVisible();
  const poster = page.getByRole('region', { name: 'How everyone came through' });
  await expect(poster).toContainText(/Hyena\s*Destroyed/);
  await app.send({ type: 'place', unit: 'mule', at: { x: x - 3, y, heading: 0 } });
  await expect(poster).toBeHidden();
});
