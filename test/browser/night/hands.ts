import { expect, type Locator, type Page } from '@playwright/test';
import { distance } from '../../../src/geometry/point';
import { toScreen } from '../../../src/geometry/viewport';
import { flick } from '../device';

const MAX_PANS = 12;
const SHORTEST_DRAG = 24;

/** A person at one screen, with a mouse or a finger and no keyboard. */
export class Hands {
  /** `pans` counts the times that the map had to be moved to reach something. */
  readonly counts = { presses: 0, pans: 0 };

  constructor(
    readonly page: Page,
    readonly touch: boolean,
  ) {}

  button(name, within: Page | Locator = this.page) {
    return within.getByRole('button', { name, exact: typeof name === 'string' }).first();
  }

  async press(button: Locator) {
    this.counts.presses++;
    await (this.touch ? button.tap() : button.click());
  }

  async viewport() {
    const read = () => this.page.locator('.map canvas').getAttribute('data-viewport');
    let last = null;
    await expect(async () => {
      last = await read();
      await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      expect(await read()).toBe(last);
    }).toPass({ intervals: [0] });
    return JSON.parse(last);
  }

  async tap(point) {
    const [{ x, y }] = await this.reach([point]);
    this.counts.presses++;
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** If both ends are not in view, it taps the one and then the other. */
  async drag(from, to) {
    const [start] = await this.reach([from]);
    const [end] = await this.pixels([to]);
    if (await this.isBare(end)) return this.stroke(start, end);
    await this.tap(from);
    await this.tap(to);
  }

  /** Drags whatever is at `from`, wherever `to` may be. */
  async pull(from, to) {
    await this.reach([from]);
    await this.stroke(...(await this.pixels([from, to])));
  }

  private async pixels(points) {
    const [viewport, box] = [await this.viewport(), await this.page.locator('.map canvas').boundingBox()];
    return points.map((point) => toScreen(viewport, point)).map(({ x, y }) => ({ x: box.x + x, y: box.y + y }));
  }

  private isBare({ x, y }) {
    return this.page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.matches('.map canvas') ?? false, [x, y]);
  }

  /** Pans until the point is on screen, and under no card. */
  private async reach([point]) {
    const box = await this.page.locator('.map canvas').boundingBox();
    for (let pan = 0; pan < MAX_PANS; pan++) {
      const [pixel] = await this.pixels([point]);
      if (await this.isBare(pixel)) return [pixel];
      const wanted = { x: box.x + box.width / 2, y: box.y + box.height * (0.5 - 0.15 * (pan % 3)) };
      const clamped = (length, most) => Math.max(-most, Math.min(most, length));
      await this.pan(
        wanted,
        clamped(wanted.x - pixel.x, box.width * 0.4),
        clamped(wanted.y - pixel.y, box.height * 0.4),
      );
    }
    throw new Error(`${JSON.stringify(point)} cannot be brought into view.`);
  }

  /** The middle button pans whatever it is pressed on, as two fingers do. */
  private async pan({ x, y }, across, down) {
    this.counts.pans++;
    const starts = [0, 60, -60, 120, -120].flatMap((dx) => [0, 90, -90].map((dy) => ({ x: x + dx, y: y + dy })));
    const bare = await Promise.all(starts.map((start) => this.isBare(start)));
    const start = starts[bare.indexOf(true)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down({ button: 'middle' });
    await this.page.mouse.move(start.x + across, start.y + down);
    await this.page.mouse.up({ button: 'middle' });
  }

  private async stroke(start, end) {
    this.counts.presses++;
    // Out and back, for a turn on the spot.
    const way = distance(start, end) < SHORTEST_DRAG ? [{ x: start.x + SHORTEST_DRAG, y: start.y }, end] : [end];
    if (this.touch) return flick(this.page, [start, ...way]);
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    for (const { x, y } of way) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }
}
