import { Rectangle, Texture } from 'pixi.js';
import { chanceOf } from '../../geometry/chance';
import { textureOf } from '../canvas-texture';
import { COATS, CURLS, EMBER, FIRELIGHT, paintFlame, paintGlow, paintPuff, SMOKE, type SmokeTone } from './fire-art';

/** Square pictures on one sheet. Each colour is painted, since a tint costs a canvas of its own without WebGL. */
export interface FireSprites {
  /** Any whole number picks one of a few shapes. */
  puff(tone: SmokeTone, shape: number): Texture;
  /** One of `COATS`, by its index. Its foot is at the middle of the bottom edge. */
  flame(coat: number, shape: number): Texture;
  glow: Texture;
  ember: Texture;
}

const SIDE = 128;
const MARGIN = 2;
const TONES = Object.keys(SMOKE) as SmokeTone[];
const MIDDLE = { x: SIDE / 2, y: SIDE / 2 };

function paintSheet(): FireSprites {
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: SIDE * (TONES.length + COATS.length + 1), height: SIDE * CURLS.length });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const radius = SIDE / 2 - MARGIN;
  const cell = (column: number, row: number, paint: () => void): Rectangle => {
    context.setTransform(1, 0, 0, 1, column * SIDE, row * SIDE);
    paint();
    return new Rectangle(column * SIDE, row * SIDE, SIDE, SIDE);
  };
  const puffs = TONES.map((tone, column) =>
    CURLS.map((_, row) => cell(column, row, () => paintPuff(context, tone, MIDDLE, radius, chanceOf(row)))),
  );
  const flames = COATS.map((coat, column) =>
    CURLS.map((curl, row) => {
      const flame = { foot: { x: SIDE / 2, y: SIDE - MARGIN }, height: 2 * radius, lean: 0, curl };
      return cell(TONES.length + column, row, () => paintFlame(context, flame, coat));
    }),
  );
  const last = TONES.length + COATS.length;
  const glow = cell(last, 0, () => paintGlow(context, FIRELIGHT, 1, MIDDLE, radius));
  const ember = cell(last, 1, () => {
    paintGlow(context, FIRELIGHT, 0.7, MIDDLE, radius);
    paintGlow(context, EMBER, 1, MIDDLE, radius / 2, 0.7);
  });
  const { source } = textureOf(canvas);
  const cut = (frame: Rectangle): Texture => new Texture({ source, frame });
  const [puffTextures, flameTextures] = [puffs.map((row) => row.map(cut)), flames.map((row) => row.map(cut))];
  return {
    puff: (tone, shape) => puffTextures[TONES.indexOf(tone)]?.[shape % CURLS.length] as Texture,
    flame: (coat, shape) => flameTextures[coat]?.[shape % CURLS.length] as Texture,
    glow: cut(glow),
    ember: cut(ember),
  };
}

let sheet: FireSprites | undefined;

/** They are painted when something first burns, and kept. */
export function fireSprites(): FireSprites {
  sheet ??= paintSheet();
  return sheet;
}
