import { Container, Sprite } from 'pixi.js';
import { type Box, boxContains, grow } from '../geometry/polygon';
import { releaseCanvas } from './canvas';
import { textureOf } from './canvas-texture';
import type { Ground } from './ground';

/** Painted beyond each side of a tile, so that neighbours overlap and no seam shows at any scale. */
const BLEED_PIXELS = 2;
const RETRY_MS = 3000;

/** Painted ground has no gaps, but a GM's picture may have. */
const isOpaque = ({ bounds, paintPicture }: Ground, box: Box): boolean =>
  !paintPicture && (!bounds || boxContains(bounds, box));

/** A part of the ground, at so many pixels to a cell. It shows nothing until it is first baked. */
export class TerrainTile extends Container {
  isStale = true;
  /** For its part of a picture. */
  isWaiting = false;
  private sources: readonly unknown[] = [];

  /** `onChange` is called when its picture has come, or is to be asked for again. */
  constructor(
    readonly box: Box,
    private readonly density: number,
    private readonly onChange: () => void,
  ) {
    super();
  }

  get isBaked(): boolean {
    return this.children.length > 0;
  }

  /** It goes stale if a change to the scene has touched it. */
  notice(ground: Ground): void {
    if (this.isStale) return;
    const sources = ground.sourcesOf(this.box);
    this.isStale = sources.length !== this.sources.length || sources.some((source, i) => source !== this.sources[i]);
  }

  /** With a picture, it finishes later. */
  bake(ground: Ground): void {
    if (this.isWaiting) return;
    const { density } = this;
    const painted = grow(this.box, BLEED_PIXELS / density);
    const canvas = document.createElement('canvas');
    canvas.width = Math.round((painted.right - painted.left) * density);
    canvas.height = Math.round((painted.bottom - painted.top) * density);
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    const finish = (): void => {
      ground.paint(context, painted, density);
      this.show(canvas, painted, isOpaque(ground, painted));
    };
    this.sources = ground.sourcesOf(this.box);
    this.isStale = false;
    if (!ground.paintPicture) {
      finish();
      return;
    }
    this.isWaiting = true;
    void ground.paintPicture(context, painted, density).then((whole) => {
      this.isWaiting = false;
      this.onChange();
      if (!this.destroyed && (whole || !this.isBaked)) finish();
      else releaseCanvas(canvas);
      if (!this.destroyed && !whole) setTimeout(() => this.retry(), RETRY_MS);
    });
  }

  override destroy(): void {
    super.destroy({ children: true, texture: true, textureSource: true });
  }

  private retry(): void {
    this.isStale = true;
    this.onChange();
  }

  private show(canvas: HTMLCanvasElement, { left, top }: Box, opaque: boolean): void {
    this.children[0]?.destroy({ texture: true, textureSource: true });
    const sprite = this.addChild(new Sprite({ texture: textureOf(canvas), x: left, y: top, scale: 1 / this.density }));
    // Blending would read back every pixel of the screen, four times over with antialiasing.
    if (opaque) sprite.blendMode = 'none';
  }
}
