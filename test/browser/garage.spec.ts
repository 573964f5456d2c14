import { readFileSync } from 'node:fs';
import { toward } from '../../src/geometry/angle';
import { cornerOf, quartered } from '../support/pictures';
import { expect, test } from './app';

const named = (app, name) => app.state.all('unit').find((unit) => unit.name === name);

test('a design made at home, with its own token, is dragged onto a table, removed and put back', async ({
  app,
  page,
}) => {
  await page.goto(app.server.hostLink);
  await app.button('Garage').click();
  await app.button(/^Gun pickup/).click();
  const form = page.getByRole('dialog', { name: /^Edit/ });
  const buffer = await quartered(200, 200).png().toBuffer();
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([new Uint8Array(bytes)], 'Mon camion é.PNG'));
      return dropped;
    },
    [...buffer],
  );
  await form.dispatchEvent('drop', { dataTransfer });
  await expect(app.button('Your own')).toHaveAttribute('aria-pressed', 'true');
  await form.getByLabel('Copy into Crew and passengers').selectOption({ label: 'Gunner' });
  await form.getByLabel('Integrity', { exact: true }).fill('77');
  await expect(form.getByRole('complementary')).toContainText('77');
  // It is closed by accident, with the name still being typed.
  await form.getByLabel('Name', { exact: true }).first().fill('Red Devil');
  await page.keyboard.press('Escape');
  await app.button('Delete Red Devil').click();
  await app.button('Restore Red Devil').click();
  await expect(app.button('Edit Red Devil')).toBeVisible();

  await app.show(await app.create({ starter: 'scrapyard' }));
  await app.settled();
  await app.button('Add').click();
  const chip = await app.button(/^Red Devil/).boundingBox();
  const { centre } = await app.viewport();
  await page.mouse.move(chip.x + 20, chip.y + 20);
  await page.mouse.down();
  await page.mouse.move(...(await app.pixel(centre)), { steps: 4 });
  await page.mouse.up();
  await expect.poll(() => named(app, 'Red Devil')?.sheet.integrity).toBe(77);
  const { id, pose, sheet } = named(app, 'Red Devil');
  expect(sheet.crew.map(({ name }) => name)).toEqual(['Driver', 'Gunner', 'Gunner']);
  expect(Math.hypot(pose.x - centre.x, pose.y - centre.y)).toBeLessThan(4);
  await page.keyboard.press('v');
  const rearRight = toward(pose, pose.heading + 135, 0.7);
  await expect.poll(async () => cornerOf(await app.colourAt(rearRight))).toBe('bottomRight');

  await app.send({ type: 'remove', unit: id });
  await app.button('Add').click();
  await app.button('Red Devil Put it back').click();
  await expect.poll(() => app.unit(id)?.pose).toEqual(pose);
});

test('a unit on the map is given a picture, kept in the garage, exported and imported', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await app.change('Edit sheet');
  await page.getByRole('dialog').getByRole('button', { name: 'Bus' }).click();
  await expect.poll(() => app.unit('bulwark').art).toBe('bus');
  await app.button('Keep in the garage').click();
  await expect(page.getByRole('dialog')).toContainText('Kept as Bulwark');
  await app.button('Close').click();

  await app.button('Add').click();
  await app.button('Garage').click();
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Export Bulwark').click()]);
  const text = readFileSync(await download.path(), 'utf8');
  expect([download.suggestedFilename(), JSON.parse(text).art]).toEqual(['Bulwark.hexroad.json', 'bus']);
  await app.button('Close').click();
  await app.button('Drive').click();

  const home = await page.context().newPage();
  await home.goto(app.server.hostLink);
  await home.getByRole('button', { name: 'Garage' }).click();
  const file = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  const files = [file('half.json', text.slice(0, 300)), file('É 2.JSON', text.replace('"Bulwark"', '"Rampart"'))];
  await home.getByLabel('Vehicle, game and road files').setInputFiles(files);
  await expect(home.getByRole('dialog').getByRole('alert')).toContainText('half.json: That vehicle file is cut short');
  await home.close();

  await app.button('Add').click();
  await page
    .getByRole('region', { name: 'From the garage' })
    .getByRole('button', { name: /^Rampart/ })
    .click();
  const { x, y } = app.unit('bulwark').pose;
  await app.tap({ x, y: y - 4 });
  await expect.poll(() => named(app, 'Rampart')?.pose).toMatchObject({ x, y: y - 4 });
});

