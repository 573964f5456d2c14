import { featuresInBox } from '../engine/space/scenery';
import type { Reader } from '../engine/store/state';
import type { Box } from '../geometry/polygon';
import { type Feature, isRubble } from '../world/feature';
import type { Ground } from './ground';
import { CHROME, SIGNAL, translucent } from './palette';
import { type Brush, brushFor, paintWithin, stroke } from './terrain/brush';

// Traced walls are not painted. While editing, the GM sees them as faint lines.

const isTraced = (feature: Feature): boolean =>
  feature.kind === 'wall' && feature.style === 'traced' && !isRubble(feature);

export function paintTracing(brush: Brush, features: readonly Feature[]): void {
  const lines = features.flatMap((each) => (each.kind === 'wall' && isTraced(each) ? [[each.from, each.to]] : []));
  stroke(brush, translucent(CHROME.ink, 0.45), brush.pixel * 4, lines);
  stroke(brush, translucent(SIGNAL.go, 0.75), brush.pixel * 1.5, lines);
}

export function withTracing(ground: Ground, view: Reader): Ground {
  const tracedIn = (box: Box): Feature[] => featuresInBox(view, box).filter(isTraced);
  return {
    ...ground,
    sourcesOf: (box) => ground.sourcesOf(box).concat(tracedIn(box)),
    paint: (context, box, pixelsPerCell) => {
      ground.paint(context, box, pixelsPerCell);
      const brush = brushFor(context, view.scene, box, pixelsPerCell);
      paintWithin(brush, box, () => paintTracing(brush, tracedIn(box)));
    },
  };
}
