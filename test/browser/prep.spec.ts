import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { toScreen } from '../../src/geometry/viewport';
import { cornerOf, quartered } from '../support/pictures';
import { line, universalVtt } from '../support/universal-vtt';
import { expect, test } from './app';

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      return transfer;
    },
    [name, bytes.toString('base64')],
  );
  await expect(async () => {
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    await expect(page.getByRole('dialog', { name: 'New encounter' })).toBeVisible({ timeout: 1000 });
  }).toPass();
}

async function choose(app, name, buffer) {
  await app.button('From a file').click();
  await app.page.getByLabel('Map file').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
}

async function start(app) {
  await app.button('Start the table').click();
  await expect(app.canvas).toHaveAttribute('data-viewport');
  await app.watch(app.page.url().split('#key=')[1]);
}

async function expectCorners(app, inset) {
  const { width, height } = app.state.scene;
  const [right, bottom] = [width - inset, height - inset];
  const corners = {
    topLeft: [inset, inset],
    topRight: [right, inset],
    bottomLeft: [inset, bottom],
    bottomRight: [right, bottom],
  };
  for (const [name, [x, y]] of Object.entries(corners))
    await expect.poll(async () => cornerOf(await app.colourAt({ x, y }))).toBe(name);
}

test('from a dropped picture to a first legal move with a new vehicle', async ({ app, page }) => {
  await page.goto(app.server.hostLink);
  await drop(page, 'Café yard.PNG', await quartered(1500, 1000).png().toBuffer());

  // Corners of a grid of 50 pixels, 20 cells apart.
  const preview = page.getByLabel('The map, with the grid over it');
  const viewport = JSON.parse(await preview.getAttribute('data-viewport'));
  for (const x of [200, 1200]) await preview.click({ position: toScreen(viewport, { x, y: 500 }) });
  await page.getByLabel('Cells between marks').fill('20');
  await expect.poll(async () => Number(await page.getByLabel('Cells across').inputValue())).toBeCloseTo(30, 0);
  await page.getByLabel('Cells across').fill('30');
  await expect(page.getByLabel('Cells down')).toHaveValue('20');
  await start(app);
  expect(app.state.scene).toMatchObject({ name: 'Café yard', width: 30, height: 20 });
  await expect(page.getByText('Press Add to put units on it')).toBeVisible();
  await expectCorners(app, 0.5);

  await app.button('Add').click();
  await app.button('Garage').click();
  await page
    .getByRole('dialog', { name: 'Garage' })
    .getByRole('button', { name: /^Dune buggy/ })
    .click();
  const design = page.getByRole('dialog', { name: /^Edit/ });
  await design.getByLabel('Name').first().fill('Dune Flea');
  await page.keyboard.press('Tab');
  await expect(design).toHaveAccessibleName('Edit Dune Flea');
  for (const dialog of [design, page.getByRole('dialog')]) await dialog.getByRole('button', { name: 'Close' }).click();
  await app.button('Party').click();
  await app.button(/^Dune Flea/).click();
  await app.tap({ x: 10.5, y: 15.5 });
  await expect.poll(() => app.state.all('unit')).toHaveLength(1);
  const { id, pose } = app.state.all('unit')[0];
  await app.send({ type: 'add', template: 'pickup', side: 'foe', at: { x: 25, y: 5, heading: 0 } });
  await app.edit(id, 'modifiers', [{ label: 'Ready', amount: 50, roll: 'initiative', once: true }]);
  await app.button('Start the fight').click();
  await expect.poll(() => app.state.fight.active).toBe(id);
  await app.settled();
  await app.drag(pose, { x: 10.5, y: 12.5 });
  await app.button('Confirm').click();
  await expect.poll(() => app.unit(id).pose).toMatchObject({ x: 10.5, y: 12.5 });
  await expect(app.log).toContainText('Dune Flea');
});

test('a picture of 9046 by 12050 draws to all four corners with a texture limit of 4096', async ({ app, page }) => {
  test.slow();
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const { getParameter, texImage2D } = prototype;
    prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 4096 : getParameter.call(this, name);
    };
    prototype.texImage2D = function (...values) {
      const { width = values[3], height = values[4] } = values.at(-1) ?? {};
      if (Math.max(width, height) > 4096) throw new Error(`A texture of ${width} by ${height} is over the limit.`);
      return texImage2D.apply(this, values);
    };
  });
  const tiles = new Set();
  page.on('request', (request) => request.url().includes('/pictures/') && tiles.add(request.url()));
  await page.goto(app.server.hostLink);
  await app.button(/^New encounter/).click();
  const bytes = await quartered(9046, 12050).jpeg().toBuffer();

  await choose(app, 'city.jpg', bytes);
  await expect(page.getByRole('progressbar', { name: 'Cutting into tiles' })).toBeVisible();
  await app.button('Cancel').click();
  await expect.poll(() => readdirSync(join(app.server.data, 'pictures'), { recursive: true })).toEqual([]);

  await choose(app, 'city.jpg', bytes);
  await page.getByLabel('Cells across').fill('180', { timeout: 200_000 });
  await start(app);
  await expectCorners(app, 1.5);
  // The full size alone is 18 by 24 tiles.
  expect(tiles.size).toBeLessThan(20);

  await app.canvas.evaluate(async (canvas) => {
    const context = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    await new Promise((lost) => {
      canvas.addEventListener('webglcontextlost', () => setTimeout(lost));
      context.loseContext();
    });
    context.restoreContext();
  });
  await expectCorners(app, 1.5);
});

