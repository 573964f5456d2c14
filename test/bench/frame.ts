import { join } from 'node:path';
import { hasHeadlights, lightsIn } from '../../src/engine/space/light';
import { radians, toward } from '../../src/geometry/angle';
import { chanceOf } from '../../src/geometry/chance';
import { boxHolds } from '../../src/geometry/polygon';
import { shownBox, toScreen } from '../../src/geometry/viewport';
import { speedBands } from '../../src/rules/speed-bands';
import { TEMPLATES } from '../../src/rules/speed-bands/templates';
import { seatAccessesAt } from '../../src/server/storage/seats';
import { withRoom } from '../../src/world/drawn/token-room';
import { generateMap } from '../../src/world/generate';
import { shifted } from '../../src/world/reshape';
import { LAMP_REACH, lamp } from '../../src/world/scenery';
import { barePixi } from './bare-pixi';
import { atRest, newPage, newTable, ROOT, rig, show, viewportOf } from './browser';
import { scriptRuns, TRACED } from './script-time';
import { sitAt } from './tables';
import { median, type Row } from './timing';

const SCREEN = { width: 1920, height: 1080 };
const SIDE = 200;
const [COLUMNS, ROWS] = [20, 10];
/** At this many pixels a cell, the grid shows in full and all the vehicles fit on the screen. */
const ZOOM = 22;
const SAMPLES = 3;
/** A sample swings the map from side to side and back. The ground that it brings into view is painted once, and kept. */
const SWING = { frames: 32, pixels: 560 };
/** At night, all of these are on the screen. */
const [LAMPS, HEADLIGHTS] = [15, 15];

function vehicles() {
  const chance = chanceOf(1);
  const templates = TEMPLATES.filter(({ sheet }) => sheet.kind === 'vehicle');
  return Array.from({ length: COLUMNS * ROWS }, (_, i) => ({
    id: `unit-${i}`,
    template: templates[i % templates.length],
    name: `Unit ${i + 1}`,
    side: i % 2 ? 'foe' : 'party',
    colour: i % 2 ? 'coral' : ['sky', 'gold', 'mint', 'rose'][(i / 2) % 4],
    at: {
      x: SIDE / 2 + ((i % COLUMNS) - COLUMNS / 2 + chance(0.2, 0.8)) * 4,
      y: SIDE / 2 + (Math.floor(i / COLUMNS) - ROWS / 2 + chance(0.2, 0.8)) * 4,
      heading: 45 * Math.floor(chance(0, 8)),
    },
  }));
}

/** The same town so many times across and down, so that the screen shows the same on a map of any size. */
function towns(across: number, down: number) {
  const recipe = { style: 'town', seed: 1, grid: 'square', scale: 'dm', width: SIDE, height: SIDE };
  const { scene, features } = generateMap(recipe);
  const copies = Array.from({ length: across * down }, (_, i) => {
    const by = { x: (i % across) * SIDE, y: Math.floor(i / across) * SIDE };
    return features.map((feature) => ({ ...shifted(feature, by), id: `${feature.id}-${i}` }));
  });
  return { scene: { ...scene, width: across * SIDE, height: down * SIDE }, features: copies.flat(), units: vehicles() };
}

/** The town at night, with its own lamps replaced by a known number. */
function nightTown() {
  const { scene, features, units } = towns(1, 1);
  const lamps = Array.from({ length: LAMPS }, (_, i) => ({
    ...lamp([SIDE / 2 + ((i % 5) - 2) * 16, SIDE / 2 + (Math.floor(i / 5) - 1) * 15], LAMP_REACH),
    id: `lamp-${i}`,
  }));
  const unlit = features.filter(({ kind, style }) => kind !== 'lamp' && style !== 'fire');
  return { scene: { ...scene, sky: { time: 'night' } }, features: [...unlit, ...lamps], units };
}

async function leaveSomeHeadlightsOn(lobby, table) {
  const { view, send, leave } = await sitAt(lobby, table);
  const lit = view.all('unit').filter((unit) => hasHeadlights(speedBands, unit));
  const step = Math.floor(lit.length / HEADLIGHTS);
  for (const [i, { id }] of lit.entries())
    if (i % step > 0 || i >= step * HEADLIGHTS) await send({ type: 'lights', units: [id], on: false });
  leave();
}

