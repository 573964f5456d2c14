import { toward } from '../../src/geometry/angle';
import { handleRadius } from '../../src/world/drawn/token';
import { expect, test } from './app';

// In Crossroads, Bulwark is a battletank at Cruising (10–15), facing north up the main street.
const from = (app, id, right, up) => ({ x: app.unit(id).pose.x + right, y: app.unit(id).pose.y - up });
const ahead = (app, up, right = 0) => from(app, 'bulwark', right, up);

test('one click on a starter opens it, and the host link lists it afterwards', async ({ app, page, browser }) => {
  await page.goto(app.server.hostLink);
  await app.button('Scrapyard').click();
  await expect(page.getByRole('navigation', { name: 'Turn order' })).toContainText('Round 1');
  await page.getByRole('link', { name: 'All tables' }).click();
  await expect(page.getByRole('link', { name: /Scrapyard/ })).toBeVisible();

  const stranger = await browser.newPage();
  await stranger.goto(app.server.origin);
  await expect(stranger.getByText('The host link, printed')).toBeVisible();
  await expect(stranger.getByRole('link')).toHaveCount(0);
  await stranger.goto(`${app.server.origin}/table#key=wrong`);
  await expect(stranger.locator('.warning')).toContainText(/link/);
  await stranger.close();
});

test('a move is one drag and one Confirm, and can be undone and redone', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  const [start, goal] = [ahead(app, 0), ahead(app, 11, 1)];
  await app.drag(start, goal);
  await expect(app.plan).toContainText('11.5 of 10–15 dm');
  await expect(page.getByText(/Next round: coasts/)).toBeVisible();
  await app.button('Confirm').click();
  await expect(app.log).toContainText('Bulwark steers 11.5 dm at Cruising');
  await expect.poll(() => app.unit('bulwark').pose).toMatchObject({ ...goal, heading: 45 });
  await app.caughtUp();
  await app.button('Undo').click();
  await expect.poll(() => app.unit('bulwark').pose).toMatchObject({ ...start, heading: 0 });
  await app.caughtUp();
  await app.button('Redo').click();
  await expect.poll(() => app.unit('bulwark').pose).toMatchObject(goal);
});

test('the handle, the gauge and a waypoint shape the plan, and a miss says why', async ({ app }) => {
  await app.open('crossroads', 'bulwark');
  await app.send({ type: 'remove', unit: 'sentry' });
  const goal = ahead(app, 8);
  await app.drag(ahead(app, 0), ahead(app, 4, 4));
  await expect(app.plan).toContainText('House is in the way');
  await app.drag(ahead(app, 0), goal);
  await expect(app.plan).toContainText('8 of 1–10 dm');
  await app.button(/^Cruising/).click();
  await expect(app.plan).toContainText('10 of 10–15 dm');
  await app.button('Auto').click();
  await app.tap(ahead(app, 2, 1), { button: 'right' });
  await expect(app.plan).toContainText('9 of 1–10 dm');
  const radius = handleRadius(app.unit('bulwark'), (await app.viewport()).zoom);
  await app.drag(toward(goal, 315, radius), toward(goal, 0, radius));
  await app.button('Confirm').click();
  await expect.poll(() => app.unit('bulwark').pose).toMatchObject({ ...goal, heading: 0 });
});

test('a whole turn can be played by keyboard', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await app.send({ type: 'reactions', unit: 'gun-wagon', reactions: 'never' });
  const goal = ahead(app, 11);
  for (const key of ['Shift+ArrowUp', 'Shift+ArrowUp', 'ArrowUp', 'e']) await page.keyboard.press(key);
  await expect(app.plan).toContainText('11 of 10–15 dm');
  await page.keyboard.press('Enter');
  await expect.poll(() => app.unit('bulwark').pose).toMatchObject({ ...goal, heading: 45 });
  await expect(app.plan).toBeHidden();
  await page.keyboard.press('2');
  await expect(app.button('Roll')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(app.log).toContainText('Bulwark fires its Cannon at Gun wagon');
  await page.keyboard.press('n');
  await expect.poll(() => app.state.fight.done).toEqual(['bulwark']);
});

test('a double click or a stray Enter ends one turn, and ending a turn never drops a plan', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await app.drag(ahead(app, 0), ahead(app, 11));
  await app.button(/^End turn/).click();
  await expect(page.getByText('Confirm or cancel the planned move first.')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(app.log).toContainText('Bulwark steers 11 dm');
  await app.button(/^End turn/).dblclick({ delay: 60 });
  await page.keyboard.press('Enter');
  await app.settled();
  expect(app.state.fight.done).toEqual(['bulwark']);
});

test('the GM changes the grid, and play goes on on pointy hexes', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await app.button('Scene').click();
  await app.button('Map').click();
  await page.getByLabel('Grid').selectOption('Pointy hexes');
  await app.button('Scene').click();
  await expect.poll(() => app.unit('bulwark').pose.heading).toBe(30);
  await app.drag(ahead(app, 0), ahead(app, 7));
  await app.button('Confirm').click();
  await expect(app.log).toContainText('Bulwark steers 8 dm');
});

