import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Opening } from '../../engine/contract/ruleset';
import { boxAround } from '../../geometry/polygon';
import { shownBox } from '../../geometry/viewport';
import { groundUnderSky } from '../../render/light/opening-ground';
import { cornersOf } from '../../world/scene';
import { useCanvas } from '../parts/use-canvas';
import { clearedContext, PREVIEW_CANVAS } from './preview-canvas';

/** The whole of a map that has no picture, painted as the table will paint it. */
export function OpeningPreview({ opening }: { opening: Opening | null }): JSX.Element {
  const canvas = useCanvas();
  useEffect(() => {
    const context = clearedContext(canvas.current);
    if (!opening) return;
    const { left, top, right, bottom } = boxAround(cornersOf(opening.scene));
    const zoom = Math.min(PREVIEW_CANVAS.width / (right - left), PREVIEW_CANVAS.height / (bottom - top));
    const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
    const box = shownBox({ ...PREVIEW_CANVAS, centre, zoom, rotation: 0 });
    let wanted = true;
    void groundUnderSky(opening).then((ground) => wanted && ground.paint(context, box, zoom));
    return () => {
      wanted = false;
    };
  }, [opening]);
  return <canvas ref={canvas} class="preview" {...PREVIEW_CANVAS} role="img" aria-label="Preview of the map" />;
}
