import { signal } from '@preact/signals';
import type { Point } from '../../geometry/point';
import type { Layout } from '../../road-tiles/lands/layout';
import type { Feature } from '../../world/feature';
import type { Land } from '../../world/lands/land';
import { isMass, type Mass } from '../../world/lands/mass';
import type { Brush } from '../terrain/brush';
import type { Look } from './look';
import { plainLook } from './plain';

// A land's look is fetched when it is first painted.

const MODULES: Record<Land, () => Promise<{ look: Look }>> = {
  country: () => import('./country'),
  city: () => import('./city'),
  canyon: () => import('./canyon'),
  forest: () => import('./forest'),
  snow: () => import('./snow'),
  docks: () => import('./docks'),
};

/** The looks that have arrived. Whatever was painted before this changed must be painted again. */
export const looks = signal<Partial<Record<Land, Look>>>({});

/** For a picture that is painted only once. */
export async function loadLooks(lands: readonly Land[]): Promise<void> {
  await Promise.all(
    lands.map(async (land) => {
      const { look } = await MODULES[land]();
      if (!looks.peek()[land]) looks.value = { ...looks.peek(), [land]: look };
    }),
  );
}

export function lookOf(land: Land): Look {
  const look = looks.peek()[land];
  // If the fetch fails, the plain look serves until the next painting asks again.
  if (!look) loadLooks([land]).catch(() => {});
  return look ?? plainLook(land);
}

export function lookAt(brush: Brush, point: Point): Look | undefined {
  const land = brush.landAt?.(point);
  return land && lookOf(land);
}

export const isJoined = (feature: Feature): feature is Mass =>
  isMass(feature) && lookOf(feature.mass.land).joins === true;

/** A layout that has not arrived has no scenery. */
export const drawnLayoutOf = (land: Land): Layout => lookOf(land).layout;
