import { quartered } from '../support/pictures';
import { expect, test } from './app';
import { Device } from './device';

test.use({ viewport: { width: 1366, height: 768 } });

test('a player rolls dice, and the GM shows a line to one player and a picture to the table', async ({
  app,
  page,
  browser,
}) => {
  await app.open('crossroads', 'bulwark');
  const phone = await Device.phone(browser, await app.invitation(), 'Ann', ['Bulwark']);
  await phone.press('Dice');
  await phone.page.getByRole('textbox', { name: 'Dice' }).fill('2d20kh1+5');
  await phone.press('Roll');
  await expect(app.log).toContainText('Ann rolls 2d20kh1+5');

  const open = async () => {
    await app.button('Settings').click();
    await app.button('Show text or a picture').click();
  };
  await open();
  await page.getByLabel('Text', { exact: true }).fill('You notice a tripwire.');
  await page.getByLabel('Who sees it').selectOption({ label: 'Only Ann' });
  await app.button('Show it').click();
  await expect(phone.page.getByRole('dialog')).toContainText('You notice a tripwire.');
  await phone.press('Close');
  await expect(phone.page.getByRole('button', { name: 'From the GM' })).toBeVisible();
  await phone.close();

  const screen = await page.context().newPage();
  await screen.goto(await app.screenLink());
  await open();
  await page.getByLabel('Text', { exact: true }).fill('The warlord');
  const buffer = await quartered(800, 600).png().toBuffer();
  await page
    .getByLabel('Picture', { exact: true })
    .setInputFiles({ name: 'warlord.png', mimeType: 'image/png', buffer });
  await expect(page.getByRole('dialog').getByRole('img')).toBeVisible();
  await app.button('Show it').click();
  await expect(screen.getByRole('img', { name: 'What the GM is showing' })).toBeVisible();
  await page.getByRole('listitem').filter({ hasText: 'The table screen' }).getByRole('button').click();
  await expect(screen.getByRole('region', { name: 'From the GM' })).toBeHidden();
});
