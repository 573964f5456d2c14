import { build } from 'vite';
import { secondsOf } from '../../src/ui/sound/synth';
import { expect, test } from './app';
import { Device } from './device';
import { DRIVING, EVERY_SOUND, FIRING } from './sound/every-sound';

test('every sound is audible, ends in time and is its own, and none clips, even in a heap', async ({ page }) => {
  const lib = { entry: 'test/browser/sound/render.ts', name: 'sound', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  await page.addScriptTag({ content: output[0].code });
  // The same noise in every run.
  await page.evaluate(() => {
    let seed = 1;
    Math.random = () => {
      seed = (seed * 16_807) % 2_147_483_647;
      return seed / 2_147_483_647;
    };
  });
  const measure = (sounds) =>
    page.evaluate(([sounds, seconds]) => sound.measure(sounds, seconds), [sounds, secondsOf(sounds.flat())]);

  const shapes = {};
  for (const [name, each] of Object.entries(EVERY_SOUND)) {
    const { peak, after, shape } = await measure([each]);
    expect(secondsOf(each), name).toBeLessThan(2.5);
    expect(peak, name).toBeGreaterThan(0.04);
    expect(peak, name).toBeLessThan(0.9);
    expect(after, name).toBeLessThan(0.001);
    shapes[name] = shape;
  }
  expect((await measure(Array(12).fill(EVERY_SOUND.explosion))).peak).toBeLessThan(0.96);

  // Noise makes each playing a little different. Two kinds must differ by more than that.
  const apart = (a, b) => Math.hypot(...a.map((value, i) => value - b[i]));
  for (const kinds of [DRIVING, FIRING])
    for (const [name, each] of Object.entries(kinds)) {
      const { shape } = await measure([each]);
      for (const other of Object.keys(kinds).filter((other) => other !== name))
        expect(apart(shape, shapes[other]), `${name} and ${other}`).toBeGreaterThan(1.2 * apart(shape, shapes[name]));
    }
});

/** Counts what a page plays, and like a browser at its strictest, lets it play only after a tap. */
async function overhear(page) {
  await page.addInitScript(() => {
    const heard = Object.assign(window, { voices: 0, buzzes: 0, tapped: false });
    addEventListener('pointerdown', () => Object.assign(heard, { tapped: true }));
    navigator.vibrate = () => ++heard.buzzes;
    window.AudioContext = class extends AudioContext {
      resume() {
        heard.output = this;
        return heard.tapped ? super.resume() : new Promise(() => {});
      }
    };
    window.StereoPannerNode = class extends StereoPannerNode {
      constructor(...args) {
        super(...args);
        heard.voices++;
      }
    };
  });
  await page.reload();
  await page.waitForSelector('.map canvas[data-viewport]');
  return () =>
    page.evaluate(() => ({ voices, buzzes, state: window.output?.state, hasRun: window.output?.currentTime > 0.1 }));
}

test('the table screen plays after a tap and then rests, the GM mutes it, and a phone is called once', async ({
  app,
  browser,
}) => {
  await app.open('crossroads', 'bulwark');
  const phone = await Device.phone(browser, await app.invitation(), 'Ann', ['Wasp']);
  const television = await Device.television(browser, await app.screenLink());
  const [onPhone, onTable, onLaptop] = await Promise.all([phone, television, app].map(({ page }) => overhear(page)));
  const pass = () =>
    app.send({ type: 'act', unit: app.state.fight.active, offer: 'end-turn', choice: { kind: 'none' } });
  for (const { id, sheet } of app.state.all('unit'))
    if (sheet.motion && id !== 'bulwark') await app.edit(id, 'motion.band', 'stationary');

  await phone.press('Find my vehicle');
  await television.press('Tap or press a key for sound');
  await expect(television.button('Mute')).toBeVisible();
  // Bulwark coasts, and the turn passes.
  await pass();
  await expect.poll(onTable).toMatchObject({ voices: 2, hasRun: true });
  await expect.poll(onTable).toMatchObject({ voices: 2, state: 'suspended' });

  await app.button('Settings').click();
  await app.button('Table screen settings').click();
  await app.button('Mute').click();
  await expect(television.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await pass();
  await television.press('Mute');
  await app.page.getByLabel('Blank it').click();
  await expect(television.page.locator('.table-screen')).toHaveAttribute('data-blank', 'true');
  expect(await onLaptop()).toEqual({ voices: 0, buzzes: 0, state: undefined, hasRun: false });
  await app.page.getByLabel('Play the table’s sound on this screen too').check();
  await expect.poll(onLaptop).toMatchObject({ hasRun: true });
  await pass();
  await expect.poll(async () => (await onLaptop()).voices).toBe(1);
  while (app.state.fight.round === 1 && !app.state.fight.done.includes('wasp') && app.state.fight.active !== 'wasp')
    await pass();
  await expect.poll(onPhone).toMatchObject({ voices: 1, buzzes: 1 });
  expect(await onTable()).toMatchObject({ voices: 2, state: 'suspended' });
  await phone.close();
  await television.close();
});
