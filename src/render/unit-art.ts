import type { Art, Colour } from '../world/unit';
import { CHROME, channelsOf, light, mix, shade, TERRAIN, UNIT_COLOURS } from './palette';

export type Look = 'normal' | 'ghost' | 'wreck';

const DRAWINGS = import.meta.glob<string>('../../assets/units/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The files are drawn in three tones of sky blue, which stand for the owner's colour. */
const OWNER_TONES: Record<string, (colour: string) => string> = {
  '#9AD0EE': (colour) => light(colour, 0.42),
  '#56B4E9': (colour) => colour,
  '#3C79A0': (colour) => shade(colour, 0.38),
};

const RASTER_LENGTH = 512;
const ASH = '#B0A596';

const urls = new Map<string, string>();

function drawingOf(art: Art): string {
  const drawing = DRAWINGS[`../../assets/units/${art}.svg`];
  if (!drawing) throw new Error(`assets/units has no ${art}.svg`);
  return drawing;
}

/** A drawing's width divided by its length. */
export function artAspect(art: Art): number {
  const [, width, length] = drawingOf(art).match(/viewBox="\S+ \S+ (\S+) (\S+)"/) ?? [];
  return Number(width) / Number(length);
}

function burnt(paint: string): string {
  const [red, green, blue] = channelsOf(paint);
  const brightness = (0.3 * red + 0.6 * green + 0.1 * blue) / 255;
  const charred = mix(TERRAIN.soot, ASH, brightness ** 2);
  return paint in OWNER_TONES ? mix(charred, TERRAIN.rust, 0.22) : charred;
}

function repaint(paint: string, colour: Colour, look: Look): string {
  if (paint === CHROME.ink) return paint;
  if (look === 'wreck') return burnt(paint);
  const owned = OWNER_TONES[paint]?.(UNIT_COLOURS[colour]) ?? paint;
  return look === 'ghost' ? mix(owned, CHROME.text, 0.45) : owned;
}

/** A `data:` URL of a unit's picture, nose up. */
export function unitArtUrl(art: Art, colour: Colour, look: Look = 'normal'): string {
  const key = `${art} ${colour} ${look}`;
  let url = urls.get(key);
  if (!url) {
    const svg = drawingOf(art)
      .replace(/#[0-9a-f]{6}\b/gi, (paint) => repaint(paint.toUpperCase(), colour, look))
      .replace('<svg', `<svg width="${Math.round(RASTER_LENGTH * artAspect(art))}" height="${RASTER_LENGTH}"`);
    url = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    urls.set(key, url);
  }
  return url;
}