test('a map dropped on a table joins it, and the table screen shows only what is revealed', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  const picture = await quartered(1200, 800).webp().toBuffer();
  await drop(
    page,
    'Cellar.DD2VTT',
    universalVtt({ size: { x: 24, y: 16 }, picture, line_of_sight: [line(1, 1, 5, 1)] }),
  );
  await expect(page.getByText('1 wall')).toBeVisible();
  await expect(page.getByLabel('Rules')).toBeDisabled();
  await page.getByRole('combobox', { name: 'Fog' }).selectOption('painted');
  await app.button('Add to this table').click();
  await expect(app.button('Cellar Backstage')).toBeVisible();
  await app.button('Show to players').click();
  await app.button('Show it').click();
  await expect.poll(() => app.state.scene.name).toBe('Cellar');
  expect(app.state.all('feature')).toHaveLength(1);

  await page.goto(await app.screenLink());
  await expect(page.locator('.table-screen canvas').first()).toHaveAttribute('data-viewport');
  await app.settled();
  const spot = { x: 8.5, y: 11.5 };
  expect(cornerOf(await app.colourAt(spot))).toBeUndefined();
  await app.send({ type: 'fog', change: { kind: 'stroke', reveal: true, radius: 3, points: [spot] } });
  await expect.poll(async () => cornerOf(await app.colourAt(spot))).toBe('bottomLeft');
});

test('a file that is no map is refused by name, and another can be chosen', async ({ app, page }) => {
  // The browser reports the refusal's status as an error.
  page.removeAllListeners('console');
  await page.goto(app.server.hostLink);
  await drop(page, 'notes.dd2vtt', Buffer.from('Notes for next week'));
  await expect(page.getByText('notes.dd2vtt: That file is not a map')).toBeVisible();
  await expect(app.button('Start the table')).toBeDisabled();
  await choose(app, 'walls.uvtt', universalVtt({ line_of_sight: [line(1, 1, 5, 1)] }));
  await expect(page.getByText('This file has no picture')).toBeVisible();
  await start(app);
  expect([app.state.scene.backdrop, app.state.all('feature').length]).toEqual([undefined, 1]);
  const brightness = async (y) => Math.max(...(await app.colourAt({ x: 2.5, y })));
  await expect.poll(async () => (await brightness(1.5)) - (await brightness(1))).toBeGreaterThan(40);
});

test('a generated map is previewed, re-rolled, and made from the seed that is shown', async ({ app, page }) => {
  await page.goto(app.server.hostLink);
  await app.button(/^New encounter/).click();
  const painted = () => page.getByRole('img', { name: 'Preview of the map' }).evaluate((canvas) => canvas.toDataURL());
  await page.getByLabel('Width').fill('4');
  await expect(page.getByText('Width must be at least 30')).toBeVisible();
  const empty = await painted();
  await page.getByLabel('Width').fill('50');
  await expect.poll(painted).not.toBe(empty);
  const first = await painted();
  await app.button('Re-roll').click();
  await expect.poll(painted).not.toBe(first);
  const seed = Number(await page.getByLabel('Seed').inputValue());
  await start(app);
  expect(app.state.scene).toMatchObject({ seed, width: 50 });
});

test('a map in feet is sized in feet, and its scale can be corrected and undone', async ({ app, page }) => {
  await page.goto(app.server.hostLink);
  await app
    .button(/New encounter/)
    .first()
    .click();
  await page.getByLabel('Rules').selectOption('any-game');
  await app.button('Blank ground').click();
  await page.getByLabel('A cell is').fill('10');
  await page.getByLabel('Width').fill('20');
  await expect(page.getByRole('alert')).toHaveText('Width must be at least 50 ft.');
  await page.getByLabel('Width').fill('300');
  await start(app);
  expect(app.state.scene).toMatchObject({ width: 30, measure: { length: 10, unit: 'feet' } });

  await app.button('Edit').click();
  await page.getByLabel('A cell is').fill('2');
  await page.getByLabel('Unit of length').selectOption('metres');
  await app.button('Change the scale').click();
  await expect(page.getByLabel('Width')).toHaveValue('60');
  await app.caughtUp();
  await app.button('Undo').click();
  await expect(page.getByLabel('Width')).toHaveValue('300');
  await expect(page.getByLabel('A cell is')).toHaveValue('10');
});
