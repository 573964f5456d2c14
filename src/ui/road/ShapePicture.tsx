import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { loadLooks } from '../../render/lands/looks';
import { paintTilePicture } from '../../render/road/paint';
import { loadPieceArt } from '../../render/road/piece-art';
import { HEXES, ONWARD } from '../../road-tiles/lattice';
import type { ShapeId, TableName } from '../../road-tiles/shapes';
import { type Candidate, candidatesOf } from '../../road-tiles/tables';
import type { Scene } from '../../world/scene';
import { useCanvas } from '../parts/use-canvas';

const PITCH = 20;
const PIXELS = 176;

/** Bare country by day, where a shape is easiest to read. */
const SAMPLE: Scene = {
  name: 'Sample',
  grid: HEXES.kind,
  scale: 'dm',
  width: PITCH,
  height: PITCH,
  ground: 'scrub',
  seed: 1,
  route: { direction: 'east', length: 10, pitch: PITCH, guided: false },
};

/** How a tile is come into. */
export interface Approach {
  from: TableName;
  /** Without it, towards the destination. */
  heading?: number;
}

/** Each way that a shape may be turned. */
export const samplesOf = (shape: ShapeId, { from, heading = ONWARD }: Approach): Candidate[] =>
  candidatesOf({ at: { q: 1, r: 0 }, heading, pitch: PITCH, guided: false }, from, [shape]);

export function ShapePicture({
  shape,
  side,
  from,
  heading,
}: Approach & { shape: ShapeId; side?: number }): JSX.Element {
  const canvas = useCanvas();
  useEffect(() => {
    const sample = samplesOf(shape, { from, heading }).find((each) => side === undefined || each.side === side);
    let wanted = true;
    void Promise.all([loadLooks(['country']), loadPieceArt()]).then(() => {
      const context = wanted && canvas.current?.getContext('2d');
      if (!context || !sample) return;
      context.canvas.width = PIXELS;
      paintTilePicture(context, SAMPLE, sample.tile, PIXELS);
    });
    return () => {
      wanted = false;
    };
  }, [shape, side, from, heading]);
  return <canvas ref={canvas} class="shape-picture" width={PIXELS} height={PIXELS} />;
}
