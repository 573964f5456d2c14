import type { Tile } from '../../road-tiles/tile';
import { type Feature, isDoor } from '../../world/feature';

// What players are sent of doors: no lock, and no secret door at all, whose wall they have whole.

// A feed tells a change by identity, so each record's public form is made once.
const doors = new WeakMap<Feature, Feature>();
const tiles = new WeakMap<Tile, Tile>();

const hasSecrets = (feature: Feature): boolean => isDoor(feature) && ('locked' in feature || 'secret' in feature);

export function publicFeature(feature: Feature): Feature | null {
  if (!isDoor(feature) || !hasSecrets(feature)) return feature;
  const { secret, locked: _, ...door } = feature;
  if (secret) return null;
  if (!doors.has(feature)) doors.set(feature, door);
  return doors.get(feature) ?? null;
}

export function publicTile(tile: Tile | null): Tile | null {
  if (!tile?.features.some(hasSecrets)) return tile;
  if (!tiles.has(tile))
    tiles.set(tile, { ...tile, features: tile.features.flatMap((each) => publicFeature(each) ?? []) });
  return tiles.get(tile) ?? null;
}
