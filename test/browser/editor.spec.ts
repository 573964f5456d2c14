import { App, expect, test } from './app';

// In Crossroads, this stretch of the east street is empty.
const [FROM, TO] = [
  { x: 45, y: 29 },
  { x: 47, y: 31 },
];
const [MIDDLE, MOVED] = [
  { x: 46, y: 30 },
  { x: 49, y: 30 },
];

const redness = ([red, , blue]) => red - blue;

test('in mid-fight, the GM draws, changes, moves and erases a house, and undoes each step', async ({ app, page }) => {
  await app.show(await app.create({ starter: 'crossroads' }));
  await app.settled();
  const { fight } = app.state;
  const before = app.state.all('feature');
  const drawn = () => app.state.all('feature').filter((feature) => !before.includes(feature));
  const roofAt = async ({ x, y }) => redness(await app.colourAt({ x: x - 0.55, y: y + 0.1 })) > 25;
  expect(await roofAt(MIDDLE)).toBe(false);

  await page.keyboard.press('b');
  await app.button('House').click();
  await app.drag(FROM, TO);
  await expect.poll(drawn).toMatchObject([{ kind: 'building', centre: MIDDLE, width: 2, length: 2 }]);
  await expect(page.getByRole('heading', { name: 'House' })).toBeVisible();
  await page.getByLabel('Name').fill('Toll house');
  await page.getByLabel('Name').blur();
  await expect(page.getByRole('heading', { name: 'Toll house' })).toBeVisible();

  await app.button('Select').click();
  await app.drag(MIDDLE, MOVED);
  await expect.poll(drawn).toMatchObject([{ centre: MOVED }]);
  await expect.poll(() => roofAt(MOVED)).toBe(true);
  await page.keyboard.press('Delete');
  await expect.poll(drawn).toEqual([]);
  await expect.poll(() => roofAt(MOVED)).toBe(false);

  for (const step of [[{ centre: MOVED }], [{ centre: MIDDLE, name: 'Toll house' }], [{ name: 'House' }], []]) {
    await app.caughtUp();
    await page.keyboard.press('Control+z');
    await expect.poll(drawn).toMatchObject(step);
  }
  expect(app.state.fight).toEqual(fight);
});

test('while a wall is traced, undo takes back corners, and choosing another piece builds it', async ({ app, page }) => {
  await app.show(await app.create({ starter: 'crossroads' }));
  await app.settled();
  const before = app.state.all('feature');
  const drawn = () => app.state.all('feature').filter((feature) => !before.includes(feature));
  await page.keyboard.press('b');
  await app.button('Traced wall').click();
  await app.drag(FROM, TO);
  await expect.poll(drawn).toHaveLength(1);
  for (const corner of [MIDDLE, MOVED, { x: 49, y: 28 }, { x: 51, y: 28 }]) await app.tap(corner);
  await page.keyboard.press('Control+z');
  await app.button('Undo').click();
  await app.button('Door').click();
  await expect.poll(drawn).toMatchObject([
    { from: FROM, to: TO },
    { from: MIDDLE, to: MOVED },
  ]);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('the GM puts down a start area and sets its speed in km/h, and it shows only while editing', async ({
    app,
    page,
  }) => {
    await app.show(await app.create({ starter: 'convoy' }));
    await app.settled();
    await page.keyboard.press('b');
    await app.button('Party start').tap();
    await page.touchscreen.tap(...(await app.pixel({ x: 135.5, y: 68.5 })));
    await page.getByLabel('Speed').fill('40');
    await page.getByLabel('Speed').blur();
    // At 40 km/h, a round covers 20 m.
    await expect.poll(() => app.state.scene.start).toMatchObject({ centre: { x: 135.5, y: 68.5 }, speed: 20 });
    await expect(page.locator('.map-label.start')).toContainText('Party start');
    await page.keyboard.press('v');
    await expect(page.locator('.map-label.start')).toHaveCount(0);
  });
});

test('a hazard and an area reach the table screen, and leave it when they are hidden', async ({
  app,
  page,
  context,
}) => {
  const key = await app.create({ starter: 'crossroads' });
  await app.show(key);
  await app.settled();
  const table = new App(await context.newPage(), app.server);
  await table.page.goto(await app.screenLink());
  await expect(table.canvas).toHaveAttribute('data-viewport');
  await table.settled();
  const isSandy = async () => redness(await table.colourAt({ x: 46.4, y: 30.4 })) > 25;
  expect(await isSandy()).toBe(false);

  await page.bringToFront();
  await page.keyboard.press('b');
  await app.button('Ground').click();
  await app.button('Sand').click();
  await app.drag(FROM, TO);
  await page.getByLabel('A step counts as').fill('3');
  await page.getByLabel('A step counts as').blur();
  await expect.poll(() => app.state.featuresOf('hazard')).toMatchObject([{ style: 'sand', cost: 3 }]);
  await expect.poll(isSandy).toBe(true);
  await page.getByLabel('Hidden from players').click();
  await expect(page.locator('.map-label.secret')).toHaveText('Sandhidden');
  await expect.poll(isSandy).toBe(false);

  await app.button('Area').click();
  await app.drag({ x: 41, y: 24 }, { x: 45, y: 27 });
  await expect(table.page.locator('.map-label.area')).toHaveText('Area 1');
  await page.getByRole('region', { name: 'Area 1' }).getByLabel('Hidden from players').click();
  await expect(table.page.locator('.map-label:is(.area, .secret)')).toHaveCount(0);
});
