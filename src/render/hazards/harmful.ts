import { bearing, toward } from '../../geometry/angle';
import { type Chance, lump, somewhereIn } from '../../geometry/chance';
import { cellKey } from '../../geometry/grid';
import { distance, type Point } from '../../geometry/point';
import { boxHolds, extentAlong, grow, sidesOf } from '../../geometry/polygon';
import { encloses } from '../../geometry/ring';
import { afterDark } from '../light/glow';
import { CHROME, light, SHADOW, TERRAIN, translucent } from '../palette';
import { type Brush, fill, fillBlock, fillDisc, ORIGIN, shows, spread, stroke, turned } from '../terrain/brush';
import { COATS, EMBER, type Flame, paintFlame, paintPuff, WIND } from '../units/fire-art';
import { alongShore, eachCell, edgeRings, fillRings, flooded, type Painter, type Patch, reads } from './patch';

// Ground that hurts: fire, spikes and mines.

/** How far south of its centre each stands, and how tall it is. */
// biome-ignore format: a table
const FLAMES_IN_A_CELL = [[0, 1], [0.36, 1.28]] as const;
const STEEL = { bright: '#E3E8EC', dull: '#8F9AA5', dark: '#1B2027' };
const MINE = { shell: '#66735A', lamp: '#E2452F' };
const CAST = translucent(SHADOW.colour, 0.4);

/** How far downwind of a cell each puff of its smoke is, how large, and how thick. */
// biome-ignore format: a table
const PUFFS = [['grey', 1.6, 1.05, 0.22], ['dark', 1.2, 0.95, 0.36], ['black', 0.8, 0.8, 0.4], ['lit', 0.55, 0.5, 0.6]] as const;

/** From the downwind edge alone. Over the fire itself it would only dim the flames. */
function paintSmoke(brush: Brush, patch: Patch): void {
  const { context } = brush;
  const alpha = context.globalAlpha;
  for (const [i, [tone, far, radius, thickness]] of PUFFS.entries()) {
    context.globalAlpha = alpha * thickness;
    eachCell(brush, patch, 3, (cell, chance) => {
      if (encloses(patch.hazard.outline, toward(cell, WIND, 1))) return;
      const at = toward(cell, WIND + chance(-14, 14) * (i % 2 ? 1 : -0.5), far * chance(0.9, 1.15));
      paintPuff(context, tone, at, radius, chance);
    });
  }
  context.globalAlpha = alpha;
}

export const paintFire: Painter = (brush, patch) => {
  const { shore, unit, heart, radius } = patch;
  if (shows(brush, 0.3)) paintSmoke(brush, patch);
  for (const width of [1.1, 0.8, 0.5, 0.25]) edgeRings(brush, translucent('#FF7008', 0.06), width, shore);
  flooded(brush, '#4A1A10', shore, () => {
    if (reads(brush, patch, 0.3))
      eachCell(brush, patch, 2, (cell, chance) => {
        const at = somewhereIn(chance, cell, 0.25);
        for (const size of [0.8, 0.6, 0.4]) fillDisc(brush, translucent('#E8500C', 0.17), at, size);
      });
    for (const width of [0.6, 0.28]) edgeRings(brush, translucent(TERRAIN.soot, 0.5), width, shore);
  });
  alongShore(brush, patch, 0.3, (at, chance) => fillDisc(brush, '#FFA428', at, chance(0.015, 0.035)));
  const flames: Flame[] = [];
  eachCell(brush, patch, 3, (cell, chance) => {
    const heat = 1.25 - (0.55 * distance(cell, heart)) / radius;
    for (const [down, size] of FLAMES_IN_A_CELL) {
      const foot = { x: cell.x + chance(-0.3, 0.3), y: cell.y + down + chance(-0.1, 0.1) };
      const height = size * heat * chance(0.8, 1.25) * unit ** 0.8;
      const [lean, curl] = [chance(-0.32, 0.02), chance(-1, 1)];
      if (chance() < unit ** -1.6 || patch.cells.length < 4) flames.push({ foot, height, lean, curl });
    }
  });
  const { globalAlpha } = brush.context;
  const paintFlames = (): void => {
    brush.context.globalAlpha = globalAlpha;
    for (const coat of COATS)
      for (const flame of flames)
        if (shows(brush, flame.height * coat.share * 0.5)) paintFlame(brush.context, flame, coat);
  };
  // Under the dark, their yellow would go red.
  if (brush.glows) afterDark(brush, paintFlames);
  else paintFlames();
  if (shows(brush, 0.06))
    eachCell(brush, patch, 3, (cell, chance) => {
      for (let i = 0; i < 3; i++)
        fillDisc(brush, EMBER, toward(cell, WIND + chance(-40, 40), chance(0.4, 2)), chance(0.012, 0.032));
    });
};

