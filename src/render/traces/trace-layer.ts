import { Container, Graphics, Sprite, type Texture } from 'pixi.js';
import { type Point, scale, subtract } from '../../geometry/point';
import { fullSize } from '../../world/drawn/token';
import type { Burn, Skid, Trace } from '../../world/traces/trace';
import { textureOf } from '../canvas-texture';
import { BURN_REACH, burnPicture } from './burns';
import { type Smear, tyreLines } from './tyre-lines';

/** Pixi's line joins misbehave on very small numbers, so skids are drawn this much larger and scaled back. */
const MAGNIFY = 64;
const RUBBER = { colour: '#0E1218', alpha: 0.42 };
/** A line is drawn in so many steps of darkness. */
const SHADES = 5;
/** In cells. */
const WIDEST_GAUGE = 0.62;
const VARIANTS = 4;

const shadeOf = ({ strength }: Smear): number => Math.ceil(strength * SHADES);

function skidMarks(skid: Skid, zoom: number): Graphics {
  // Any wider, and an enlarged vehicle's tyres would cross the walls that it passed.
  const gauge = Math.min(fullSize(skid, zoom).width * 0.66, Math.max(WIDEST_GAUGE, skid.footprint.width * 0.75));
  const origin = skid.poses[0] as Point;
  const graphics = new Graphics({ x: origin.x, y: origin.y, scale: 1 / MAGNIFY });
  const local = (point: Point): Point => scale(subtract(point, origin), MAGNIFY);
  for (const line of tyreLines(skid, gauge)) {
    let start = 0;
    for (const [i, smear] of line.entries()) {
      const next = line[i + 1];
      if (i === 0 || (next && shadeOf(next) === shadeOf(smear))) continue;
      const alpha = (RUBBER.alpha * Math.max(1, shadeOf(smear))) / SHADES;
      graphics.poly(line.slice(start, i + 1).map(local), false);
      graphics.stroke({ color: RUBBER.colour, alpha, width: gauge * 0.2 * MAGNIFY, join: 'bevel' });
      start = i;
    }
  }
  return graphics;
}

/** Skid marks, scorches and craters. Each is drawn once, and a skid again when vehicles change size with the zoom. */
export class TraceLayer extends Container {
  private readonly textures = new Map<string, Texture>();
  private readonly drawn = new Map<Trace, Container>();
  private traces: readonly Trace[] = [];
  private zoom = 1;

  draw(traces: readonly Trace[], zoom: number): void {
    const resized = Math.abs(Math.log(zoom / this.zoom)) > 0.2;
    if (traces === this.traces && !resized) return;
    this.traces = traces;
    if (resized) this.zoom = zoom;
    const wanted = new Set(traces);
    for (const [trace, child] of this.drawn) {
      if (wanted.has(trace) && !(resized && trace.kind === 'skid')) continue;
      child.destroy();
      this.drawn.delete(trace);
    }
    for (const trace of traces) {
      const child = this.drawn.get(trace) ?? (trace.kind === 'skid' ? skidMarks(trace, this.zoom) : this.burn(trace));
      // Adding it again puts it on top, so that every screen has them in one order.
      this.drawn.set(trace, this.addChild(child));
    }
  }

  private burn({ id, kind, at, radius }: Burn): Sprite {
    const variant = Number(id) % VARIANTS;
    const texture = this.textures.get(kind + variant) ?? textureOf(burnPicture(kind, variant));
    this.textures.set(kind + variant, texture);
    const side = 2 * BURN_REACH * radius;
    return new Sprite({ texture, anchor: 0.5, x: at.x, y: at.y, width: side, height: side });
  }
}
