import type { Footprint } from '../geometry/pose';
import { type Art, artAspect, pictureIn, TOKEN_RIM } from '../world/art';
import type { Colour } from '../world/unit';
import { ownToken } from './own-tokens';
import { CHROME, channelsOf, light, mix, shade, TERRAIN, UNIT_COLOURS } from './palette';

/** A wreck is burnt. One that is only out is dulled. */
export type Look = 'normal' | 'ghost' | 'out' | 'wreck';

/** A number is one of its turrets. */
type Piece = 'whole' | 'hull' | number;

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
const SCORCHED = '#7A5238';

export const GLASS = '#1F3344';

// In a file, `data-turret` marks a group that turns about that point on its middle line, and `data-alive` a rider or a horse.
const TURRET = /data-turret="(\d+)"/g;
const ALIVE = /data-alive=""/g;
const LEFT_OUT = 'display="none"';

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

/** The pivot of each, as a share of the length from the nose. */
export const turretsOf = (art: Art): number[] =>
  pictureIn(art) ? [] : [...drawingOf(art).matchAll(TURRET)].map(([, pivot]) => Number(pivot) / 100);

function brightnessOf(paint: string): number {
  const [red, green, blue] = channelsOf(paint);
  return (0.3 * red + 0.6 * green + 0.1 * blue) / 255;
}

const greyOf = (paint: string): string => mix('#000000', '#FFFFFF', brightnessOf(paint));

function burnt(paint: string): string {
  const charred = mix(TERRAIN.soot, ASH, brightnessOf(paint) ** 2);
  return paint in OWNER_TONES ? mix(charred, SCORCHED, 0.36) : charred;
}

function repaint(paint: string, colour: Colour, look: Look): string {
  if (paint === CHROME.ink) return paint;
  if (look === 'wreck') return burnt(paint);
  const owned = OWNER_TONES[paint]?.(UNIT_COLOURS[colour]) ?? paint;
  if (look === 'out' && paint !== GLASS) return shade(mix(owned, greyOf(owned), 0.6), 0.3);
  return look === 'ghost' ? mix(owned, CHROME.text, GHOST_PALLOR) : owned;
}

/** The server paints a rim of the colour round one of the GM's own pictures. Null for a drawing. */
export function tokenPath(art: Art, colour: Colour, look: Look): string | null {
  const own = pictureIn(art);
  const rim = look === 'ghost' ? mix(UNIT_COLOURS[colour], CHROME.text, GHOST_PALLOR) : UNIT_COLOURS[colour];
  return own && `/tokens/${own.id}/${rim.slice(1).toUpperCase()}/${look === 'out' ? 'wreck' : look}`;
}

/** The URL of a unit's picture, nose up. One of the GM's own is blank until it has come, and a component is then redrawn. */
export function unitArtUrl(art: Art, colour: Colour, look: Look = 'normal'): string {
  const path = tokenPath(art, colour, look);
  return path ? (ownToken(path).url.value ?? BLANK) : wholeUrl(art, colour, look);
}

/** The same picture, ready to draw. Null if it could not be had. */
export async function loadUnitArt(
  art: Art,
  colour: Colour,
  look: Look,
  piece: Piece,
): Promise<HTMLImageElement | null> {
  const path = tokenPath(art, colour, look);
  const src = path ? await ownToken(path).loaded : drawingUrl(art, colour, look, piece);
  if (!src) return null;
  return new Promise((resolve) => {
    const image = new Image();
    Object.assign(image, { onload: () => resolve(image), onerror: () => resolve(null), src });
  });
}

function wholeUrl(art: Art, colour: Colour, look: Look): string {
  const key = `${art} ${colour} ${look}`;
  const url = urls.get(key) ?? drawingUrl(art, colour, look, 'whole');
  urls.set(key, url);
  return url;
}

function drawingUrl(art: Art, colour: Colour, look: Look, piece: Piece): string {
  let turret = 0;
  const size = `width="${Math.round(RASTER_LENGTH * artAspect(art))}" height="${RASTER_LENGTH}"`;
  const svg = drawingOf(art)
    .replace(/#[0-9a-f]{6}\b/gi, (paint) => repaint(paint.toUpperCase(), colour, look))
    .replace(ALIVE, look === 'wreck' ? LEFT_OUT : '')
    .replace(TURRET, () => (piece === 'whole' || piece === turret++ ? 'visibility="visible"' : LEFT_OUT))
    .replace('<svg', `<svg ${size} visibility="${typeof piece === 'number' ? 'hidden' : 'visible'}"`);
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
