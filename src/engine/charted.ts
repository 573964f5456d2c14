import type { Polygon } from '../geometry/polygon';
import { type Feature, isSolid, outlineOf } from '../world/feature';
import { brushed, discAround, dotsInside, type FogChunk } from '../world/fog';
import { boundsOf } from '../world/scene';
import { chunkOf, fogOf, groundLayer, paintLayer } from './fog';
import type { Draft, Reader } from './state';

// Which of a fixed map's scenery the players are sent: each piece whole, once any of it is out of the fog.

/** In cells. It makes sure that even a thin fence has dots. */
const MARGIN = 0.5;

const footings = new WeakMap<Feature, Map<string, FogChunk>>();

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

export function isCharted(view: Reader, feature: Feature): boolean {
  const fog = fogOf(view);
  if (fog.mode === 'off') return true;
  const footing = footings.get(feature) ?? dotsInside(groundUnder(feature), boundsOf(view.scene));
  footings.set(feature, footing);
  return [...footing].some(([key, dots]) =>
    chunkOf(view, groundLayer(fog), key).some((bits, row) => (bits & (dots[row] ?? 0)) !== 0),
  );
}

/** Lifts the fog from a piece of scenery. */
export function chart(draft: Draft, feature: Feature): void {
  const fog = fogOf(draft);
  if (fog.mode !== 'off') paintLayer(draft, groundLayer(fog), groundUnder(feature), true);
}
