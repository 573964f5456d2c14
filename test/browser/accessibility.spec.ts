import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app';
import { Device } from './device';

test.use({ hints: true, viewport: { width: 1366, height: 768 }, reducedMotion: 'reduce' });

async function expectAccessible(page, what) {
  // Contrast cannot be judged half way through a fade.
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      what,
    )
    .toEqual([]);
}

/** Presses each button in turn, checks the dialog that the last one opens, and closes it. */
async function expectAccessibleDialog(app, ...buttons) {
  const open = app.page.locator('dialog[open], .unit-editor');
  const before = await open.count();
  for (const name of buttons) await app.button(name).last().click();
  await expect(open).toHaveCount(before + 1);
  await expectAccessible(app.page, buttons.join(', '));
  await app.button('Close').last().click();
  await expect(open).toHaveCount(before);
}

test('the home page and its dialogs pass axe', async ({ app, page }) => {
  await app.create({ starter: 'ridge' });
  await page.goto(app.server.hostLink);
  await expect(app.button('Garage')).toBeVisible();
  await expectAccessible(page, 'home');
  for (const name of [/^Your own game/, /^New encounter/, /^Road chase/, /^Speed-band race/, /^Rename/, 'Garage'])
    await expectAccessibleDialog(app, name);
  await app.button('Garage').click();
  await expectAccessibleDialog(app, /^Dune buggy/);
});

for (const starter of ['crossroads', 'long-road', 'hab-block', 'convoy', 'ridge']) {
  test(`the GM’s screen and a unit’s sheet pass axe in ${starter}`, async ({ app, page }) => {
    await app.show(await app.create({ starter }));
    await expectAccessible(page, 'the opening');
    await app.button('Change').click();
    await page.keyboard.type('2d6');
    await expectAccessible(page, 'the quick menu');
    await expectAccessibleDialog(app, 'Edit sheet');
  });
}

test('the forms of a GM’s own game pass axe, unfolded', async ({ app, page }) => {
  await app.show(await app.create({ starter: 'getaway' }));
  for (const buttons of [
    ['Add', 'New vehicle'],
    ['Settings', 'House rules'],
  ]) {
    for (const name of buttons) await app.button(name).click();
    await expect(page.locator('dialog .section').first()).toBeVisible();
    for (const fold of await page.locator('dialog .fold > summary').all()) await fold.press('Enter');
    await expect(page.getByRole('textbox', { name: /^(Damage|Roll to hit)$/ })).toBeVisible();
    await expectAccessible(page, buttons.join(', '));
    await app.button('Close').click();
  }
});

test('the GM’s cards, tools and dialogs pass axe', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await page.keyboard.press('Shift+ArrowUp');
  await expect(app.plan).toBeVisible();
  await expectAccessible(page, 'a plan');
  for (const name of [/^Attack/, 'Add', 'Fog', 'Edit', 'Drive', 'Settings']) {
    await app.button(name).first().click();
    await expectAccessible(page, String(name));
  }
  await page.keyboard.press('Escape');
  for (const name of [/^Players/, 'Dice', /On the table$/]) await expectAccessibleDialog(app, name);
  await expectAccessibleDialog(app, 'Change', 'More', 'Call for a test');
  for (const item of [
    'Autopilot',
    'Try this encounter',
    'End the fight',
    'Checkpoints and files',
    'House rules',
    'Table screen settings',
    'See what the players see',
    'Keyboard shortcuts',
  ])
    await expectAccessibleDialog(app, 'Settings', item);
  await app.button('Settings').click();
  await app.button('Replay').click();
  await expect(app.button('Close the replay')).toBeVisible();
  await expectAccessible(page, 'a replay');
});

test('backstage and its dialogs pass axe', async ({ app, page }) => {
  await app.show(await app.create({ starter: 'crossroads' }));
  await app.button(/On the table$/).click();
  await app.button('Duplicate').click();
  await expect(app.button(/^Open backstage/)).toBeVisible();
  await expectAccessible(page, 'two encounters');
  await app.button(/^Open backstage/).click();
  await expect(app.button(/^The table is waiting/)).toBeVisible();
  await expectAccessible(page, 'backstage');
  await app.button('Show to players').click();
  await expect(app.button('Show it')).toBeEnabled();
  await expectAccessible(page, 'who comes along');
});

test('the table screen and a phone pass axe', async ({ app, page, browser }) => {
  await app.open('crossroads', 'bulwark');
  const screenLink = await app.screenLink();
  await app.button(/^Players/).click();
  const invitation = await page.getByRole('link', { name: 'Invitation' }).getAttribute('href');
  await page.goto(invitation);
  await expect(page.getByLabel('Your name')).toBeVisible();
  await expectAccessible(page, 'joining');

  await page.goto(screenLink);
  await expect(page.getByRole('heading', { name: /’s turn$/ })).toBeVisible();
  await expectAccessible(page, 'the table screen');
  await expectAccessibleDialog(app, 'Match the miniatures');

  const phone = await Device.phone(browser, invitation, 'Ann', ['Bulwark']);
  await expectAccessible(phone.page, 'a turn');
  for (const name of [/^Attack/, 'Roll', 'Sheet and log', 'Change seats']) {
    await phone.press(name);
    await expectAccessible(phone.page, String(name));
  }
  await phone.press('Bulwark Yours');
  await phone.press('Just watch');
  await expectAccessible(phone.page, 'watching');
  await phone.close();
});
