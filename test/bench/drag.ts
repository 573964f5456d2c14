import { toward } from '../../src/geometry/angle';
import { toScreen } from '../../src/geometry/viewport';
import { damageTrack } from '../../src/rules/damage-track';
import { roadChase } from '../../src/rules/road-chase';
import { segments } from '../../src/rules/segments';
import { speedBands } from '../../src/rules/speed-bands';
import { bandTopsFor } from '../../src/rules/speed-bands/bands';
import { setGear } from '../../src/rules/speed-bands/motion';
import { zones } from '../../src/rules/zones';
import { atRest, newPage, newTable, rig, show, viewportOf } from './browser';
import { act, chaseOf } from './chase';
import { scriptRuns, TRACED } from './script-time';
import { sitAt } from './tables';
import { median, type Row } from './timing';

const FRAME_MS = 1000 / 60;
const THOUGHT_MS = 1000;
const PRESSES = 5;
const MOVES_A_PRESS = 5;

/** A starter in which one unit is sped up, and has the turn. */
function starter(ruleset, index, id, speedUp = (_sheet) => {}) {
  const opening = ruleset.starters[index].build();
  speedUp(opening.units.find((unit) => unit.id === id).template.sheet);
  const ready = ({ view, send }) => {
    send({ type: 'fight', on: false });
    const value = [{ label: 'Ready', amount: ruleset === segments ? 9 : 50, roll: 'initiative', once: true }];
    send({ type: 'edit', subject: { kind: 'sheet', id }, path: ['modifiers'], value });
    send({ type: 'fight', on: true });
    if (view.fight.active !== id) throw new Error(`It is not ${id}'s turn.`);
  };
  return { ruleset, opening, ready };
}

const fast = (sheet) => setGear(Object.assign(sheet, { bandTops: bandTopsFor(10) }), 'fast', 20);

const CASES = {
  'speed-bands, squares': () => starter(speedBands, 0, 'bulwark', fast),
  'speed-bands, hexes': () => starter(speedBands, 1, 'mule', fast),
  'road-chase': () => ({
    ruleset: roadChase,
    opening: chaseOf(3, 6),
    ready: ({ view, send, typeDice }) => {
      typeDice();
      act(view, send, 'mandatory');
    },
  }),
  zones: () => starter(zones, 0, 'lancet'),
  'damage-track': () =>
    starter(damageTrack, 0, 'whippet', (sheet) => Object.assign(sheet, { speed: 50, topSpeed: 60 })),
  segments: () => starter(segments, 0, 'swift'),
};

/** The script's CPU time from each press or move of the pointer until the next input, and of the longest timer outside a drag. */
function scriptTimes(trace) {
  const runs = scriptRuns(
    trace,
    trace.find(({ args }) => args?.data?.type === 'pointerdown'),
  );
  const times = { pointerdown: [], pointermove: [], ahead: 0 };
  let open = null;
  for (const { name, args, ms } of runs) {
    const type = name === 'EventDispatch' && args.data.type;
    if (type === 'pointerdown' || (open && type === 'pointermove')) {
      open = times[type];
      open.push(0);
    } else if (type === 'keydown') open = null;
    if (open) open[open.length - 1] += ms;
    else if (name === 'TimerFire') times.ahead = Math.max(times.ahead, ms);
  }
  return times;
}

/** The GM's screen, traced from its start, and a way to drag the active unit to stops all over its reach. */
async function readyToDrag({ ruleset, opening, ready }) {
  const table = await newTable(ruleset, opening);
  const gm = await sitAt((await rig()).lobby, table);
  gm.commandRoom({ type: 'autopilot', on: false });
  ready(gm);
  const unit = gm.view.get('unit', gm.view.fight.active);
  const gaits = ruleset.offers(gm.view, unit).flatMap(({ input, refusal }) => (!refusal && input.gaits) || []);
  const cells = gaits.length > 0 ? Math.max(...gaits.map(({ max }) => max)) : null;
  const other = gm.view.all('unit').findLast(({ id }) => id !== unit.id);

  // Fewer pixels are quicker to fill, and the script is the same.
  const page = await newPage({ viewport: { width: 1366, height: 768 }, deviceScaleFactor: 0.25 });
  await (await rig()).browser.startTracing(page, TRACED);
  await show(page, table.key);
  const [viewport, box] = [await viewportOf(page), await page.locator('.map canvas').boundingBox()];
  const moveTo = async (point) => {
    const { x, y } = toScreen(viewport, point);
    await page.mouse.move(box.x + x, box.y + y);
    await atRest(page);
  };
  const drag = async (press: number) => {
    // As in play, each press meets a map that has changed, after a moment's thought.
    const { x, y, heading } = other.pose;
    gm.send({ type: 'place', unit: other.id, at: { x: x + (press % 2), y, heading } });
    await page.waitForTimeout(THOUGHT_MS);
    await moveTo(unit.pose);
    await page.mouse.down();
    await atRest(page);
    for (let move = 1; move <= MOVES_A_PRESS; move++) {
      const degrees = unit.pose.heading + (press - (PRESSES - 1) / 2) * 15;
      await moveTo(toward(unit.pose, degrees, ((cells ?? 30) * 0.9 * move) / MOVES_A_PRESS));
    }
    await page.keyboard.press('Shift');
    if ((await page.locator('.plan-card').count()) === 0) throw new Error(`${unit.name} was given no plan.`);
    await page.keyboard.press('Escape');
    await page.mouse.up();
  };
  return { page, drag, cells };
}

async function timesIn(setting) {
  const { browser } = await rig();
  const { page, drag, cells } = await readyToDrag(setting);
  for (let press = 0; press < PRESSES; press++) await drag(press);
  const {
    pointerdown: presses,
    pointermove: moves,
    ahead,
  } = scriptTimes(JSON.parse(await browser.stopTracing()).traceEvents);
  await page.close();
  if (presses.length !== PRESSES || moves.length !== PRESSES * MOVES_A_PRESS)
    throw new Error(`The trace has ${presses.length} presses and ${moves.length} moves.`);
  return { cells, presses, moves, ahead };
}

export async function dragRows(): Promise<Row[]> {
  const found = [];
  for (const [rules, settingOf] of Object.entries(CASES)) found.push({ rules, ...(await timesIn(settingOf())) });
  const row = (name, kind, extra = (_each) => ''): Row => ({
    name,
    ours: Math.max(...found.flatMap((each) => each[kind])),
    baseline: FRAME_MS,
    allowance: true,
    target: 1,
    note: `the slowest of all.${found
      .map((each) => {
        const { rules, cells, [kind]: times } = each;
        const reach = cells === null ? '' : `, ${cells} cells`;
        const [middle, most] = [median(times), Math.max(...times)].map((time) => time.toFixed(1));
        const over = times.filter((time) => time > FRAME_MS).length;
        return `\n  ${rules}${reach}: median ${middle} ms, slowest ${most} ms, ${over} of ${times.length} over${extra(each)}`;
      })
      .join('')}`,
  });
  return [
    row('press', 'presses', ({ ahead }) => `; longest task while still ${ahead.toFixed(1)} ms`),
    row('drag', 'moves'),
  ];
}
