import { Container, Sprite, Texture } from 'pixi.js';
import { radians } from '../geometry/angle';
import { toScreen, type Viewport } from '../geometry/viewport';
import { pictureIn } from '../world/art';
import { SHADOW } from './palette';
import type { Token } from './picture';
import { drawnSize, loadUnitArt } from './unit-art';

/** A shadow's texture is this much larger than its body, to leave room for the blur. */
const SHADOW_ROOM = 1.4;
const SHADOW_LENGTH_PIXELS = 64;

function canvasOf(width: number, height: number): [HTMLCanvasElement, CanvasRenderingContext2D] {
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width);
  canvas.height = Math.ceil(height);
  return [canvas, canvas.getContext('2d') as CanvasRenderingContext2D];
}

function bodyTexture(image: HTMLImageElement, length: number): Texture {
  const [canvas, context] = canvasOf((length * image.width) / image.height, length);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return Texture.from(canvas, true);
}

function shadowTexture(image: HTMLImageElement): Texture {
  const [length, width] = [SHADOW_LENGTH_PIXELS, (SHADOW_LENGTH_PIXELS * image.width) / image.height];
  const [canvas, context] = canvasOf(width * SHADOW_ROOM, length * SHADOW_ROOM);
  // The picture is drawn off the canvas, so that only its shadow lands.
  context.shadowColor = SHADOW.colour;
  context.shadowBlur = 4;
  context.shadowOffsetX = canvas.width;
  context.drawImage(image, (canvas.width - width) / 2 - canvas.width, (canvas.height - length) / 2, width, length);
  return Texture.from(canvas, true);
}

/** Units and their ghosts, in screen pixels. Each picture is rasterised near the size that it is shown at. */
export class TokenLayer extends Container {
  private readonly shadows = this.addChild(new Container());
  private readonly bodies = this.addChild(new Container());
  private readonly images = new Map<string, HTMLImageElement | null>();
  private readonly textures = new Map<string, Texture>();
  private drawn: readonly unknown[] = [];

  constructor(private readonly onLoad: () => void) {
    super();
  }

  draw(tokens: readonly Token[], viewport: Viewport, resolution: number): void {
    const inputs = [tokens, viewport, resolution];
    if (inputs.every((input, i) => input === this.drawn[i])) return;
    this.drawn = inputs;
    const ready = tokens.flatMap((token) => this.readyFormOf(token) ?? []);
    for (const layer of [this.shadows, this.bodies]) {
      while (layer.children.length < ready.length) layer.addChild(new Sprite({ anchor: 0.5 }));
      for (const spare of layer.children.slice(ready.length)) spare.destroy();
    }
    for (const [i, token] of ready.entries()) {
      const { pose, art, colour, look, alpha } = token;
      const { length, width } = drawnSize(token, viewport.zoom);
      const { x, y } = toScreen(viewport, pose);
      const rotation = radians(pose.heading + viewport.rotation);
      const image = this.imageOf(token) as HTMLImageElement;

      const raster = Math.min(1024, 2 ** Math.ceil(Math.log2(length * resolution * 1.2)));
      const texture = this.texture(`${art} ${colour} ${look} ${raster}`, () => bodyTexture(image, raster));
      Object.assign(this.bodies.children[i] as Sprite, { texture, x, y, rotation, alpha, width, height: length });

      const cast = Math.min(8, Math.max(3, width * 0.13)) * (1 + 3 * pose.altitude);
      Object.assign(this.shadows.children[i] as Sprite, {
        texture: this.texture(art, () => shadowTexture(image)),
        x: x + cast,
        y: y + cast,
        rotation,
        alpha: look === 'ghost' ? 0 : 0.5 * alpha,
        width: width * SHADOW_ROOM,
        height: length * SHADOW_ROOM,
      });
    }
  }

  /** A unit is seen even while the GM's own picture is on its way, or if it never comes. */
  private readyFormOf(token: Token): Token | undefined {
    const standIns: Token[] = pictureIn(token.art)
      ? [
          { ...token, look: 'normal' },
          { ...token, art: 'car' },
        ]
      : [];
    return [token, ...standIns].find((each) => this.imageOf(each));
  }

  /** Null until it has loaded. */
  private imageOf({ art, colour, look }: Token): HTMLImageElement | null {
    const key = `${art} ${colour} ${look}`;
    if (this.images.has(key)) return this.images.get(key) ?? null;
    this.images.set(key, null);
    void loadUnitArt(art, colour, look).then((image) => {
      if (!image) {
        this.images.delete(key);
        return;
      }
      this.images.set(key, image);
      this.drawn = [];
      this.onLoad();
    });
    return null;
  }

  private texture(key: string, make: () => Texture): Texture {
    const texture = this.textures.get(key) ?? make();
    this.textures.set(key, texture);
    return texture;
  }
}
