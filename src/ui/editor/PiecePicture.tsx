import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Piece } from '../../client/tools/edit/pieces';
import { CHROME } from '../../render/palette';
import { brushFor, edge, paintWithin } from '../../render/terrain/brush';
import { paintTerrain } from '../../render/terrain/paint';
import { paintTracing } from '../../render/tracing';
import type { Feature } from '../../world/feature';
import type { Scene } from '../../world/scene';
import { numbered, pointAt, type XY } from '../../world/scenery';
import { useCanvas } from '../parts/use-canvas';

const [WIDTH, HEIGHT] = [104, 68];
const MIDDLE = 10;
const SCENE: Scene = { name: '', grid: 'square', scale: 'dm', width: 20, height: 20, ground: 'grass', seed: 4 };

/** How many cells a picture shows across, and the points that are drawn about its middle. */
// biome-ignore format: a table
const SAMPLES: Record<Feature['kind'], [across: number, ...points: XY[]]> = {
  road:     [9,   [-6, 1], [6, -1]],
  building: [5.2, [-1.6, -1.1], [1.4, 0.9]],
  wall:     [2.4, [-0.9, 0.3], [0.9, -0.3]],
  prop:     [3.2, [0, 0]],
  screen:   [5,   [0, 0]],
  lamp:     [3.2, [0, 0]],
  ramp:     [3.4, [0, 0]],
  area:     [6,   [-2.3, -1.4], [2.3, 1.4]],
  hazard:   [3.6, [-1.3, -0.8], [1.3, 0.8]],
  zone:     [6,   [-2.3, -1.4], [2, -1.1], [2.3, 1.4], [-1.7, 1.2]],
  cliff:    [7,   [-6, -0.4], [0, -1], [6, -0.6]],
};

// biome-ignore format: a table
const OWN_SAMPLES: Record<string, [across: number, ...points: XY[]]> = {
  Spikes: [3.4, [-1, 0.2], [1, -0.2]],
  Mines:  [3.6, [-1, -1], [1, 1]],
};

function paint(context: CanvasRenderingContext2D, piece: Piece): void {
  if (piece.kind === 'named-area') return;
  const [across, ...offsets] = OWN_SAMPLES[piece.label] ?? SAMPLES[piece.kind];
  const features = numbered(
    piece
      .make(
        offsets.map(([x, y]) => pointAt([MIDDLE + x, MIDDLE + y])),
        SCENE,
      )
      .filter((each) => each.kind !== 'named-area'),
  );
  const [zoom, down] = [WIDTH / across, (across * HEIGHT) / WIDTH];
  const view = {
    left: MIDDLE - across / 2,
    top: MIDDLE - down / 2,
    right: MIDDLE + across / 2,
    bottom: MIDDLE + down / 2,
  };
  const scene: Scene = piece.label === 'Grass' ? { ...SCENE, ground: 'scrub' } : SCENE;
  paintTerrain(context, scene, features, view, zoom, false);
  const brush = brushFor(context, scene, view, zoom);
  paintWithin(brush, view, () => {
    paintTracing({ ...brush, pixel: brush.pixel * 2 }, features);
    context.setLineDash([0.5, 0.3]);
    for (const feature of features) if (feature.kind === 'zone') edge(brush, CHROME.text, 0.2, feature.outline);
  });
}

/** A piece, as the map's own painter draws it. */
export function PiecePicture({ piece }: { piece: Piece }): JSX.Element {
  const ref = useCanvas();
  useLayoutEffect(() => paint(ref.current?.getContext('2d') as CanvasRenderingContext2D, piece), [piece]);
  return <canvas ref={ref} width={WIDTH} height={HEIGHT} />;
}
