import { toward } from '../../geometry/angle';
import type { Point } from '../../geometry/point';
import type { Token } from '../picture';
import { loadUnitArt, turretsOf } from '../unit-art';
import { DEBRIS_REACH, paintBody, paintShadow, paintWreckage, SHADOW_ROOM } from './body';
import { seedOf } from './damage';

// A unit as a few pictures, one over another. The map draws them as sprites, and a poster on its canvas.

/** A token in pixels. Its heading is as it is seen on the screen. */
export interface Placement extends Point {
  token: Token;
  heading: number;
  length: number;
  width: number;
}

export interface Drawing {
  whole: HTMLImageElement;
  hull: HTMLImageElement;
  /** A pivot is a share of the length, from the nose. */
  turrets: { image: HTMLImageElement; pivot: number }[];
}

/** Null if it could not be had. */
export async function loadDrawing({ art, colour, look }: Token): Promise<Drawing | null> {
  const pivots = look === 'ghost' ? [] : turretsOf(art);
  const parts = pivots.length > 0 ? (['whole', 'hull', ...pivots.keys()] as const) : (['whole'] as const);
  const images = await Promise.all(parts.map((part) => loadUnitArt(art, colour, look, part)));
  if (!images.every((image) => image !== null)) return null;
  const [whole, hull = whole, ...turrets] = images as [HTMLImageElement, ...HTMLImageElement[]];
  return { whole, hull, turrets: turrets.map((image, i) => ({ image, pivot: pivots[i] as number })) };
}

export interface Part extends Point {
  /** Parts with the same key have the same picture. */
  key: string;
  paint(): HTMLCanvasElement;
  /** It turns about this share of its length, which lies at `x` and `y`. */
  pivot: number;
  heading: number;
  length: number;
  width: number;
  alpha: number;
}

const MAX_RASTER = 1024;
const MAX_DEBRIS_RASTER = 256;

/** `below` lies on the ground, under every unit. Each picture is rasterised near the size that it is shown at. */
export function partsOf(
  placement: Placement,
  drawing: Drawing,
  aim: number,
  resolution: number,
): { below: Part[]; body: Part[] } {
  const { token, x, y, heading, length, width } = placement;
  const { id, art, colour, look, alpha, damage, pose } = token;
  const { whole } = drawing;
  const raster = Math.min(MAX_RASTER, 2 ** Math.ceil(Math.log2(Math.max(8, length * resolution * 1.2))));
  const [seed, isBurnt] = [seedOf(id), look === 'wreck'];
  const scarring = damage?.level ? { whole, art, damage, isBurnt, seed } : null;
  const scars = damage?.level ? `${seed} ${damage.made} ${damage.level} ${damage.scars}` : '';
  // While its guns point ahead, it is one picture.
  const isSplit = aim !== 0 && drawing.turrets.length > 0;
  const pieces = [
    { name: isSplit ? 'hull' : 'whole', image: isSplit ? drawing.hull : whole, pivot: 0.5, heading },
    ...(isSplit ? drawing.turrets : []).map((turret, i) => ({ ...turret, name: `${i}`, heading: heading + aim })),
  ].map((piece) => ({ ...piece, ...toward({ x, y }, heading, (0.5 - piece.pivot) * length) }));

  const body = pieces.map(({ name, image, ...place }) => ({
    ...place,
    key: `${art} ${name} ${colour} ${look} ${raster} ${scars}`,
    paint: () => paintBody(image, raster, scarring),
    length,
    width,
    alpha,
  }));
  if (look === 'ghost') return { below: [], body };

  const cast = Math.min(8, Math.max(3, width * 0.13)) * (1 + 3 * pose.altitude) * (isBurnt ? 0.6 : 1);
  const below: Part[] = pieces.map(({ name, image, ...place }) => ({
    key: `${art} ${name} shadow ${isBurnt}`,
    paint: () => paintShadow(image),
    x: place.x + cast,
    y: place.y + cast,
    pivot: 0.5 + (place.pivot - 0.5) / SHADOW_ROOM,
    heading: place.heading,
    length: length * SHADOW_ROOM,
    width: width * SHADOW_ROOM,
    alpha: alpha / 2,
  }));
  if (isBurnt && pose.altitude === 0) {
    const [pixels, room] = [Math.min(raster, MAX_DEBRIS_RASTER), 2 * DEBRIS_REACH * length];
    const [key, paint] = [`${art} debris ${pixels} ${seed}`, () => paintWreckage(whole, art, pixels, seed)];
    below.unshift({ key, paint, x, y, pivot: 0.5, heading, length: length + room, width: width + room, alpha });
  }
  return { below, body };
}
