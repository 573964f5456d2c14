import { toward } from '../../src/geometry/angle';
import { expect, test } from './app';

const ALONE = {
  ground: 'road',
  direction: 'south',
  length: 10,
  pitch: 20,
  guided: true,
  seed: 3,
  riders: [{ name: 'Solo', template: 'scout' }],
  pursuers: [],
};

test('a chase is set up in the form, and played to its end by clicks and drags', async ({ app, page }) => {
  await page.goto(app.server.hostLink);
  await app.button(/^Road chase/).click();
  const fill = async (label, text) => {
    await page.getByRole('spinbutton', { name: label }).fill(text);
    await page.keyboard.press('Tab');
  };
  await page.locator('summary', { hasText: 'More' }).click();
  await fill('Pitch', '5');
  await app.button('Start').click();
  await expect(page.getByRole('alert')).toHaveText('Pitch must be at least 10.');
  for (const [label, text] of [
    ['Pitch', '16'],
    ['Tiles', '2'],
    ['Seed', '3'],
  ])
    await fill(label, text);
  for (const list of ['Riders', 'Riders', 'Pursuers', 'Pursuers'])
    await app.button(`Remove no. 1 from ${list}`).click();
  await app.button('Start').click();
  await page.waitForURL(/key=/);
  await app.watch(page.url().split('key=')[1]);

  const [drive, lay, summary] = [app.button(/^Drive \d/), app.button('Lay this tile'), app.button('See the summary')];
  const answer = page
    .locator('.decision .options button')
    .or(app.button(/anyway$/))
    .first();
  const seen = new Set();
  for (let step = 0; step < 60; step++) {
    await app.settled();
    if (await summary.isVisible()) break;
    const showing = await Promise.all([drive, lay, answer].map((each) => each.isVisible()));
    seen.add(showing.indexOf(true));
    if (showing[0]) {
      // It may be about to go by itself.
      await drive.click({ timeout: 2000 }).catch(() => expect(drive).toBeHidden());
    } else if (showing.includes(true)) {
      await [drive, lay, answer][showing.indexOf(true)].click();
    } else if (await app.button(/^Advance/).isEnabled()) {
      const { pose } = app.unit(app.state.fight.active);
      await app.drag(pose, toward(pose, 90, 9));
      await app.button('Confirm and end turn').click();
    } else {
      await app.button('End turn').click();
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining([-1, 0, 1]));
  await summary.click();
  await expect(page.getByRole('dialog')).toContainText(/reaches the destination.*turns and \d new tiles.*Finished 1st/);
  await page.getByRole('dialog').getByRole('button', { name: 'End the chase' }).click();
  await expect.poll(() => app.state.fight.on).toBe(false);
});

test('a 15-hex move that is interrupted at hex 7 shows the same on every screen after a restart', async ({
  app,
  page,
  browser,
}) => {
  const key = await app.create({ starter: 'own-chase', setup: ALONE });
  await app.edit('rider-1', 'vehicle.speed', 3);
  await app.send({ type: 'place', unit: 'rider-1', at: { x: 2, y: 0, heading: 90 } });
  await app.show(key);
  await app.button('Settings').click();
  await page.getByLabel('I roll real dice').click();
  await page.keyboard.press('Escape');
  await app.button('Drive 15 hexes').click();

  // The pool is two Proficiency dice and one Ability, against three Difficulty.
  const faces = page.getByRole('group', { name: 'What it shows' });
  await faces.getByRole('button', { name: /: success$/ }).click();
  for (let die = 1; die < 6; die++) await faces.getByRole('button').first().click();
  await app.button('Enter the roll').click();
  for (const [place, face] of ['6', '2'].entries()) await page.getByLabel('d6').nth(place).fill(face);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Solo, pick the road' })).toBeVisible();

  await app.server.kill();
  await expect(page.getByText('Reconnecting')).toBeVisible();
  await app.server.start();
  const second = await browser.newPage();
  await second.goto(page.url());
  for (const screen of [page, second]) {
    await expect(screen.getByRole('region', { name: 'Solo, pick the road' })).toContainText(
      /Solo has 8 hexes left.*Straight on.*Curves left/,
    );
    await expect(screen.getByText('Reconnecting')).toBeHidden();
  }
  await second.close();
  expect(app.unit('rider-1').pose.x).toBe(2 + 7);
  await app.button(/^Straight on/).click();
  await app.button(/^Curves left/).hover();
  await expect(page.getByText('Preview: curves left')).toBeVisible();
  await app.button('Lay this tile').click();
  await expect.poll(() => app.unit('rider-1').pose.x).toBe(2 + 15);
  await app.caughtUp();
  await app.button('Undo').click();
  await expect.poll(() => [app.unit('rider-1').pose.x, app.state.get('tile', '1,0')]).toEqual([2, undefined]);
});

test('after Play on the ending stays away on a reload, and a replay shows the road with a unit selected', async ({
  app,
  page,
}) => {
  const key = await app.create({ starter: 'own-chase', setup: { ...ALONE, length: 1, pitch: 40 } });
  await app.send({ type: 'place', unit: 'rider-1', at: { x: 15, y: 0, heading: 90 } });
  await app.show(key);
  await app.button('Drive 10 hexes').click();
  const [playOn, answer] = [app.button('Play on'), page.locator('.decision .options button').last()];
  while (app.state.get('prompt') || !(await playOn.isVisible())) {
    await playOn.or(answer).or(app.button('Lay this tile')).click({ trial: true });
    if (app.state.get('prompt')) await answer.or(app.button('Lay this tile')).click();
    await app.settled();
  }
  await playOn.click();
  await expect(playOn).toBeHidden();
  await page.reload();
  await expect(app.button(/^Accelerate/)).toBeVisible();
  await expect(playOn).toBeHidden();

  const isInView = async (point) => {
    const [[x], box] = [await app.pixel(point), await app.canvas.boundingBox()];
    return x > box.x && x < box.x + box.width;
  };
  await app.button('Zoom in').click();
  await page.locator('.chip').click();
  await app.button('Settings').click();
  await app.button(/^Replay/).click();
  await expect.poll(() => isInView({ x: 0, y: 0 })).toBe(true);
  await app.button('Show everyone').click();
  await app.button('Close the replay').click();
  await expect.poll(() => isInView(app.unit('rider-1').pose)).toBe(true);
});

test('only the ground near the screen holds textures', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.textures = 0;
    for (const [method, change] of [
      ['createTexture', 1],
      ['deleteTexture', -1],
    ]) {
      const original = WebGL2RenderingContext.prototype[method];
      WebGL2RenderingContext.prototype[method] = function (...rest) {
        window.textures += change;
        return original.apply(this, rest);
      };
    }
  });
  await app.show(await app.create({ starter: 'own-chase', setup: ALONE }));
  const afterPanning = async (screens) => {
    for (let screen = 0; screen < screens; screen++) {
      await page.mouse.move(1200, 300);
      await page.mouse.down();
      await page.mouse.move(100, 300, { steps: 2 });
      await page.mouse.up();
      await app.settled();
    }
    return page.evaluate(() => window.textures);
  };
  const soon = await afterPanning(2);
  expect(soon).toBeGreaterThan(4);
  // One column of ground tiles more or less is only a matter of where the screen's edge falls.
  expect(await afterPanning(6)).toBeLessThanOrEqual(soon + 4);
});
