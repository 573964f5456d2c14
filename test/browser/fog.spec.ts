import { io } from 'socket.io-client';
import { channelsOf, TERRAIN } from '../../src/render/palette';
import { App, expect, test } from './app';

// In Crossroads, the street between Bulwark and Longshanks gets revealed. Raider truck's yard stays under the fog.
const STREET = { x: 42.3, y: 31.3 };
const YARD = { x: 52.5, y: 25.5 };
const FOG = channelsOf(TERRAIN.unexplored);

const tag = (page, name) => page.locator('.map-label', { hasText: name });
const apart = (a, b) => Math.max(...a.map((channel, i) => Math.abs(channel - b[i])));

async function screenKeyOf(app, key) {
  const socket = io(app.server.origin, { auth: { key }, transports: ['websocket'] });
  const { roomStatus } = await new Promise((resolve) => socket.on('welcome', resolve));
  socket.close();
  return roomStatus.joinLinks.screenKey;
}

test('the GM paints fog, hides a unit and keeps notes, and the table screen shows only what is left', async ({
  app,
  page,
  context,
}) => {
  const key = await app.create({ starter: 'crossroads' });
  const table = new App(await context.newPage(), app.server);
  await table.show(await screenKeyOf(app, key));
  await expect(tag(table.page, 'Raider truck')).toBeAttached();
  await expect(tag(table.page, 'Ambusher')).toHaveCount(0);

  await page.bringToFront();
  await app.show(key);
  await app.settled();
  await app.button('Fog').click();
  await app.button('Painted').click();
  await expect(tag(page, 'Raider truck')).toContainText('unseen');
  await expect(tag(table.page, 'Raider truck')).toHaveCount(0);
  await app.drag(YARD, { x: 52.5, y: 22.5 });
  await expect(tag(table.page, 'Raider truck')).toBeAttached();

  await page.keyboard.press('v');
  await app.tap(app.unit('raider-truck').pose);
  await app.change('Write a note', { more: true });
  await expect(page.getByLabel('GM notes')).toBeFocused();
  await page.keyboard.type('<b>Carries</b> the ransom');
  await app.button('Done').click();
  await app.change('Show its numbers to the players', { more: true });
  await expect
    .poll(() => app.unit('raider-truck'))
    .toMatchObject({ notes: '<b>Carries</b> the ransom', revealed: true });
  await app.change('Hide');
  await expect(tag(table.page, 'Raider truck')).toHaveCount(0);
  await page.reload();
  await app.settled();
  await app.tap(app.unit('raider-truck').pose);
  await expect(page.getByLabel('GM notes')).toHaveValue('<b>Carries</b> the ransom');
});

test('after WebGL is lost 3 times, map, labels and fog return, and no frame shows fogged ground', async ({
  app,
  page,
}) => {
  const key = await app.create({ starter: 'crossroads' });
  await app.send({ type: 'fog', change: { kind: 'mode', mode: 'painted' } });
  const points = [{ x: 42, y: 38 }, STREET, { x: 48, y: 31 }];
  await app.send({ type: 'fog', change: { kind: 'stroke', reveal: true, radius: 3, points } });
  await app.show(await screenKeyOf(app, key));
  await app.settled();
  const street = await app.colourAt(STREET);
  expect(apart(street, FOG)).toBeGreaterThan(30);

  // A WebGL canvas can be read only in the task that drew it, so each frame is sampled as it ends.
  await app.canvas.evaluate(
    (canvas, [x, y]) => {
      const box = canvas.getBoundingClientRect();
      const scale = canvas.width / box.width;
      const request = requestAnimationFrame;
      const gl = canvas.getContext('webgl2');
      window.loser = gl.getExtension('WEBGL_lose_context');
      window.sampled = [];
      window.requestAnimationFrame = (draw) =>
        request((time) => {
          draw(time);
          const context = new OffscreenCanvas(1, 1).getContext('2d');
          context.drawImage(canvas, (box.x - x) * scale, (box.y - y) * scale);
          const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
          if (alpha > 0 && red + green + blue > 0) window.sampled.push([red, green, blue]);
        });
    },
    await app.pixel(YARD),
  );
  const setContext = (event, method) =>
    app.canvas.evaluate(
      (canvas, [event, method]) =>
        new Promise((resolve) => {
          canvas.addEventListener(event, () => setTimeout(resolve), { once: true });
          window.loser[method]();
        }),
      [event, method],
    );

  for (let time = 1; time <= 3; time++) {
    await setContext('webglcontextlost', 'loseContext');
    // The fog also changes while nothing can be drawn.
    if (time === 2)
      await app.send({ type: 'fog', change: { kind: 'stroke', reveal: true, radius: 2, points: [{ x: 5, y: 5 }] } });
    await setContext('webglcontextrestored', 'restoreContext');
    await expect.poll(async () => apart(await app.colourAt(STREET), street)).toBeLessThan(3);
    expect(apart(await app.colourAt(YARD), FOG)).toBeLessThan(3);
    await expect(tag(page, 'Longshanks')).toBeVisible();
  }
  const sampled = await page.evaluate(() => window.sampled);
  expect(sampled.length).toBeGreaterThanOrEqual(3);
  expect(sampled.filter((colour) => apart(colour, FOG) >= 3)).toEqual([]);
});

test('line of sight explores nothing until its range is typed', async ({ app, page }) => {
  await app.show(await app.create({ starter: 'crossroads' }));
  await app.button('Fog').click();
  await app.button('Line of sight').click();
  await expect(page.getByLabel(/Range of sight/)).toBeFocused();
  await page.keyboard.type('6');
  expect(app.state.all('fogChunk')).toEqual([]);
  await page.keyboard.press('Enter');
  await expect.poll(() => app.state.get('fog')).toMatchObject({ mode: 'sight', range: 6 });
  await expect(app.button('Reveal all')).toBeVisible();
});
