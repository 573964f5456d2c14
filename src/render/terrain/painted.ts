import { type BoxIndex, indexByBox } from '../../geometry/box-index';
import type { Box } from '../../geometry/polygon';
import { type Feature, isRubble } from '../../world/feature';
import { byId } from '../../world/feature-index';
import type { Scene } from '../../world/scene';
import { paintedBox } from './paint';

interface Painted {
  id: string;
  feature: Feature;
  box: Box;
}

// Records never change, and a list of them is the same array until one is replaced. A map keeps its scale and picture.
const entries = new WeakMap<Feature, Painted>();
const indexes = new WeakMap<readonly Feature[], BoxIndex<Painted>>();

const isPainted = (feature: Feature, { backdrop }: Scene): boolean =>
  feature.kind === 'wall' ? feature.style !== 'traced' || !backdrop || isRubble(feature) : feature.kind !== 'zone';

function entryOf(feature: Feature, scene: Scene): Painted {
  if (!entries.has(feature)) entries.set(feature, { id: feature.id, feature, box: paintedBox(feature, scene) });
  return entries.get(feature) as Painted;
}

/** The features whose paint may touch a box, in the order of painting. */
export function paintedIn(scene: Scene, features: readonly Feature[], box: Box): Feature[] {
  const index =
    indexes.get(features) ??
    indexByBox(features.filter((each) => isPainted(each, scene)).map((each) => entryOf(each, scene)));
  indexes.set(features, index);
  return index(box)
    .sort(byId)
    .map(({ feature }) => feature);
}
