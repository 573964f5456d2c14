import type { Grid } from '../../geometry/grid';
import type { Feature } from '../../world/feature';
import { type Hazard, type HazardStyle, isBasin } from '../../world/hazard';
import { releaseCanvas } from '../canvas';
import { lookOf } from '../lands/looks';
import { afterDark } from '../light/glow';
import { CHROME, PAPER, SIGNAL, translucent } from '../palette';
import { type Brush, stroke } from '../terrain/brush';
import { paintFire, paintMines, paintSpikes } from './harmful';
import { edgeRings, flooded, type Painter, type Patch, patchOf, waves } from './patch';
import { paintPit } from './pit';
import { paintIce, paintOil } from './slippery';
import { paintDeepWater, paintMud, paintSand, paintShallows } from './slow';

/** How far a hazard's paint may spill over its outline, in cells: the rest of a cell, and a fire's smoke. */
export const HAZARD_SPILL = 3;
const HIDDEN_ALPHA = 0.55;

// biome-ignore format: a table
const PAINTERS: Record<HazardStyle, Painter> = {
  mud: paintMud, sand: paintSand, shallows: paintShallows, 'deep-water': paintDeepWater,
  oil: paintOil, ice: paintIce,
  fire: paintFire, spikes: paintSpikes, mines: paintMines, pit: paintPit,
};

// Records never change. Only a preview can show one on another grid than its map's.
const known = new WeakMap<Hazard, { key: string; patch: Patch }>();

export function patchesOf(brush: Brush, features: readonly Feature[], grid: Grid, gridded: boolean): Patch[] {
  const key = `${grid.kind} ${gridded} ${brush.seed} ${brush.grain}`;
  return features.flatMap((hazard) => {
    if (hazard.kind !== 'hazard' || (isBasin(hazard) && lookOf('docks').paintBasins)) return [];
    if (known.get(hazard)?.key !== key) known.set(hazard, { key, patch: patchOf(brush, hazard, grid, gridded) });
    return known.get(hazard)?.patch ?? [];
  });
}

function paintPatch(brush: Brush, patch: Patch): void {
  brush.context.save();
  Object.assign(brush.context, { lineCap: 'round', lineJoin: 'round' });
  PAINTERS[patch.hazard.style](brush, patch);
  brush.context.restore();
}

/** They are painted apart and faded as one, or each coat of paint would show through the next. */
function paintFaded(brush: Brush, patches: readonly Patch[]): void {
  const { context } = brush;
  const { width, height } = context.canvas;
  const sheet = Object.assign(document.createElement('canvas'), { width, height });
  const apart = { ...brush, context: sheet.getContext('2d') as CanvasRenderingContext2D };
  apart.context.setTransform(context.getTransform());
  for (const patch of patches) {
    const hatching = waves(brush, patch, 45, [0.3 * patch.unit, 1], () => 0);
    flooded(apart, translucent(PAPER, 0.2), patch.border, () =>
      stroke(apart, translucent(SIGNAL.risk, 0.8), 0.045 * patch.unit, hatching),
    );
    paintPatch(apart, patch);
  }
  context.save();
  context.resetTransform();
  context.globalAlpha = HIDDEN_ALPHA;
  context.drawImage(sheet, 0, 0);
  context.restore();
  releaseCanvas(sheet);
}

/** Their patterns, which lie over roads and under the grid. */
export function paintHazards(brush: Brush, patches: readonly Patch[]): void {
  const hidden = patches.filter(({ hazard }) => hazard.hidden);
  for (const patch of patches) if (!hidden.includes(patch)) paintPatch(brush, patch);
  if (hidden.length > 0) paintFaded(brush, hidden);
}

function paintOutlines(brush: Brush, patches: readonly Patch[]): void {
  const { context, pixel } = brush;
  const width = Math.min(4 * pixel, Math.max(1.5 * pixel, 0.05 * brush.grain));
  context.save();
  for (const { hazard, border } of patches) {
    context.setLineDash(hazard.hidden ? [4 * width, 3 * width] : []);
    edgeRings(brush, translucent(CHROME.ink, 0.55), width + 2 * pixel, border);
    edgeRings(brush, hazard.hidden ? PAPER : SIGNAL.risk, width, border);
  }
  context.restore();
}

/** Amber round the cells that count, or dashed paper where only the GM sees it. The dark does not dim them. */
export function outlineHazards(brush: Brush, patches: readonly Patch[]): void {
  paintOutlines(brush, patches);
  afterDark(brush, () => paintOutlines(brush, patches));
}
