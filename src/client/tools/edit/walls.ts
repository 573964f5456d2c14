import { shareAlong, TOUCHING } from '../../../engine/space/openings';
import { featuresNear } from '../../../engine/space/scenery';
import type { Reader } from '../../../engine/store/state';
import { bearing, turnBetween } from '../../../geometry/angle';
import { between, distance, type Point } from '../../../geometry/point';
import type { FeatureOf } from '../../../world/feature';
import type { Drawn } from './drawn';

// A wall is stored as panels, so that a ram opens a breach. The GM handles a straight run of them as one.

type Wall = FeatureOf<'wall'>;

const MAX_IN_A_RUN = 100;

const isPanel = ({ style }: Wall): boolean => style === 'brick' || style === 'barrier' || style === 'fence';

/** Something that is selected: the `shape` that the GM sees, and the records that it stands for. */
export interface Held {
  shape: Drawn;
  parts: Drawn[];
}

export function heldOf(view: Reader, feature: Drawn): Held {
  if (feature.kind !== 'wall' || !isPanel(feature)) return { shape: feature, parts: [feature] };
  const joining = (point: Point, end: 'from' | 'to'): Wall | undefined =>
    featuresNear(view, point, TOUCHING).find(
      (each): each is Wall =>
        each.kind === 'wall' &&
        each.style === feature.style &&
        distance(each[end], point) < TOUCHING &&
        Math.abs(turnBetween(bearing(each.from, each.to), bearing(feature.from, feature.to))) < 1,
    );
  const parts = [feature];
  let { from, to } = feature;
  while (parts.length < MAX_IN_A_RUN) {
    const [before, after] = [joining(from, 'to'), joining(to, 'from')].map((each) =>
      each && !parts.includes(each) ? each : undefined,
    );
    if (!before && !after) break;
    parts.push(...[before ?? [], after ?? []].flat());
    [from, to] = [before?.from ?? from, after?.to ?? to];
  }
  return { shape: { ...feature, from, to }, parts };
}

/** The records of something held, once it has a new shape. */
export function partsAs({ shape: old, parts }: Held, shape: Drawn): Drawn[] {
  if (old.kind !== 'wall' || shape.kind !== 'wall') return [shape];
  const onNewLine = (point: Point): Point => between(shape.from, shape.to, shareAlong(old, point));
  return (parts as Wall[]).map((part) => ({ ...part, from: onNewLine(part.from), to: onNewLine(part.to) }));
}
