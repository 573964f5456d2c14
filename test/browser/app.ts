import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { io } from 'socket.io-client';
import { Parts } from '../../src/client/connection/parts';
import { State } from '../../src/engine/store/state';
import { toScreen } from '../../src/geometry/viewport';
import { clickDeliberately, INSECURE_HOST, isError } from './device';

/** The built server, in a process of its own. */
class Server {
  readonly data = mkdtempSync(join(tmpdir(), 'hexroad-'));
  hostLink: string;
  private port = '0';
  private process;

  get origin() {
    return new URL(this.hostLink).origin;
  }

  async start() {
    const options = ['--port', this.port, '--host', '127.0.0.1', '--data', this.data, '--no-open'];
    options.push('--allow-host', INSECURE_HOST);
    this.process = spawn(process.execPath, ['dist/hexroad/hexroad.js', ...options], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.hostLink = await new Promise((resolve, reject) => {
      this.process.on('exit', () => reject(new Error('The server did not start.')));
      this.process.stdout.on('data', (text) => String(text).replace(/http\S+#host=\S+/, (link) => resolve(link)));
    });
    this.port = new URL(this.hostLink).port;
  }

  async kill() {
    if (this.process.kill('SIGKILL')) await once(this.process, 'exit');
  }
}

/** The GM's page, with a second connection beside it that sets the stage and reads the result. */
export class App {
  state = new State();
  /** How many changes to the table have been heard of. */
  updates = 0;
  /** The move that is being planned, on any screen. */
  planned = null;
  private history = null;
  private socket;

  constructor(
    readonly page: Page,
    readonly server: Server,
  ) {}

  async create(request) {
    const response = await this.page.request.post(`${this.server.origin}/api/tables`, {
      data: { seed: 3, ...request },
    });
    return this.watch((await response.json()).key);
  }

  async watch(key) {
    this.socket = io(this.server.origin, { auth: { key }, transports: ['websocket'], reconnectionDelay: 100 });
    const parts = new Parts(this.socket);
    this.socket.on('update', (update) => {
      const { puts, history } = parts.complete(update);
      this.state.apply(puts);
      this.history = history;
      if (puts.length > 0) this.updates++;
    });
    this.socket.on('gesture', ({ kind, value }) => {
      if (kind === 'plan') this.planned = value;
    });
    await new Promise((resolve) =>
      this.socket.on('welcome', ({ view }) => {
        const { puts, history } = parts.complete(view);
        this.state = new State(puts);
        this.history = history;
        resolve(undefined);
      }),
    );
    // It would play the starters' foes behind a test's back.
    await this.autopilot(false);
    return key;
  }

  autopilot(on) {
    return this.socket.emitWithAck('commandRoom', { type: 'autopilot', on });
  }

  async show(key) {
    await this.page.goto(`${this.server.origin}/table#key=${key}`);
    await expect(this.canvas).toHaveAttribute('data-viewport');
  }

  /** Opens a starter, with the turn given to `first`. */
  async open(starter, first, edits = []) {
    const key = await this.create({ starter });
    for (const [id, path, value] of edits) await this.edit(id, path, value);
    await this.send({ type: 'fight', on: false });
    await this.edit(first, 'modifiers', [{ label: 'Ready', amount: 50, roll: 'initiative', once: true }]);
    await this.send({ type: 'fight', on: true });
    await this.show(key);
  }

  async send(command) {
    expect(await this.socket.emitWithAck('command', { id: randomUUID(), command })).toEqual({ done: true });
  }

  edit(id, path, value) {
    return this.send({
      type: 'edit',
      subject: { kind: 'sheet', id },
      path: path.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key)),
      value,
    });
  }

  async invitation() {
    await this.button(/^Players/).click();
    const link = await this.page.getByRole('link', { name: 'Invitation' }).getAttribute('href');
    await this.button('Close').click();
    return link;
  }

  screenLink() {
    return this.page.getByRole('link', { name: 'Table screen' }).evaluate((link) => link.href);
  }

  close() {
    this.socket?.close();
  }

  get canvas() {
    return this.page.locator('.map canvas');
  }

  get plan() {
    return this.page.getByRole('region', { name: 'Planned move' });
  }

  get log() {
    return this.page.getByRole('log');
  }

  unit(id) {
    return this.state.get('unit', id);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  /** Picks an item from the selected unit's quick menu. */
  async change(name, { more = false } = {}) {
    await this.button('Change').click();
    const menu = this.page.getByRole('dialog', { name: /^Change / });
    if (more) await menu.getByRole('button', { name: 'More' }).click();
    await menu.getByRole('button', { name, exact: true }).click();
  }

  /** Waits until the page has the last change too. An undo from a page that is behind is meant for an earlier step. */
  async caughtUp() {
    for (const way of ['undo', 'redo']) {
      const [name, step] = [way === 'undo' ? 'Undo' : 'Redo', this.history[way]];
      await expect(this.button(name)).toHaveAttribute('title', step ? `${name}: ${step.label}` : `Nothing to ${way}`);
    }
  }

  /** Waits until nothing is moving: neither the camera nor any name tag. */
  async settled() {
    const look = async () =>
      `${await this.canvas.getAttribute('data-viewport')} ${await this.page.locator('.map-labels').innerHTML()}`;
    await expect(async () => {
      const before = await look();
      await this.page.waitForTimeout(400);
      expect(await look()).toBe(before);
    }).toPass({ intervals: [0] });
  }

  async viewport() {
    return JSON.parse(await this.canvas.getAttribute('data-viewport'));
  }

  /** Where a map point is on the page. */
  async pixel(point): Promise<[number, number]> {
    const [box, { x, y }] = [await this.canvas.boundingBox(), toScreen(await this.viewport(), point)];
    return [box.x + x, box.y + y];
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await this.pixel(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.pixel(to)), { steps: 3 });
    await this.page.mouse.up();
  }

  async tap(point, options?) {
    await this.page.mouse.click(...(await this.pixel(point)), options);
  }

  /** The red, green and blue on screen at a map point. */
  async colourAt(point) {
    const [x, y] = await this.pixel(point);
    const png = await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    return this.page.evaluate(
      async (bytes) => {
        const context = new OffscreenCanvas(1, 1).getContext('2d');
        context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
      },
      [...png],
    );
  }
}

/** Each test has its own server, and fails on any error in the page. */
export const test = base.extend<{ app: App; hints: boolean }>({
  hints: [false, { option: true }],
  viewport: { width: 1600, height: 900 },
  app: async ({ page, hints }, use) => {
    if (!hints)
      await page.addInitScript(() => window.origin === 'null' || localStorage.setItem('hexroad.hints', '"done"'));
    await clickDeliberately(page.context());
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => isError(message) && errors.push(message.text()));
    const server = new Server();
    await server.start();
    const app = new App(page, server);
    await use(app);
    app.close();
    await server.kill();
    rmSync(server.data, { recursive: true, force: true });
    expect(errors).toEqual([]);
  },
});

export { expect };