/** The table screen, whose map fills the display. It is panned as a trackpad would pan it. */
async function tableScreen(opening) {
  const { lobby, database } = await rig();
  const table = await newTable(speedBands, opening);
  if (opening.scene.sky) await leaveSomeHeadlightsOn(lobby, table);
  const page = await newPage({ viewport: SCREEN });
  await show(page, seatAccessesAt(database, table.id).find(({ seat }) => seat.role === 'screen').key);
  await page.evaluate(
    async ([{ centre, zoom }, wanted, middle]) => {
      const canvas = document.querySelector('.map canvas');
      const at = { bubbles: true, clientX: innerWidth / 2, clientY: innerHeight / 2 };
      const wheel = (how) => canvas.dispatchEvent(new WheelEvent('wheel', { ...at, ...how }));
      window.pan = ({ x, y }) => {
        wheel({ deltaX: x, deltaY: y });
        return window.nextFrame();
      };
      wheel({ deltaX: (middle - centre.x) * zoom || 1, deltaY: (middle - centre.y) * zoom });
      for (let i = 0; i < 20; i++) wheel({ ctrlKey: true, deltaY: 5 * Math.log(zoom / wanted) });
      await new Promise((resolve) => setTimeout(resolve, 500));
    },
    [await viewportOf(page), ZOOM, SIDE / 2],
  );
  await atRest(page);
  const { view, leave } = await sitAt(lobby, table);
  leave();
  const viewport = await viewportOf(page);
  const screen = { left: 0, top: 0, right: viewport.width, bottom: viewport.height };
  const shown = view.all('unit').filter(({ pose }) => boxHolds(screen, toScreen(viewport, pose))).length;
  if (Math.abs(viewport.zoom - ZOOM) > 0.1 || shown !== COLUMNS * ROWS)
    throw new Error(`The zoom is ${viewport.zoom}, with ${shown} vehicles on the screen.`);
  const lights = lightsIn(view, speedBands, shownBox(viewport));
  if (opening.scene.sky && lights.length !== LAMPS + HEADLIGHTS) throw new Error(`There are ${lights.length} lights.`);
  return { page, units: view.all('unit'), lights };
}

/** The least rectangle that holds a light's circle or cone. */
function spriteOf({ at, reach, degrees, width }) {
  if (width === 360) return { ...at, width: 2 * reach, height: 2 * reach };
  const across = 2 * reach * Math.sin(radians(width / 2));
  return { ...toward(at, degrees, reach / 2), angle: degrees, width: across, height: reach };
}

async function baselineFor({ page: ours, units, lights }) {
  const viewport = await viewportOf(ours);
  const page = await newPage({ viewport: SCREEN });
  await page.goto('about:blank');
  await page.addScriptTag({ path: join(ROOT, 'node_modules/pixi.js/dist/pixi.min.js') });
  const sprites = withRoom(units, viewport.zoom).map(({ pose, length }) => ({ ...pose, length }));
  await page.evaluate(barePixi, { viewport, side: SIDE, units: sprites, lights: lights.map(spriteOf) });
  return page;
}

async function swing({ frames, pixels }) {
  const at = (frame) => Math.round(pixels * Math.sin((2 * Math.PI * frame) / frames));
  for (let frame = 0; frame < frames; frame++) await window.pan({ x: at(frame + 1) - at(frame), y: 0 });
}

/** Milliseconds a frame: of CPU time in all the browser's processes, and by the clock. */
async function sample(page) {
  const session = await (await rig()).browser.newBrowserCDPSession();
  const used = async () =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
  const [before, start] = [await used(), performance.now()];
  await page.evaluate(swing, SWING);
  const clock = (performance.now() - start) / SWING.frames;
  // Whatever is put off until the map is at rest is paid for too.
  await page.waitForTimeout(400);
  await atRest(page);
  return { cpu: ((await used()) - before) / SWING.frames, clock };
}

/** Milliseconds of the page's own script in a frame. It is a swing of its own, since tracing would slow the others. */
async function sampleScript(page) {
  const { browser } = await rig();
  await browser.startTracing(page, TRACED);
  await page.evaluate(swing, SWING);
  await page.waitForTimeout(400);
  await atRest(page);
  const trace = JSON.parse(await browser.stopTracing()).traceEvents;
  const runs = scriptRuns(
    trace,
    trace.find(({ name }) => name === 'FireAnimationFrame'),
  );
  return runs.reduce((sum, { ms }) => sum + ms, 0) / SWING.frames;
}

export async function frameRows(wanted: string[]): Promise<Row[]> {
  const wants = (...names) => names.some((name) => wanted.includes(name));
  const small = wants('frame', 'frame-10x') && (await tableScreen(towns(1, 1)));
  const night = wants('frame-night', 'frame-script') && (await tableScreen(nightTown()));
  const pages = {
    ...(small && { small: small.page }),
    ...(night && { night: night.page, bareNight: await baselineFor(night) }),
    ...(wanted.includes('frame') && { bare: await baselineFor(small) }),
    ...(wanted.includes('frame-10x') && { large: (await tableScreen(towns(5, 2))).page }),
  };
  const samples = { small: [], bare: [], large: [], night: [], bareNight: [] };
  for (let turn = 0; turn < SAMPLES; turn++)
    for (const [name, page] of Object.entries(pages)) samples[name].push(await sample(page));
  const scripts = { night: [], bareNight: [] };
  for (let turn = 0; wants('frame-script') && turn < SAMPLES; turn++)
    for (const name of Object.keys(scripts)) scripts[name].push(await sampleScript(pages[name]));
  for (const page of Object.values(pages)) await page.close();

  const row = (name, target, ...pair) => {
    const [ours, baseline] = pair.map((each) => median(each.map(({ cpu }) => cpu)));
    const clocks = pair.map((each) => `${median(each.map(({ clock }) => clock))?.toFixed(1)} ms`);
    return { name, target, ours, baseline, note: `that is CPU time. By the clock, it is ${clocks.join(' against ')}.` };
  };
  return [
    row('frame', 1.5, samples.small, samples.bare),
    row('frame-10x', 1.2, samples.large, samples.small),
    row('frame-night', 2, samples.night, samples.bareNight),
    { name: 'frame-script', target: 3, ours: median(scripts.night), baseline: median(scripts.bareNight) },
  ];
}
