import { Container, Sprite } from 'pixi.js';
import { radians } from '../../geometry/angle';
import { textureOf } from '../canvas-texture';
import type { ShownTrain } from '../picture';

const PIXELS_A_CELL = 44;
/** Room for its shadow and its lamps, in cells. */
const MARGIN = 0.8;

function spriteOf({ length, width, paint }: ShownTrain): Sprite {
  const pixels = (cells: number): number => Math.ceil((cells + 2 * MARGIN) * PIXELS_A_CELL);
  const canvas = Object.assign(document.createElement('canvas'), { width: pixels(width), height: pixels(length) });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.setTransform(PIXELS_A_CELL, 0, 0, PIXELS_A_CELL, canvas.width / 2, canvas.height / 2);
  paint(context, length, width);
  return new Sprite({ texture: textureOf(canvas), anchor: 0.5, scale: 1 / PIXELS_A_CELL });
}

/** The trains on level crossings. Each is painted once, and slides. */
export class TrainLayer extends Container {
  private readonly sprites = new Map<string, Sprite>();

  draw(trains: readonly ShownTrain[]): void {
    for (const [id, sprite] of this.sprites) {
      if (trains.some((train) => train.id === id)) continue;
      sprite.destroy({ texture: true, textureSource: true });
      this.sprites.delete(id);
    }
    for (const train of trains) {
      const sprite = this.sprites.get(train.id) ?? this.addChild(spriteOf(train));
      this.sprites.set(train.id, sprite);
      Object.assign(sprite, { ...train.centre, rotation: radians(train.heading), alpha: train.alpha });
    }
  }
}
