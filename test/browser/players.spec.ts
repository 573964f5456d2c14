import { fixtureFile } from '../support/files';
import { expect, test } from './app';
import { Device } from './device';

async function allowEdits(app, page) {
  await app.button(/^Players/).click();
  await page.getByLabel('Players can edit their sheets').click();
  await app.button('Close').click();
}

test('a player reads and edits their sheet on a phone, and brings a vehicle', async ({ app, page, browser }) => {
  await app.open('crossroads', 'wasp');
  const phone = await Device.phone(browser, await app.invitation(), 'Ana', ['Bulwark']);
  const scripts = [];
  phone.page.on('request', (request) => scripts.push(request.url()));
  const { armour, hardpoints, crew } = app.unit('bulwark').sheet;
  await phone.press('Sheet and log');
  await expect(phone.page.getByRole('region', { name: 'Weapons' })).toContainText(`${hardpoints[0].weapon.range} m`);
  await expect(phone.page.getByRole('region', { name: 'Crew and skills' })).toContainText(crew[0].name);
  await expect(phone.button('Edit sheet')).toBeHidden();

  await allowEdits(app, page);
  await expect(phone.button('Edit sheet')).toBeVisible();
  expect(scripts.join()).not.toContain('OwnSheet');
  await phone.press('Edit sheet');
  const rear = phone.page.getByRole('group', { name: 'Armour', exact: true }).getByLabel('Rear');
  await expect(rear).toBeVisible();
  await rear.fill('99');
  await rear.blur();
  await expect(phone.page.getByLabel('Integrity lost')).toHaveCount(0);
  await phone.press('Close');
  const notice = page.getByRole('region', { name: 'From a player' });
  await expect(notice).toContainText(new RegExp(`Ana changed Bulwark.*Armour, Rear ${armour.rear}\\s+99`));
  await app.button('Take back').click();
  await expect.poll(() => app.unit('bulwark').sheet.armour).toEqual(armour);

  const bring = (buffer) =>
    phone.page.getByLabel('Vehicle file').setInputFiles({ name: 'a.json', mimeType: '', buffer });
  await bring(fixtureFile('vehicle-1.json'));
  await expect(phone.body).toContainText('is waiting for the GM to place it');
  await app.button('Place it').click();
  await app.tap(app.unit('bulwark').pose);
  await expect.poll(() => app.state.all('unit').filter(({ owners }) => owners.length > 0)).toHaveLength(2);
  await expect(notice).toBeHidden();
  await phone.close();
});

test('a player on a laptop has the order, the log and the keys, and none of the GM’s panels', async ({
  app,
  browser,
}) => {
  await app.open('crossroads', 'bulwark');
  const laptop = await Device.open(browser, await app.invitation(), {
    viewport: { width: 1366, height: 768 },
    hasTouch: true,
  });
  const { page } = laptop;
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await page.getByLabel('Your name').fill('Ana');
  for (const name of ['Join', 'Bulwark Free', 'Play']) await laptop.press(name);
  await expect(page.getByRole('navigation', { name: 'Turn order' })).toBeInViewport();
  await expect(page.getByRole('log')).toBeInViewport();
  expect((await Promise.all(scripts)).join()).not.toMatch(
    /Renew the invitation|Find a field|Put any unit anywhere|Take back</,
  );

  const { pose } = app.unit('bulwark');
  await page.keyboard.press('1');
  await expect(async () => {
    await page.keyboard.press('ArrowUp');
    await expect(laptop.button(/^Confirm/)).toBeEnabled({ timeout: 1000 });
  }).toPass();
  await page.keyboard.press('Enter');
  await expect.poll(() => app.unit('bulwark').pose).not.toEqual(pose);
  // The page may hear of the move after this test does.
  await expect(page.getByRole('log')).toContainText('Bulwark steers');
  await expect(laptop.button(/^Confirm/)).toBeHidden();
  await page.keyboard.press('n');
  await expect.poll(() => app.state.fight.active).not.toBe('bulwark');
  await expect(page.getByRole('region', { name: 'Weapons' })).toBeInViewport();
  await page.setViewportSize({ width: 768, height: 1024 });
  await expect(page.getByRole('log')).toBeInViewport();
  await laptop.close();
});
