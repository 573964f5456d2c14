import type { Tile } from '../../road-tiles/tile';
import { type Feature, isDoor } from '../../world/feature';

// What players are sent of doors: no lock, and no secret door at all, whose wall they have whole. Nor are they sent the
// craters of mines that went off unseen, which would trace the path of whoever set them off.

// A feed tells a change by identity, so each record's public form is made once.
const features = new WeakMap<Feature, Feature | null>();
const tiles = new WeakMap<Tile, Tile>();

const hasSecrets = (feature: Feature): boolean =>
  feature.kind === 'hazard'
    ? !!feature.spent?.some(({ unseen }) => unseen)
    : isDoor(feature) && ('locked' in feature || 'secret' in feature);

function withoutSecrets(feature: Feature): Feature | null {
  if (feature.kind === 'hazard') {
    const { spent = [], ...hazard } = feature;
    const seen = spent.filter(({ unseen }) => !unseen);
    return seen.length > 0 ? { ...feature, spent: seen } : hazard;
  }
  if (!isDoor(feature)) return feature;
  const { secret, locked: _, ...door } = feature;
  return secret ? null : door;
}

export function publicFeature(feature: Feature): Feature | null {
  if (!hasSecrets(feature)) return feature;
  if (!features.has(feature)) features.set(feature, withoutSecrets(feature));
  return features.get(feature) ?? null;
}

export function publicTile(tile: Tile | null): Tile | null {
  if (!tile?.features.some(hasSecrets)) return tile;
  if (!tiles.has(tile))
    tiles.set(tile, { ...tile, features: tile.features.flatMap((each) => publicFeature(each) ?? []) });
  return tiles.get(tile) ?? null;
}
