import { quartered } from '../support/pictures';
import { expect, test } from './app';

test.use({ viewport: { width: 1366, height: 768 } });

test('a newcomer enters a wagon and drives it on their own map, in 16 presses', async ({ app, page }) => {
  let presses = 0;
  await page.exposeFunction('pressed', () => presses++);
  await page.addInitScript(() => addEventListener('pointerdown', () => Reflect.get(window, 'pressed')(), true));
  const type = async (field, text) => {
    await expect(field).toBeInViewport({ ratio: 1 });
    await field.click();
    await field.fill(text);
  };

  await page.goto(app.server.hostLink);
  await app.button(/^Your own game/).click();
  await app.button('From a file').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), app.button('Choose a file').click()]);
  const buffer = await quartered(1500, 1000).png().toBuffer();
  await chooser.setFiles({ name: 'Ford.png', mimeType: 'image/png', buffer });
  await type(page.getByLabel('Cells across'), '30');
  await app.button('Start the table').click();
  await expect(app.canvas).toHaveAttribute('data-viewport');
  await app.watch(page.url().split('#key=')[1]);

  await app.button('Add').click();
  await app.button('New vehicle').click();
  const form = page.getByRole('dialog', { name: /^Edit/ });
  await expect(form.getByLabel('Name').first()).toBeFocused();
  await page.keyboard.type('Wagon');
  await type(form.getByLabel('Top speed', { exact: true }), '60');
  // The picture follows a field that has not been left.
  const fromRest = form.getByRole('figure', { name: 'From rest' });
  const drawn = await fromRest.locator('.go').getAttribute('d');
  await type(form.getByLabel('Acceleration'), '35');
  await expect(fromRest).toContainText('up to 35 ft');
  await expect(fromRest.locator('.go')).not.toHaveAttribute('d', drawn);
  await form.getByLabel('Acceleration').fill('20');
  await type(form.getByLabel('Run before a turn'), '15');
  await type(form.getByRole('group', { name: 'Hit points' }).getByLabel('Maximum'), '50');
  await app.button('Put it on the map').click();
  await expect(form).toBeHidden();
  await app.tap({ x: 15.5, y: 15.5 });
  await app.button('Start the fight').click();
  await expect.poll(() => app.state.fight.active).not.toBeNull();
  await app.settled();
  await expect(app.button('Play on')).toBeHidden();

  // From rest it has 20 feet: 15 straight on, and one square after turning.
  await app.drag({ x: 15.5, y: 15.5 }, { x: 16.5, y: 11.5 });
  await app.button('Confirm').click();
  await expect(app.log).toContainText('Wagon drives 20 ft');
  await expect
    .poll(() => app.state.all('unit'))
    .toMatchObject([
      {
        pose: { x: 16.5, y: 11.5, heading: 45 },
        sheet: { topSpeed: 60, acceleration: 20, run: 15, unit: 'feet', tracks: [{ max: 50 }] },
      },
    ]);
  expect(presses).toBe(16);
});
