import { toward } from '../../../geometry/angle';
import { type Chance, pick } from '../../../geometry/chance';
import type { Point } from '../../../geometry/point';
import { afterDark, paintHalo } from '../../light/glow';
import { light, SHADE, shade, TERRAIN, translucent } from '../../palette';
import { type Brush, fillBlock, fillDisc, ORIGIN, shows, spread, stroke } from '../../terrain/brush';
import { SHADOW_PAINT } from '../../terrain/shadows';

// What stands on a roof. Each is painted about the origin, in grains.

export interface Fitting {
  across: number;
  down: number;
  /** Where a shadow of length 1 falls, as the canvas is turned. */
  cast: Point;
  /** False once the building is damaged. */
  powered: boolean;
}

export type RoofThing = (brush: Brush, chance: Chance, fitting: Fitting) => void;

const STEEL = '#C3C4BC';
const DECKING = '#B08A62';
const WARM = '#FFC66B';

function castShadow(brush: Brush, { across, down, cast }: Fitting, height: number): void {
  fillBlock(brush, SHADOW_PAINT, cast.x * height, cast.y * height, across, down);
}

function ring({ context }: Brush, paint: string, width: number, radius: number): void {
  context.beginPath();
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  Object.assign(context, { strokeStyle: paint, lineWidth: width });
  context.stroke();
}

/** Calls `paint` with the middle and the size of each of a grid of panes. */
function panes(
  { across, down }: Fitting,
  [wide, deep]: readonly [number, number],
  paint: (x: number, y: number, across: number, down: number) => void,
): void {
  const [columns, rows] = [Math.max(1, Math.round(across / wide)), Math.max(1, Math.round(down / deep))];
  for (const x of spread(across, columns))
    for (const y of spread(down, rows)) paint(x, y, across / columns, down / rows);
}

export const fans: RoofThing = (brush, _, fitting) => {
  panes(fitting, [0.5, 0.5], (x, y, across, down) => {
    const size = Math.min(across, down) * 0.88;
    fillBlock(brush, SHADOW_PAINT, x + fitting.cast.x * 0.09, y + fitting.cast.y * 0.09, size, size);
    fillBlock(brush, STEEL, x, y, size, size);
    if (!shows(brush, 0.1)) return;
    fillDisc(brush, shade(TERRAIN.metal, 0.6), { x, y }, size * 0.37);
    const blades = [25, 115].map((degrees) => [-1, 1].map((way) => toward({ x, y }, degrees, way * size * 0.33)));
    stroke(brush, STEEL, size * 0.1, blades);
  });
};

export const duct: RoofThing = (brush, _, fitting) => {
  const { across, down } = fitting;
  castShadow(brush, fitting, 0.06);
  fillBlock(brush, shade(STEEL, 0.3), 0, 0, across, down);
  panes(fitting, [0.3, 0.3], (x, y, wide, deep) =>
    fillBlock(brush, shade(STEEL, 0.06), x, y, wide - 0.04, deep - 0.04),
  );
};

export const stairhead: RoofThing = (brush, _, fitting) => {
  const { across, down } = fitting;
  castShadow(brush, fitting, 0.16);
  fillBlock(brush, light(TERRAIN.paving, 0.4), 0, 0, across, down);
  fillBlock(brush, TERRAIN.paving, 0, 0, across - 0.1, down - 0.1);
  fillBlock(brush, shade(TERRAIN.paving, 0.35), across * 0.14, 0, across * 0.26, down * 0.34);
};

export const waterTank: RoofThing = (brush, _, { across, cast }) => {
  const radius = across / 2;
  fillDisc(brush, SHADOW_PAINT, { x: cast.x * 0.2, y: cast.y * 0.2 }, radius);
  fillDisc(brush, shade(DECKING, 0.55), ORIGIN, radius);
  fillDisc(brush, shade(DECKING, 0.1), ORIGIN, radius * 0.9);
  fillDisc(brush, light(DECKING, 0.2), { x: -cast.x * radius * 0.17, y: -cast.y * radius * 0.17 }, radius * 0.64);
  const staves = spread(180, 5).map((degrees) => [-1, 1].map((way) => toward(ORIGIN, degrees, way * radius * 0.9)));
  stroke(brush, translucent(SHADE, 0.22), 0.02, staves);
  fillDisc(brush, shade(DECKING, 0.55), ORIGIN, radius * 0.16);
};

export const solarPanels: RoofThing = (brush, chance, fitting) => {
  panes(fitting, [0.42, 0.62], (x, y, across, down) => {
    fillBlock(brush, '#B4BEC4', x, y, across - 0.04, down - 0.09);
    fillBlock(brush, light('#31507A', chance(0, 0.13)), x, y, across - 0.09, down - 0.14);
    if (shows(brush, 0.06)) fillBlock(brush, translucent(STEEL, 0.3), x, y, across - 0.09, 0.02);
  });
};

