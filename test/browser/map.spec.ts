import { expect, test } from './app';

const STREET = { x: 42.75, y: 28.75 };
/** Red tiles, by day. */
const ROOF = { x: 46.3, y: 35.6 };
const ASPHALT = [0x48, 0x4e, 0x55];

async function expectStreet(app) {
  const off = async () => Math.max(...(await app.colourAt(STREET)).map((channel, i) => Math.abs(channel - ASPHALT[i])));
  await expect.poll(off).toBeLessThan(24);
}

/** Makes it night, and gives a way to look at the street in Bulwark's headlights. */
async function expectHeadlights(app) {
  const { pose } = app.unit('bulwark');
  const ahead = () => app.colourAt({ x: pose.x + 0.2, y: pose.y - 3.3 });
  const red = async () => (await ahead())[0];
  await app.send({ type: 'sky', sky: { time: 'night' } });
  await app.send({ type: 'lights', units: ['bulwark'], on: false });
  // Night is blue.
  await expect.poll(() => app.colourAt(ROOF).then(([r, , b]) => b - r)).toBeGreaterThan(-5);
  await app.settled();
  const unlit = await red();
  await app.send({ type: 'lights', units: ['bulwark'], on: true });
  await expect.poll(red).toBeGreaterThan(unlit + 40);
  return ahead;
}

test('the wheel zooms, a trackpad and a drag pan, and the ruler measures', async ({ app, page }) => {
  await app.open('crossroads', 'bulwark');
  const before = await app.viewport();
  await page.mouse.move(...(await app.pixel(STREET)));
  await page.mouse.wheel(12, 8);
  await expect.poll(async () => (await app.viewport()).centre.x).toBeCloseTo(before.centre.x + 12 / before.zoom);
  await app.drag(STREET, { x: STREET.x + 2, y: STREET.y });
  await expect.poll(async () => (await app.viewport()).centre.x).toBeCloseTo(before.centre.x + 12 / before.zoom - 2, 1);
  await page.waitForTimeout(300);
  await page.mouse.wheel(0, -120);
  await expect.poll(async () => (await app.viewport()).zoom).toBeGreaterThan(before.zoom * 1.1);
  await app.button('Mark').click();
  await app.drag({ x: 40.5, y: 30.5 }, { x: 45.5, y: 28.5 });
  await expect(page.getByText('6 dm', { exact: true })).toBeVisible();
});

test('no frame is asked for in 10 idle seconds', async ({ app, page }) => {
  await page.addInitScript(() => {
    const original = requestAnimationFrame;
    window.framesAsked = 0;
    window.requestAnimationFrame = (draw) => {
      window.framesAsked++;
      return original(draw);
    };
  });
  await app.open('crossroads', 'bulwark');
  await app.send({ type: 'sky', sky: { time: 'night', weather: 'rain' } });
  await app.drag(app.unit('bulwark').pose, STREET);
  await app.button('Confirm').click();
  const asked = () => page.evaluate(() => window.framesAsked);
  const askedIn = async (milliseconds) => {
    const before = await asked();
    await page.waitForTimeout(milliseconds);
    return (await asked()) - before;
  };
  await expect.poll(() => askedIn(1000)).toBe(0);
  expect(await asked()).toBeGreaterThan(2);
  expect(await askedIn(10_000)).toBe(0);
});

test('the map comes back after WebGL loses its context', async ({ app }) => {
  await app.open('crossroads', 'bulwark');
  await expectStreet(app);
  const ahead = await expectHeadlights(app);
  const lit = await ahead();
  await app.canvas.evaluate(async (canvas) => {
    const context = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const next = (event) =>
      new Promise((resolve) => canvas.addEventListener(event, () => setTimeout(resolve), { once: true }));
    await Promise.all([next('webglcontextlost'), context.loseContext()]);
    await Promise.all([next('webglcontextrestored'), context.restoreContext()]);
  });
  await expect.poll(ahead).toEqual(lit);
  await app.send({ type: 'sky', sky: { time: 'day' } });
  await expectStreet(app);
});

test('it plays without WebGL', async ({ app, page }) => {
  await page.addInitScript(() => {
    const original = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === '2d' ? original.call(this, kind, ...rest) : null;
    };
  });
  await app.open('crossroads', 'bulwark');
  await expectStreet(app);
  await expectHeadlights(app);
  await app.send({ type: 'sky', sky: { time: 'day' } });
  await expectStreet(app);
  await app.drag(app.unit('bulwark').pose, { x: 42.5, y: 26.5 });
  // The reach tints the street blue.
  await expect.poll(async () => (await app.colourAt({ x: 43.3, y: 28.7 }))[2]).toBeGreaterThan(ASPHALT[2] + 40);
  await app.button('Confirm').click();
  await expect(app.log).toContainText('Bulwark steers 13 dm');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('two taps plan a move, and two fingers zoom', async ({ app, page }) => {
    await app.open('crossroads', 'bulwark');
    await page.touchscreen.tap(...(await app.pixel(app.unit('bulwark').pose)));
    await page.touchscreen.tap(...(await app.pixel(STREET)));
    await expect(app.plan).toContainText('11 of 10–15 dm');

    const { zoom } = await app.viewport();
    const screen = await page.context().newCDPSession(page);
    const fingers = (apart) => [
      { x: 200, y: 700, id: 1 },
      { x: 200 + apart, y: 700, id: 2 },
    ];
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(100) });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(150) });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(async () => (await app.viewport()).zoom).toBeCloseTo(zoom * 1.5, 0);
  });
});
