import { Container, Sprite, type Texture } from 'pixi.js';
import { Pool } from '../pool';
import { COATS } from './fire-art';
import { fireSprites } from './fire-sprites';
import type { Blob, Fumes } from './fumes';

/** Every unit's smoke, and then its fire, in screen pixels. */
export class FumeLayer extends Container {
  private readonly smoke = this.addChild(new Pool(() => new Sprite({ anchor: 0.5 })));
  private readonly flames = this.addChild(new Pool(() => new Sprite({ anchor: { x: 0.5, y: 1 } })));
  private readonly embers = this.addChild(new Pool(() => new Sprite({ anchor: 0.5 })));

  draw(all: readonly Fumes[]): void {
    for (const { puffs, glows, flames, embers, alpha } of all) {
      const sprites = fireSprites();
      const blob = (texture: Texture, { x, y, radius, alpha: own }: Blob): Partial<Sprite> => ({
        texture,
        x,
        y,
        width: 2 * radius,
        height: 2 * radius,
        alpha: own * alpha,
      });
      for (const puff of puffs) this.smoke.show(blob(sprites.puff(puff.tone, puff.shape), puff));
      for (const glow of glows) this.smoke.show(blob(sprites.glow, glow));
      for (const coat of COATS.keys())
        for (const { foot, height, lean, shape } of flames)
          this.flames.show({
            texture: sprites.flame(coat, shape),
            ...foot,
            width: height,
            height,
            rotation: lean,
            alpha,
          });
      for (const ember of embers) this.embers.show(blob(sprites.ember, ember));
    }
    for (const pool of [this.smoke, this.flames, this.embers]) pool.finish();
  }
}
