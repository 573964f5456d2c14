import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import config from '../../playwright.config';
import { RULESETS } from '../../src/rules/registry';
import { builtPages } from '../../src/server/pages';
import { startServer } from '../../src/server/server';
import { newFolder } from './tables';

/** This file is run from a bundle, which is also two folders down. */
export const ROOT = join(import.meta.dirname, '..', '..');

export class NoChromium extends Error {
  message = 'There is no Chromium. Put one on the PATH, name it in CHROMIUM, or run `npx playwright install chromium`.';
}

/** WebGL is drawn by the CPU on any machine, so that CPU time includes the drawing. */
const FLAGS = ['--disable-gpu', '--enable-unsafe-swiftshader'];

async function open() {
  const executablePath = config.use.launchOptions.executablePath ?? chromium.executablePath();
  if (!existsSync(executablePath)) throw new NoChromium();
  execFileSync(process.execPath, ['scripts/launch.js', 'build'], { cwd: ROOT, stdio: ['ignore', 2, 2] });
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  const settings = { port: 0, host: '127.0.0.1', allowHosts: [], data: newFolder() };
  const server = await startServer(settings, RULESETS, builtPages(join(ROOT, 'dist', 'app')));
  return { ...server, browser, origin: `http://127.0.0.1:${server.address.port}` };
}

let opened: ReturnType<typeof open> | undefined;

/** The built app, its server and a browser, started when a row first needs them. */
export function rig() {
  opened ??= open();
  return opened;
}

export async function closeRig() {
  const running = await opened?.catch(() => undefined);
  await running?.browser.close();
  await running?.close();
}

export async function newTable(ruleset, opening) {
  const { lobby } = await rig();
  return lobby.openTable(ruleset, { ...opening, seed: 1 }, { id: 'bench', title: 'Bench' });
}

/** Keeps the frames that the page has asked for and not yet drawn. `speedUp` hurries its animations. */
function watchFrames(speedUp: number) {
  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  const due = new Set();
  window.requestAnimationFrame = (draw) => {
    const id = request((time) => {
      due.delete(id);
      draw(time * speedUp);
    });
    due.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => due.delete(id) && cancel(id);
  window.nextFrame = () => new Promise((resolve) => request(resolve));
  window.atRest = async () => {
    const start = performance.now();
    do {
      await window.nextFrame();
      if (performance.now() - start > 120_000) throw new Error('The page never stops drawing.');
    } while (due.size > 0);
  };
}

/** Waits until the page has no more to draw. */
export const atRest = (page) => page.evaluate(() => window.atRest());

export async function newPage(options, speedUp = 1) {
  const { browser } = await rig();
  const page = await browser.newPage(options);
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  await page.addInitScript(watchFrames, speedUp);
  return page;
}

/** Shows a table on the screen that this key opens. */
export async function show(page, key: string) {
  await page.goto(`${(await rig()).origin}/table#key=${key}`);
  await page.waitForSelector('.map canvas[data-viewport]');
  await page.waitForTimeout(500);
  await atRest(page);
}

export const viewportOf = async (page) => JSON.parse(await page.getAttribute('.map canvas', 'data-viewport'));
