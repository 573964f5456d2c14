import { Container, type Renderer, Sprite, type Texture } from 'pixi.js';
import { radians } from '../../geometry/angle';
import { boxAround, boxesMeet, grow } from '../../geometry/polygon';
import { shownBox, type Viewport } from '../../geometry/viewport';
import { textureOf } from '../canvas-texture';
import { type Beam, paintOnSheet } from './beam';

interface Baked {
  beam?: Beam;
  context: CanvasRenderingContext2D;
  texture: Texture;
  sprites: [gain: Sprite, haze: Sprite];
}

/**
 * Over dark ground, a 2D canvas's "overlay" scales what is there, so markings keep their contrast in a beam.
 * Pixi has it in WebGL only as a filter, but a plain blend function does nearly the same. A new context forgets it.
 */
export function teachOverlay(renderer: Renderer): void {
  if (!('gl' in renderer)) return;
  const { blendModesMap } = renderer.state as unknown as { blendModesMap: Record<string, number[]> };
  blendModesMap.overlay = [renderer.gl.DST_COLOR, renderer.gl.ONE, renderer.gl.ZERO, renderer.gl.ONE];
}

/** The lights that move. Each has a small texture while it is near the screen, which is painted only when it changes. */
export class LightLayer extends Container {
  // Apart, so that each blend is one batch.
  private readonly gains = this.addChild(new Container({ blendMode: 'overlay' }));
  private readonly hazes = this.addChild(new Container());
  private readonly baked = new Map<string, Baked>();

  constructor() {
    super({ isRenderGroup: true });
  }

  draw(beams: readonly Beam[], viewport: Viewport): void {
    const shown = shownBox(viewport);
    const near = grow(shown, (shown.right - shown.left) / 2);
    const spare = new Set(this.baked.keys());
    for (const beam of beams) {
      const { left, top, right, bottom } = beam.box;
      const around = grow(boxAround([beam.pose]), Math.hypot(Math.max(-left, right), Math.max(-top, bottom)));
      const baked = this.baked.get(beam.id);
      if (!boxesMeet(around, baked ? near : shown)) continue;
      spare.delete(beam.id);
      if (baked?.beam !== beam) this.update(baked ?? this.add(beam), beam);
    }
    for (const id of spare) {
      const { sprites, texture } = this.baked.get(id) as Baked;
      for (const sprite of sprites) sprite.destroy();
      texture.destroy(true);
      this.baked.delete(id);
    }
  }

  private add(beam: Beam): Baked {
    const canvas = Object.assign(document.createElement('canvas'), beam.texels);
    // This keeps the canvas off the GPU, so that it cannot be blanked along with WebGL.
    const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    const texture = textureOf(canvas);
    const sprites: Baked['sprites'] = [
      this.gains.addChild(new Sprite(texture)),
      this.hazes.addChild(new Sprite(texture)),
    ];
    const baked = { context, texture, sprites };
    this.baked.set(beam.id, baked);
    return baked;
  }

  private update(baked: Baked, beam: Beam): void {
    if (baked.beam?.paint !== beam.paint) {
      paintOnSheet(baked.context, beam);
      baked.texture.source.update();
    }
    baked.beam = beam;
    const { pose, box, gain, haze } = beam;
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    for (const [i, sprite] of baked.sprites.entries()) {
      const alpha = i ? haze : gain;
      sprite.anchor.set(-box.left / width, -box.top / height);
      Object.assign(sprite, { x: pose.x, y: pose.y, rotation: radians(pose.heading), width, height, alpha });
      sprite.visible = alpha > 0;
    }
  }
}
