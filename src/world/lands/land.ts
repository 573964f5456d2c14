import { z } from 'zod';
import type { Point } from '../../geometry/point';

// The kinds of country that a road or a map can lie in, and where each leg of a route begins.

export const LANDS = ['country', 'city', 'canyon', 'forest', 'snow', 'docks'] as const;
export type Land = (typeof LANDS)[number];

export const LAND_NAMES: Record<Land, string> = {
  country: 'Open country',
  city: 'City',
  canyon: 'Canyon',
  forest: 'Forest pass',
  snow: 'Snow',
  docks: 'Docks',
};

export const MAX_LEGS = 12;
export const MAX_ROUTE_TILES = 2000;

export const landSchema = z.enum(LANDS).meta({ title: 'Land', labels: LAND_NAMES });

export const legsSchema = z
  .array(z.strictObject({ land: landSchema, tiles: z.int().min(1).max(MAX_ROUTE_TILES).meta({ title: 'Tiles' }) }))
  .min(1)
  .max(MAX_LEGS)
  .meta({ title: 'Legs', widget: 'legs' });

export type Leg = z.infer<typeof legsSchema>[number];

export interface Legged {
  pitch: number;
  legs?: Leg[] | undefined;
}

/** A land, and the `x` at which it takes over from the one before. */
export interface LandSpan {
  land: Land;
  from: number;
}

/** The first leg also holds the start and all behind it, and the last runs on past the destination. */
export function spansOf({ legs = [{ land: 'country', tiles: 1 }], pitch }: Legged): LandSpan[] {
  let before = 0;
  const spans = legs.map(({ land, tiles }) => {
    const from = before === 0 ? -Infinity : (before + 0.5) * pitch;
    before += tiles;
    return { land, from };
  });
  return spans.filter(({ land }, index) => land !== spans[index - 1]?.land);
}

/** The spans that show anywhere from one `x` to another. Each fades in over one tile, centred on its `from`. */
export function spansBetween(route: Legged, left: number, right: number): LandSpan[] {
  const half = route.pitch / 2;
  return spansOf(route).filter(
    ({ from }, index, all) => from - half < right && (all[index + 1]?.from ?? Infinity) + half > left,
  );
}

/** Where two legs meet, each reaches into the other in tongues. */
export function landAt(route: Legged, { x, y }: Point): Land {
  const turns = y / route.pitch;
  const reach = route.pitch * (0.2 * Math.sin(turns * 5.3) + 0.12 * Math.sin(turns * 13.1));
  return (spansOf(route).findLast(({ from }) => from <= x + reach) as LandSpan).land;
}

/** Every land that a scene shows. */
export function landsOf({ route, land }: { route?: Legged | undefined; land?: Land | undefined }): Land[] {
  if (route) return [...new Set(spansOf(route).map((span) => span.land))];
  return land ? [land] : [];
}

export const lengthOf = (legs: readonly Leg[]): number => legs.reduce((sum, { tiles }) => sum + tiles, 0);

/** A route's legs as they are driven: cut short, or run on, to come to its length. */
export function legsOf({
  legs = [{ land: 'country', tiles: 1 }],
  length,
}: {
  legs?: Leg[] | undefined;
  length: number;
}): Leg[] {
  return legs.flatMap(({ land, tiles }, index) => {
    const left = length - lengthOf(legs.slice(0, index));
    return left > 0 ? { land, tiles: index === legs.length - 1 ? left : Math.min(tiles, left) } : [];
  });
}