export const skylight: RoofThing = (brush, chance, fitting) => {
  const { across, down, powered } = fitting;
  const size = across > down ? ([0.33, down / 2] as const) : ([across / 2, 0.33] as const);
  castShadow(brush, fitting, 0.08);
  fillBlock(brush, STEEL, 0, 0, across + 0.06, down + 0.06);
  const glaze = (paintOf: (isSunny: boolean) => string): void =>
    panes(fitting, size, (x, y, wide, deep) =>
      fillBlock(brush, paintOf((across > down ? y : x) < 0), x, y, wide - 0.055, deep - 0.055),
    );
  glaze((isSunny) => (isSunny ? '#86A6B2' : '#587686'));
  if (!powered) return;
  afterDark(brush, () => {
    paintHalo(brush.context, WARM, ORIGIN, Math.max(across, down) * 0.75, 0.2);
    glaze((isSunny) => translucent(isSunny ? '#FFCB70' : '#E8A64E', chance(0.6, 0.85)));
  });
};

export const pool: RoofThing = (brush, _, { across, down, powered }) => {
  const [wide, deep, y] = [across - 0.3, down - 0.6, -0.15];
  fillBlock(brush, DECKING, 0, 0, across, down);
  for (const x of spread(across * 0.8, 4)) fillBlock(brush, '#E4DECB', x, down / 2 - 0.21, 0.15, 0.28);
  const water = (rim: string, deeps: string, shallows: string): void => {
    fillBlock(brush, rim, 0, y, wide + 0.08, deep + 0.08);
    fillBlock(brush, deeps, 0, y, wide, deep);
    fillBlock(brush, shallows, 0.04, y + 0.04, wide - 0.16, deep - 0.16);
    for (const lane of spread(deep * 0.85, 3)) fillBlock(brush, deeps, 0, y + lane, wide * 0.74, 0.03);
  };
  water('#E4DECB', '#488C98', '#62A8AE');
  if (!powered) return;
  afterDark(brush, () => {
    water('#7FB4BC', '#17808F', '#27A5B0');
    paintHalo(brush.context, '#2FD0DC', { x: 0, y }, across * 0.7, 0.2);
  });
};

export const garden: RoofThing = (brush, chance, fitting) => {
  const { across, down, cast, powered } = fitting;
  fillBlock(brush, shade(DECKING, 0.12), 0, 0, across, down);
  fillBlock(brush, '#66804F', 0, -down * 0.24, across - 0.1, down * 0.46);
  for (const x of spread(across - 0.1, Math.round(across / 0.36))) {
    const [at, radius] = [{ x, y: -down / 2 + chance(0.2, 0.3) }, chance(0.17, 0.24)];
    fillDisc(brush, '#3C5C3E', at, radius);
    fillDisc(brush, '#6C9454', { x: x - cast.x * 0.04, y: at.y - cast.y * 0.04 }, radius * 0.66);
  }
  for (const x of spread(across * 0.9, Math.floor(across / 0.55))) {
    const colour = pick(chance, ['#BE6A54', '#E0D6BC', '#C9A252']);
    fillDisc(brush, SHADOW_PAINT, { x: x + cast.x * 0.08, y: down * 0.24 + cast.y * 0.08 }, 0.19);
    fillDisc(brush, colour, { x, y: down * 0.24 }, 0.19);
    fillDisc(brush, shade(colour, 0.4), { x, y: down * 0.24 }, 0.035);
  }
  if (!powered) return;
  afterDark(brush, () => {
    paintHalo(brush.context, WARM, ORIGIN, across * 0.65, 0.32);
    for (const y of [0, down / 2 - 0.04]) {
      for (const x of spread(across, Math.round(across / 0.22))) fillBlock(brush, '#FFE2A0', x, y, 0.055, 0.055);
    }
  });
};

export const helipad: RoofThing = (brush, _, { across, cast, powered }) => {
  const radius = across / 2;
  fillDisc(brush, SHADOW_PAINT, { x: cast.x * 0.08, y: cast.y * 0.08 }, radius);
  fillDisc(brush, '#59626A', ORIGIN, radius);
  const mark = (paint: string): void => {
    ring(brush, paint, radius * 0.07, radius * 0.7);
    for (const way of [-1, 1]) fillBlock(brush, paint, way * radius * 0.22, 0, radius * 0.1, radius * 0.72);
    fillBlock(brush, paint, 0, 0, radius * 0.34, radius * 0.1);
  };
  mark('#DDD8C4');
  if (!powered) return;
  afterDark(brush, () => {
    mark(translucent('#BFE8E4', 0.3));
    for (const degrees of spread(360, 8)) {
      const at = toward(ORIGIN, degrees, radius * 0.9);
      paintHalo(brush.context, '#5CF0C8', at, 0.2, 0.5);
      fillDisc(brush, '#BFFFEA', at, 0.035);
    }
  });
};
