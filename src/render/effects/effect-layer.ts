import { Sprite, type Texture } from 'pixi.js';
import { radians } from '../../geometry/angle';
import { remembered } from '../../geometry/memo';
import type { Viewport } from '../../geometry/viewport';
import type { Effect } from '../../world/drawn/effect';
import { textureOf } from '../canvas-texture';
import type { Token } from '../picture';
import { Pool } from '../pool';
import type { SmokeTone } from '../units/fire-art';
import { fireSprites } from '../units/fire-sprites';
import type { Particle, Shape } from './particle';
import { particlesOf } from './particles-of';
import { PAINTERS } from './shapes';

/** A texture's side, in pixels. One that is drawn small would shimmer if it were fine. */
const SIDES: Partial<Record<Shape, number>> = {
  ring: 256,
  slash: 256,
  spark: 16,
  cinder: 16,
  ion: 16,
  bit: 24,
  core: 16,
  thread: 16,
  tracer: 48,
  rocket: 48,
};

function paint(shape: Shape): Texture {
  const side = SIDES[shape] ?? 128;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.setTransform(side / 2, 0, 0, side / 2, side / 2, side / 2);
  PAINTERS[shape](context);
  return textureOf(canvas);
}

/** Shots, crashes and explosions, in screen pixels. */
export class EffectLayer extends Pool<Sprite> {
  private readonly textures = new Map<Particle['shape'], Texture>();
  private drawn: readonly Effect[] = [];

  constructor() {
    super(() => new Sprite({ anchor: 0.5 }));
  }

  draw(effects: readonly Effect[], tokens: readonly Token[], viewport: Viewport): void {
    if (effects.length === 0 && this.drawn.length === 0) return;
    this.drawn = effects;
    for (const effect of effects) {
      for (const { shape, x, y, width, length, degrees, alpha } of particlesOf(effect, tokens, viewport)) {
        const texture = remembered(this.textures, shape, () =>
          shape in PAINTERS ? paint(shape as Shape) : fireSprites().puff(shape as SmokeTone, 0),
        );
        this.show({ texture, x, y, width, height: length, rotation: radians(degrees), alpha });
      }
    }
    this.finish();
  }
}
