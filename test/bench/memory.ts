import { roadChase } from '../../src/rules/road-chase';
import { atRest, newPage, newTable, rig, show } from './browser';
import { activate, BUSY_CITY, chaseOf } from './chase';
import { sitAt } from './tables';
import type { Row } from './timing';

const [EARLY, LATE] = [50, 200];
/** Each animation is over in its second frame. */
const SPEED_UP = 1000;

/** Keeps the size of every texture and buffer that WebGL holds, and a weak hold on every canvas. */
function watchGraphics() {
  const gl = WebGL2RenderingContext.prototype;
  const after = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...given) {
      note(this, ...given);
      return original.apply(this, given);
    };
  };
  const held = new Map();
  after(gl, 'texImage2D', (context, ...given) => {
    const { width, height } = given.length === 6 ? given[5] : { width: given[3], height: given[4] };
    held.set(context.getParameter(context.TEXTURE_BINDING_2D), 4 * width * height);
  });
  after(gl, 'bufferData', (context, target, data) => {
    const binding = target === context.ARRAY_BUFFER ? 'ARRAY_BUFFER_BINDING' : 'ELEMENT_ARRAY_BUFFER_BINDING';
    held.set(context.getParameter(context[binding]), data.byteLength ?? data);
  });
  for (const name of ['deleteTexture', 'deleteBuffer']) after(gl, name, (_, object) => held.delete(object));
  const canvases = new Set();
  after(HTMLCanvasElement.prototype, 'getContext', (canvas) => canvases.add(new WeakRef(canvas)));
  window.graphicsBytes = () => {
    for (const each of canvases) if (!each.deref()) canvases.delete(each);
    const alive = new Set([...canvases].map((each) => each.deref()));
    return {
      WebGL: [...held.values()].reduce((sum, bytes) => sum + bytes, 0),
      canvases: [...alive].reduce((sum, { width, height }) => sum + 4 * width * height, 0),
    };
  };
}

async function memoryOf(page) {
  const session = await page.context().newCDPSession(page);
  await page.waitForTimeout(500);
  await atRest(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const bytes = {
    script: usedSize + backingStorageSize,
    page: embedderHeapUsedSize,
    ...(await page.evaluate(() => window.graphicsBytes())),
  };
  const lines = await page.locator('[role=log] > ol > li').count();
  const parts = Object.entries(bytes).map(([part, size]) => `${part} ${(size / 1e6).toFixed(1)}`);
  return {
    total: Object.values(bytes).reduce((a, b) => a + b) / 1e6,
    parts: `${parts.join(', ')}, with ${lines} lines of log,`,
  };
}

export async function memoryRows(): Promise<Row[]> {
  const table = await newTable(roadChase, chaseOf(1, 3, BUSY_CITY));
  const { view, send, typeDice, leave } = await sitAt((await rig()).lobby, table);
  typeDice();
  const page = await newPage({ viewport: { width: 1366, height: 768 }, deviceScaleFactor: 0.25 }, SPEED_UP);
  await page.addInitScript(watchGraphics);
  await show(page, table.key);
  const memoryAt = async (tiles) => {
    while (view.entries('tile').size < tiles) {
      activate(view, send);
      await atRest(page);
    }
    return memoryOf(page);
  };
  const [early, late] = [await memoryAt(EARLY), await memoryAt(LATE)];
  await page.close();
  leave();
  const note = `in MB, ${early.parts} at ${EARLY} tiles; ${late.parts} at ${LATE}.`;
  return [{ name: 'memory', ours: late.total, baseline: early.total, unit: 'MB', target: 1.2, note }];
}
