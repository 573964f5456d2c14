import { radians } from '../../geometry/angle';
import type { Box } from '../../geometry/polygon';
import { releaseCanvas } from '../canvas';
import { type Beam, paintOnSheet } from './beam';

/** Paints beams as the screen shows them, on a canvas whose top-left corner is that of `view`. */
export function paintBeams(context: CanvasRenderingContext2D, beams: readonly Beam[], view: Box, zoom: number): void {
  for (const pass of ['gain', 'haze'] as const) {
    for (const beam of beams) {
      const { pose, box, texels } = beam;
      const sheet = Object.assign(document.createElement('canvas'), texels);
      paintOnSheet(sheet.getContext('2d') as CanvasRenderingContext2D, beam);
      context.save();
      context.setTransform(zoom, 0, 0, zoom, (pose.x - view.left) * zoom, (pose.y - view.top) * zoom);
      context.rotate(radians(pose.heading));
      context.globalCompositeOperation = pass === 'gain' ? 'overlay' : 'source-over';
      context.globalAlpha = beam[pass];
      context.drawImage(sheet, box.left, box.top, box.right - box.left, box.bottom - box.top);
      context.restore();
      releaseCanvas(sheet);
    }
  }
}
