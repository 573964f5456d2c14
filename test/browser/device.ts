import { expect, type Page } from '@playwright/test';
import { between } from '../../src/geometry/point';
import { rotate, toScreen } from '../../src/geometry/viewport';

/** The browser maps this name to loopback, but treats it as it does an address on a LAN: as not secure. */
export const INSECURE_HOST = 'table.test';

export const DOUBLE_TAP_MS = 600;

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** A test that kills the server or the network makes the browser report each failed reconnection. */
export const isError = (message) =>
  message.type() === 'error' &&
  !message.text().startsWith('WebSocket') &&
  !message.location().url.includes('/socket.io/');

/** A script clicks faster than a hand. This spaces its clicks out, so that no two are taken for a double tap. */
export const clickDeliberately = (context) =>
  context.addInitScript(() => {
    let clicks = 0;
    const spaceOut = (event) =>
      window.atHandSpeed || Object.defineProperty(event, 'timeStamp', { value: ++clicks * 1000 });
    addEventListener('click', spaceOut, { capture: true });
  });

/** A quick touch through these pixels. Its times are given, so that it is as quick on a slow machine. */
export async function flick(page: Page, pixels) {
  const session = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  for (const [n, pixel] of [...pixels, null].entries()) {
    await session.send('Input.dispatchTouchEvent', {
      type: n === 0 ? 'touchStart' : pixel ? 'touchMove' : 'touchEnd',
      touchPoints: pixel ? [pixel] : [],
      timestamp: began + n * 0.008,
    });
  }
  await session.detach();
}

/** A phone or a table screen, in a browser profile of its own, worked by touch. */
export class Device {
  readonly errors = [];
  private pressedAt = 0;

  private constructor(readonly page: Page) {
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => isError(message) && this.errors.push(message.text()));
  }

  static async open(browser, link, options = PHONE) {
    const device = new Device(await (await browser.newContext(options)).newPage());
    await clickDeliberately(device.page);
    await device.page.goto(link.replace('127.0.0.1', INSECURE_HOST));
    return device;
  }

  static television(browser, link, viewport = { width: 1280, height: 720 }) {
    return Device.open(browser, link, { viewport, hasTouch: true });
  }

  static async phone(browser, invitation, name, seats) {
    const phone = await Device.open(browser, invitation);
    await phone.page.getByLabel('Your name').fill(name);
    await phone.press('Join');
    for (const seat of seats) {
      await phone.press(`${seat} Free`);
      await expect(phone.button(`${seat} Yours`)).toBeVisible();
    }
    await phone.press('Play');
    return phone;
  }

  get body() {
    return this.page.locator('body');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  /** Never so soon after the last that the browser counts a double tap, whose second half many buttons ignore. */
  async press(name) {
    await this.page.waitForTimeout(Math.max(0, this.pressedAt + DOUBLE_TAP_MS - Date.now()));
    await this.button(name).tap();
    this.pressedAt = Date.now();
  }

  async viewport() {
    return JSON.parse(await this.page.locator('.map canvas').getAttribute('data-viewport'));
  }

  /** Once the camera is at rest. `turned` is how far the whole page is turned. */
  async pixel(point, turned = 0) {
    let viewport = null;
    await expect(async () => {
      viewport = await this.viewport();
      await this.page.waitForTimeout(500);
      expect(await this.viewport()).toEqual(viewport);
    }).toPass({ intervals: [0] });
    const box = await this.page.locator('.map canvas').boundingBox();
    const { x, y } = toScreen(viewport, point);
    const off = rotate({ x: x - viewport.width / 2, y: y - viewport.height / 2 }, turned);
    return { x: box.x + box.width / 2 + off.x, y: box.y + box.height / 2 + off.y };
  }

  async tap(point) {
    const { x, y } = await this.pixel(point);
    await this.page.touchscreen.tap(x, y);
  }

  async drag(from, to, turned = 0) {
    const [start, end] = [await this.pixel(from, turned), await this.pixel(to, turned)];
    await flick(this.page, [start, between(start, end, 0.5), end]);
  }

  async close() {
    await this.page.context().close();
    expect(this.errors).toEqual([]);
  }
}