test('Floor It shows its odds, is rolled with real dice, and is then dragged', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await app.button('Settings').click();
  await page.getByLabel('I roll real dice').click();
  await page.keyboard.press('Escape');
  await app.button(/^Floor It/).click();
  await expect(page.getByText('50% Pass, and go up to Maximum. Fail, and steer at Cruising.')).toBeVisible();
  await expect(page.getByText('If it passes')).toBeVisible();
  await app.button('Roll').click();
  await page.getByLabel('d100').fill('12');
  await page.keyboard.press('Enter');
  await expect(app.log).toContainText('Passed, 5 degrees');
  await app.drag(ahead(app, 0), ahead(app, 17));
  await expect(app.plan).toContainText('17 of 15–20 dm');
});

test('a Run Down survives the server being killed at its prompt', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await app.drag(ahead(app, 0), app.unit('outrider').pose);
  await expect(app.plan).toContainText(/Hits Outrider.*about \d+ damage/);
  await app.button('Confirm Run Down').click();
  await expect(page.getByRole('heading', { name: 'Outrider, react' })).toBeVisible();

  await app.server.kill();
  await expect(page.getByText('Reconnecting')).toBeVisible();
  await app.server.start();
  await expect(page.getByText('Reconnecting')).toBeHidden();
  await app.button(/^Take the hit/).click();
  await expect(app.log).toContainText(/Bulwark hits Outrider/);
  await expect.poll(() => app.unit('outrider').sheet.lost).toBeGreaterThan(0);
});

test('on hexes, a long vehicle is driven, and a wall is rammed', async ({ app }) => {
  await app.open('scrapyard', 'mule');
  const wall = app.state.all('feature').filter(({ style }) => style === 'brick')[1];
  const middle = { x: (wall.from.x + wall.to.x) / 2, y: wall.from.y };
  await app.send({ type: 'place', unit: 'mule', at: { x: middle.x, y: middle.y + 10, heading: 0 } });
  await app.button(/^Run Down/).click();
  await app.tap(middle);
  await expect(app.plan).toContainText(/Hits Brick wall.*Drives on through it/);
  await app.button('Confirm Run Down').click();
  await expect(app.log).toContainText('Mule hits Brick wall');
});

test('a move of more than 40 cells is planned in a worker', async ({ app, page }) => {
  await app.open('scrapyard', 'mule', [['mule', 'bandTops', { slow: 10, cruising: 30, fast: 60, maximum: 90 }]]);
  const worker = page.waitForEvent('worker');
  await app.drag(app.unit('mule').pose, toward(app.unit('mule').pose, 60, 14));
  await worker;
  await expect(app.plan).toContainText('14 of 10–30 m');
  await app.button('Confirm').click();
  await expect(app.log).toContainText('Mule steers 14 m at Cruising');
});

test('the GM adds, places, edits and removes a unit, and a name stays text', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  await app.button('Add').click();
  await app.button(/^Strider/).click();
  await app.tap(ahead(app, 9));
  const added = () => app.state.all('unit').find(({ art, id }) => art === 'walker' && id !== 'longshanks');
  await expect(app.log).toContainText('Strider rolls initiative');
  await app.button('Place').click();
  await app.drag(ahead(app, 9), ahead(app, 10, -3));
  await expect.poll(() => added().pose).toMatchObject(ahead(app, 10, -3));

  await app.change('Edit sheet');
  const fill = async (label, text) => {
    await page.getByRole('dialog').getByLabel(label, { exact: true }).and(page.locator('input')).first().fill(text);
    await page.keyboard.press('Tab');
  };
  await fill('Front', '-4');
  await expect(page.getByRole('alert')).toHaveText('Armour, Front must be at least 0.');
  await fill('Front', '33');
  await fill('Name', '<i>Stilts</i>');
  await app.button('Close').click();
  await expect(page.getByRole('img', { name: /^Armour: front 33/ })).toBeVisible();
  await app.change('Remove', { more: true });
  await expect(app.log).toContainText('<i>Stilts</i> is removed');
});

test('when one side is left, the GM is offered the end of the fight', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark', [
    ...['gun-wagon', 'raider-truck', 'outrider'].map((id) => [id, 'harm.destroyed', true]),
    ['lookout', 'crew.0.lost', 12],
  ]);
  await app.button('See the summary').click();
  await expect(page.getByRole('dialog')).toContainText(/The party holds the field.*Outrider\s*Destroyed/);
  await page.getByRole('dialog').getByRole('button', { name: 'End the fight' }).click();
  await app.button(/^Maximum/).click();
  await expect.poll(() => app.unit('bulwark').sheet.motion.band).toBe('maximum');
  await app.button('Start the fight').click();
  await expect.poll(() => app.state.fight.round).toBe(1);
});