test('a house rule is changed in the table’s menu', async ({ app, page }) => {
  await app.show(await app.create({ starter: 'long-road' }));
  await app.button('Settings').click();
  await app.button('House rules').click();
  await page.getByLabel('Advances').fill('2');
  await page.keyboard.press('Escape');
  await expect.poll(() => app.state.game.house.advances).toBe(2);
});

test('two screens edit one design, and neither undoes the other', async ({ app, page }) => {
  const other = await page.context().newPage();
  const formOn = (screen) => screen.getByRole('dialog', { name: /^Edit/ });
  const set = async (screen, label, value) => {
    const saved = screen.waitForResponse('**/api/garage/edit');
    await formOn(screen).getByLabel(label, { exact: true }).first().fill(value);
    await screen.keyboard.press('Tab');
    return (await saved).json();
  };
  await page.goto(app.server.hostLink);
  await app.button('Garage').click();
  await app.button(/^Gun pickup/).click();
  await set(page, 'Name', 'Shared');
  await other.goto(app.server.hostLink);
  for (const name of ['Garage', 'Edit Shared']) await other.getByRole('button', { name, exact: true }).click();
  await set(page, 'Integrity', '77');
  expect(await set(other, 'Size', '8')).toMatchObject({ name: 'Shared', sheet: { integrity: 77, size: 8 } });
});

test('a change that is not saved says so, is sent by Done, and is never left out of an export', async ({
  app,
  page,
}) => {
  const form = page.getByRole('dialog', { name: /^Edit/ });
  const status = form.getByRole('complementary');
  const set = async (label, value) => {
    await form.getByLabel(label, { exact: true }).first().fill(value);
    await page.keyboard.press('Tab');
  };
  await page.goto(app.server.hostLink);
  await app.button('Garage').click();
  await app.button(/^Gun pickup/).click();
  await page.route('**/api/garage/edit', (route) => route.fulfill({ json: { refused: 'The disk is full.' } }));
  await set('Name', 'Mule');
  await set('Integrity', '77');
  await app.button('Done').click();
  await expect(status).toContainText(/Not saved yet.*The disk is full/);
  await page.unrouteAll();
  await page.reload();
  await app.button('Garage').click();
  await app.button('Gun pickup Has changes that are not saved').click();
  await expect(status).toContainText('Not saved yet');
  await app.button('Done').click();

  await app.button('Edit Mule').click();
  await set('Size', '11');
  await set('Integrity', '78');
  await app.button('Done').click();
  await app.button('Export Mule').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/not saved.*Size must be at most 10/);
  await app.button('Edit Mule').click();
  await app.button('Discard').click();
  await app.button('Done').click();
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Export Mule').click()]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).sheet.integrity).toBe(77);
});

test('a house rule that cannot be saved is not shown as ticked, and says why', async ({ app, page }) => {
  await app.show(await app.create({ starter: 'long-road' }));
  await app.button('Settings').click();
  await app.button('House rules').click();
  const box = page.getByLabel('Dangerous Driving can meet a collision');
  const checked = await box.isChecked();
  await app.server.kill();
  await expect(page.locator('.table-menu')).toContainText(/Offline|Reconnecting/);
  for (const _ of [1, 2]) {
    await box.click();
    await expect(box).toBeChecked({ checked });
  }
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cannot be reached');
});
