import type { Footprint } from '../geometry/pose';
import { type Art, artAspect, pictureIn, TOKEN_RIM } from '../world/art';
import type { Colour } from '../world/unit';
import { ownToken } from './own-tokens';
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
const GHOST_PALLOR = 0.45;
const ASH = '#B0A596';

const BLANK = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg"/>')}`;

const urls = new Map<string, string>();

function drawingOf(art: Art): string {
  const drawing = DRAWINGS[`../../assets/units/${art}.svg`];
  if (!drawing) throw new Error(`assets/units has no ${art}.svg`);
  return drawing;
}

/** In pixels. A drawing is stretched to the token's size; the GM's own picture keeps its shape. */
export function drawnSize(token: Footprint & { art: Art }, zoom: number): Footprint {
  const { art } = token;
  const [length, width, aspect] = [token.length * zoom, token.width * zoom, artAspect(art)];
  if (!pictureIn(art)) return { length, width };
  // It covers as much ground as a drawing would, and is no larger than the unit is long either way.
  const fitted = Math.min(length, length / aspect, Math.sqrt((length * width) / aspect) * (1 + 2 * TOKEN_RIM));
  return { length: fitted, width: fitted * aspect };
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
  return look === 'ghost' ? mix(owned, CHROME.text, GHOST_PALLOR) : owned;
}

/** The server paints a rim of the colour round one of the GM's own pictures. Null for a drawing. */
export function tokenPath(art: Art, colour: Colour, look: Look): string | null {
  const own = pictureIn(art);
  const rim = look === 'ghost' ? mix(UNIT_COLOURS[colour], CHROME.text, GHOST_PALLOR) : UNIT_COLOURS[colour];
  return own && `/tokens/${own.id}/${rim.slice(1).toUpperCase()}/${look}`;
}

/** The URL of a unit's picture, nose up. One of the GM's own is blank until it has come, and a component is then redrawn. */
export function unitArtUrl(art: Art, colour: Colour, look: Look = 'normal'): string {
  const path = tokenPath(art, colour, look);
  return path ? (ownToken(path).url.value ?? BLANK) : drawingUrl(art, colour, look);
}

/** The same picture, ready to draw. Null if it could not be had. */
export async function loadUnitArt(art: Art, colour: Colour, look: Look): Promise<HTMLImageElement | null> {
  const path = tokenPath(art, colour, look);
  const src = path ? await ownToken(path).loaded : drawingUrl(art, colour, look);
  if (!src) return null;
  return new Promise((resolve) => {
    const image = new Image();
    Object.assign(image, { onload: () => resolve(image), onerror: () => resolve(null), src });
  });
}

function drawingUrl(art: Art, colour: Colour, look: Look): string {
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
