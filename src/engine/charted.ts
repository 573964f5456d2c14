import { between } from '../geometry/point';
import { type Box, boxHolds, grow, type Polygon } from '../geometry/polygon';
import { boxOf, type Feature, type FeatureOf, isSolid, outlineOf } from '../world/feature';
import {
  brushed,
  CHUNK_DOTS,
  chunkKey,
  DOTS_A_CELL,
  discAround,
  dotsInside,
  type FogChunk,
  type FogLayer,
} from '../world/fog';
import { boundsOf, type Scene } from '../world/scene';
import { chunkOf, fogOf, groundLayer, isOpenAt, paintLayer } from './fog';
import type { Kind, Records } from './records';
import { Draft, type Reader } from './state';

// Which of a fixed map's scenery the players are sent: each piece whole, once any of it is out of the fog.

/** In cells. It makes sure that even a thin fence has dots. */
const MARGIN = 0.5;

const footings = new WeakMap<Feature, { scene: Scene; dots: Map<string, FogChunk> }>();

const withMargin = (outline: Polygon): Polygon[] => [outline, ...brushed([...outline, ...outline.slice(0, 1)], MARGIN)];

function groundUnder(feature: Feature): Polygon[] {
  if (isSolid(feature)) return withMargin(outlineOf(feature));
  switch (feature.kind) {
    case 'area':
    case 'zone':
      return withMargin(feature.outline);
    case 'road':
      return brushed(feature.line, feature.width / 2 + MARGIN);
    case 'cliff':
      return brushed(feature.line, MARGIN);
    case 'ramp':
      return withMargin(outlineOf(feature));
    case 'screen':
      return [discAround(feature.centre, feature.radius + MARGIN)];
  }
}

const CHUNK_CELLS = CHUNK_DOTS / DOTS_A_CELL;

function anyOpenAround(view: Reader, layer: FogLayer, { left, top, right, bottom }: Box): boolean {
  for (let row = Math.floor(top / CHUNK_CELLS); row * CHUNK_CELLS <= bottom; row++) {
    for (let column = Math.floor(left / CHUNK_CELLS); column * CHUNK_CELLS <= right; column++) {
      if (chunkOf(view, layer, chunkKey(column * CHUNK_DOTS, row * CHUNK_DOTS)).some(Boolean)) return true;
    }
  }
  return false;
}

function footingOf(feature: Feature, scene: Scene): Map<string, FogChunk> {
  const known = footings.get(feature);
  const dots = known?.scene === scene ? known.dots : dotsInside(groundUnder(feature), boundsOf(scene));
  footings.set(feature, { scene, dots });
  return dots;
}

export function isCharted(view: Reader, feature: Feature): boolean {
  const fog = fogOf(view);
  if (fog.mode === 'off') return true;
  const layer = groundLayer(fog);
  // Most of a large map's walls are settled without working out their dots.
  if (feature.kind === 'wall') {
    const midpoint = between(feature.from, feature.to, 0.5);
    if (boxHolds(boundsOf(view.scene), midpoint) && isOpenAt(view, layer, midpoint)) return true;
    if (!anyOpenAround(view, layer, grow(boxOf(feature), MARGIN))) return false;
  }
  return [...footingOf(feature, view.scene)].some(([key, dots]) =>
    chunkOf(view, layer, key).some((bits, row) => (bits & (dots[row] ?? 0)) !== 0),
  );
}

/** The features that a change to a chunk of fog may show or hide. */
export function featuresUnder(view: Reader, chunkId: string): Feature[] {
  const [layer, column, row] = chunkId.split(/[ ,]/);
  if (layer !== groundLayer(fogOf(view))) return [];
  const [left, top] = [Number(column) * CHUNK_CELLS, Number(row) * CHUNK_CELLS];
  return view.featuresIn(grow({ left, top, right: left + CHUNK_CELLS, bottom: top + CHUNK_CELLS }, MARGIN));
}

/** A table without the scenery that is under the fog. A feature is only judged when it is asked for. */
export class ChartedView extends Draft {
  private charted: readonly Feature[] | undefined;
  private readonly shows = (feature: Feature): boolean => isCharted(this, feature);

  override get<K extends Kind>(kind: K, id?: string): Records[K] | undefined {
    const record = super.get(kind, id);
    return kind === 'feature' && record && !this.shows(record as Feature) ? undefined : record;
  }

  override entries<K extends Kind>(kind: K): ReadonlyMap<string, Records[K] | null> {
    if (kind !== 'feature') return super.entries(kind);
    return new Map(this.all('feature').map((feature) => [feature.id, feature as Records[K]]));
  }

  override all<K extends Kind>(kind: K): readonly Records[K][] {
    if (kind !== 'feature') return super.all(kind);
    this.charted ??= super.all('feature').filter(this.shows);
    return this.charted as readonly Records[K][];
  }

  override featuresIn(box: Box): Feature[] {
    return super.featuresIn(box).filter(this.shows);
  }

  override featuresOf<K extends Feature['kind']>(kind: K): FeatureOf<K>[] {
    return super.featuresOf(kind).filter(this.shows);
  }
}

/** Lifts the fog from a piece of scenery. */
export function chart(draft: Draft, feature: Feature): void {
  const fog = fogOf(draft);
  if (fog.mode !== 'off') paintLayer(draft, groundLayer(fog), groundUnder(feature), true);
}
