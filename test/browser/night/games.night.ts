import sharp from 'sharp';
import { expect, test } from '../app';
import { Evening } from './evening';

// Whole games, played to their ends by pointer alone. Screenshots of all three screens are left in test-results.

test.use({ viewport: { width: 1366, height: 768 }, contextOptions: { reducedMotion: 'reduce' } });

const ON_THE_PHONE = {
  'night-run': 'Hornet',
  crossroads: 'Bulwark',
  scrapyard: 'Mule',
  'long-road': 'Kestrel',
  'hab-block': 'Lancet',
  convoy: 'Dray',
  ridge: 'Anvil',
  getaway: 'Getaway car',
};

for (const [starter, vehicle] of Object.entries(ON_THE_PHONE)) {
  test(starter, async ({ app, browser }) => {
    await app.show(await app.create({ starter }));
    await (await Evening.gather(app, browser, vehicle)).playToTheEnd();
  });
}

test('picture', async ({ app, page, browser }) => {
  const ground = sharp({ create: { width: 1500, height: 1000, channels: 3, background: '#6b7053' } });
  await page.goto(app.server.hostLink);
  await app.button(/^New encounter/).click();
  await app.button('From a file').click();
  await page
    .getByLabel('Map file')
    .setInputFiles({ name: 'Yard.png', mimeType: 'image/png', buffer: await ground.png().toBuffer() });
  await page.getByLabel('Cells across').fill('45');
  await app.button('Start the table').click();
  await expect(app.canvas).toHaveAttribute('data-viewport');
  await app.watch(page.url().split('#key=')[1]);

  await app.button('Add').click();
  for (const [side, design, x, y] of [
    ['Party', /^Battletank/, 22.5, 24.5],
    ['Foe', /^Gun pickup/, 26.5, 8.5],
    ['Foe', /^Dune buggy/, 34.5, 8.5],
  ]) {
    const before = app.state.all('unit').length;
    await app.button(side).click();
    await app.button(design).last().click();
    await app.tap({ x, y });
    await expect.poll(() => app.state.all('unit')).toHaveLength(before + 1);
  }
  await app.button('Start the fight').click();
  await expect.poll(() => app.state.fight.on).toBe(true);
  await (await Evening.gather(app, browser, 'Battletank')).playToTheEnd();
});