const LINK = 0.36;

/** One link of a scissor frame, which lies up the canvas, with a tooth to each side. */
function paintLink(brush: Brush): void {
  const [half, rail] = [LINK / 2, 0.14];
  fillBlock(brush, STEEL.dark, 0, 0, 2 * rail + 0.08, LINK + 0.02);
  for (const side of [-1, 1]) {
    const at = (x: number, y: number): Point => ({ x: side * x, y });
    fill(brush, STEEL.dark, [at(rail, -half), at(0.47, 0), at(rail, half)]);
    fill(brush, STEEL.dull, [at(0.19, 0), at(0.41, 0), at(0.19, 0.11)]);
    fill(brush, STEEL.bright, [at(0.19, -0.11), at(0.41, 0), at(0.19, 0.01)]);
    stroke(brush, STEEL.dull, 0.045, [[at(-rail, -half), at(rail, half)]]);
  }
  fillDisc(brush, STEEL.bright, ORIGIN, 0.04);
}

/** Strips lie along the longest side, as many abreast as there is room for. */
export const paintSpikes: Painter = (brush, { hazard: { outline }, border }) => {
  const [longest] = sidesOf(outline).sort((a, b) => distance(...b) - distance(...a));
  const way = bearing(...(longest as [Point, Point]));
  const places = (degrees: number, gap: number): number[] => {
    const [low, high] = extentAlong(outline, toward(ORIGIN, degrees, 1));
    const count = Math.max(1, Math.floor((high - low) / gap + 0.01));
    return spread(count * gap, count).map((place) => place + (low + high) / 2);
  };
  const near = grow(brush.view, 1);
  const links = places(way + 90, 1)
    .flatMap((across) => places(way, LINK).map((along) => toward(toward(ORIGIN, way + 90, across), way, along)))
    .filter((at) => boxHolds(near, at) && encloses(outline, at));
  fillRings(brush, translucent(CHROME.ink, 0.16), border);
  for (const { x, y } of links)
    turned(brush, { x: x + 0.05, y: y + 0.07 }, way, () => fillBlock(brush, CAST, 0, 0, 0.46, LINK));
  for (const at of links) turned(brush, at, way, () => paintLink(brush));
};

function paintMine(brush: Brush, at: Point, chance: Chance): void {
  if (!shows(brush, 0.2)) {
    fillDisc(brush, STEEL.dark, at, 0.3);
    return;
  }
  const first = chance(0, 60);
  const studs = [0, 1, 2, 3, 4, 5].map((i) => toward(at, first + 60 * i, 0.27));
  fill(brush, translucent(TERRAIN.dirt, 0.75), lump(chance, at, 0.43, 9, 0.22));
  fillDisc(brush, CAST, { x: at.x + 0.045, y: at.y + 0.06 }, 0.27);
  for (const stud of studs) fillDisc(brush, STEEL.dark, stud, 0.062);
  fillDisc(brush, STEEL.dark, at, 0.26);
  for (const stud of studs) fillDisc(brush, STEEL.dull, stud, 0.028);
  fillDisc(brush, light(MINE.shell, 0.35), at, 0.21);
  fillDisc(brush, MINE.shell, { x: at.x + 0.015, y: at.y + 0.02 }, 0.19);
  fillDisc(brush, STEEL.dark, at, 0.105);
  fillDisc(brush, MINE.lamp, at, 0.068);
}

function paintCrater(brush: Brush, at: Point, chance: Chance): void {
  const rays = Array.from({ length: 18 }, (_, i) => toward(at, i * 20, i % 2 ? 0.27 : chance(0.36, 0.54)));
  fill(brush, translucent(TERRAIN.soot, 0.5), rays);
  fill(brush, TERRAIN.dirt, lump(chance, at, 0.31, 10, 0.15));
  fillDisc(brush, TERRAIN.soot, at, 0.22);
  fillDisc(brush, '#4A3E33', { x: at.x + 0.04, y: at.y + 0.05 }, 0.15);
}

export const paintMines: Painter = (brush, patch) => {
  const craters = new Set(patch.hazard.spent?.map((point) => cellKey(patch.grid.cellAt(point))));
  eachCell(brush, patch, 1, (cell, chance) => {
    const paint = craters.has(cellKey(cell)) ? paintCrater : paintMine;
    paint(brush, somewhereIn(chance, cell, 0.07), chance);
  });
};
