import { expect, test } from './app';
import { Device } from './device';

const kinds = (app) => app.state.all('annotation').map(({ drawing }) => drawing.kind);
const near = (app, id, x, y) => ({ x: app.unit(id).pose.x + x, y: app.unit(id).pose.y + y });

test('an arrow takes two presses and a drag, and a circle offers damage to those in it', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await expect(page.getByRole('toolbar', { name: 'Tools' }).getByRole('button')).toHaveText([
    'Drive',
    'Mark',
    'Place',
    'Add',
    'Edit',
    'Fog',
    'Dice',
  ]);
  await app.settled();
  await app.button('Mark').click();
  await app.button('Arrow').click();
  await app.drag(near(app, 'bulwark', 3, 0), near(app, 'bulwark', 9, -4));
  await expect.poll(() => kinds(app)).toEqual(['arrow']);
  await app.caughtUp();
  await app.button('Undo').click();
  await expect.poll(() => kinds(app)).toEqual([]);

  await app.send({ type: 'place', unit: 'wasp', at: { ...near(app, 'bulwark', 3, 0), heading: 0 } });
  await app.button('Circle').click();
  await app.drag(near(app, 'bulwark', 1.5, 0), near(app, 'bulwark', 1.5, -2));
  await expect(page.getByRole('region', { name: 'Selected mark' })).toContainText('Circle, 2 dm');
  await app.button('Damage these 2').click();
  await expect(page.locator('#quick-menu')).toBeVisible();
});

test('a phone marks between a move and its undo, and the table screen shows what is public', async ({
  app,
  page,
  browser,
}) => {
  await app.open('crossroads', 'bulwark');
  const phone = await Device.phone(browser, await app.invitation(), 'Ann', ['Bulwark']);
  const television = await Device.television(browser, await app.screenLink());
  const [start, stop] = [near(app, 'bulwark', 0, 0), near(app, 'bulwark', 0, -10)];
  await phone.drag(start, stop);
  await phone.press('Confirm');
  await expect.poll(() => app.unit('bulwark').pose).toMatchObject(stop);

  await phone.press('Mark');
  await phone.press('Text');
  await phone.tap(near(app, 'bulwark', -3, -2));
  await phone.page.keyboard.type('<b>Here</b>\n');
  await expect(television.page.locator('.annotation-text')).toHaveText('<b>Here</b>');
  await phone.press('Mark');
  await phone.press('Only me');
  await phone.press('Circle');
  await phone.drag(near(app, 'bulwark', 0, 0), near(app, 'bulwark', 3, 0));
  await expect(phone.body).toContainText('Circle, 3 dm');
  await phone.press('Undo');
  await expect.poll(() => app.unit('bulwark').pose).toMatchObject(start);
  expect(kinds(app)).toEqual(['text']);

  await page.keyboard.press('k');
  await page.getByLabel('Players can draw marks').click();
  await expect(phone.button('Stop marking')).toHaveCount(0);
  await app.button('Clear all').click();
  await expect(television.page.locator('.annotation-text')).toHaveCount(0);
  for (const device of [television, phone]) await device.close();
});
