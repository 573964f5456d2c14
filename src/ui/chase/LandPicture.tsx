import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { drawnLayoutOf, loadLooks } from '../../render/lands/looks';
import { paintRoad } from '../../render/road/paint';
import { withScenery } from '../../road-tiles/lands/scenery';
import { HEXES } from '../../road-tiles/lattice';
import { Road } from '../../road-tiles/road';
import { straightHighway } from '../../road-tiles/tables';
import type { Land } from '../../world/lands/land';
import type { Scene } from '../../world/scene';
import { useCanvas } from '../parts/use-canvas';

const PITCH = 20;
const SIZE = { width: 180, height: 108 };
/** One side of a highway, and as much beside it as lies on one tile. */
const VIEW = { left: -5.5, top: -8.3, right: 5.5, bottom: -1.7 };

function paintSample(context: CanvasRenderingContext2D, land: Land): void {
  const route = { direction: 'east' as const, length: 1, pitch: PITCH, guided: false, legs: [{ land, tiles: 1 }] };
  const scene: Scene = { name: land, grid: HEXES.kind, scale: 'dm', ...SIZE, ground: 'scrub', seed: 1, route };
  const tile = withScenery(scene, straightHighway({ q: 0, r: 0 }, PITCH), drawnLayoutOf);
  const road = new Road(PITCH, (id) => (id === '0,0' ? tile : undefined));
  paintRoad(context, scene, road, VIEW, SIZE.width / (VIEW.right - VIEW.left));
}

export function LandPicture({ land }: { land: Land }): JSX.Element {
  const canvas = useCanvas();
  useEffect(() => {
    let wanted = true;
    void loadLooks([land]).then(
      () => wanted && paintSample(canvas.current?.getContext('2d') as CanvasRenderingContext2D, land),
    );
    return () => {
      wanted = false;
    };
  }, [land]);
  return <canvas ref={canvas} class="land-picture" {...SIZE} />;
}
