import type { Point } from '../geometry/point';
import { type Annotation, endsOf, groundOf, strokesOf } from '../world/annotation';
import { INKS, inkOf } from './inks';
import { CHROME, translucent } from './palette';

/** `letters` is the height of the poster's names, in pixels, which sets the weight of everything else. */
export function paintAnnotations(
  context: CanvasRenderingContext2D,
  annotations: readonly Annotation[],
  place: (point: Point) => Point,
  { zoom, letters }: { zoom: number; letters: number },
): void {
  const weight = letters / 14;
  for (const annotation of annotations) {
    const { drawing } = annotation;
    const colour = INKS[inkOf(annotation, annotation.private)];
    context.save();
    Object.assign(context, { lineJoin: 'round', lineCap: 'round', textAlign: 'center', textBaseline: 'middle' });
    if (drawing.kind === 'text') {
      const [{ x, y }, pixels] = [place(endsOf(drawing)[0]), Math.max(letters, drawing.size * zoom)];
      Object.assign(context, {
        font: `600 ${pixels}px Barlow`,
        fillStyle: colour,
        strokeStyle: CHROME.ink,
        lineWidth: pixels / 4,
      });
      context.strokeText(drawing.text, x, y);
      context.fillText(drawing.text, x, y);
    } else {
      const ground = groundOf(drawing);
      context.beginPath();
      for (const line of ground ? [ground] : strokesOf(drawing, zoom / weight))
        for (const [i, { x, y }] of line.map(place).entries()) context[i === 0 ? 'moveTo' : 'lineTo'](x, y);
      if (ground) {
        context.closePath();
        context.fillStyle = translucent(colour, 0.25);
        context.fill();
      }
      if (annotation.private) context.setLineDash([8 * weight, 10 * weight]);
      Object.assign(context, { strokeStyle: CHROME.ink, lineWidth: 6 * weight }).stroke();
      Object.assign(context, { strokeStyle: colour, lineWidth: 3 * weight }).stroke();
    }
    context.restore();
  }
}
