import { Texture } from 'pixi.js';
import { releaseCanvas } from './canvas';

/** The canvas is released when the texture's source is destroyed. Until then, Pixi uploads it again after a lost context. */
export function textureOf(canvas: HTMLCanvasElement): Texture {
  const texture = Texture.from(canvas, true);
  texture.source.once('destroy', () => releaseCanvas(canvas));
  return texture;
}
