import { chanceOf } from '../../../geometry/chance';
import { paintHalo } from '../../light/glow';
import { CHROME, light, SHADE, shade, tone, translucent } from '../../palette';
import { WARNING } from './site';

const COUPLING = 0.28;
const WAGON = 4;
const LIVERY = '#C8402F';
const LOADS = ['#3F78A8', '#B9BDC0', '#C9862F', '#4E8463'];

/** A freight train with its nose up, centred on the origin, in cells. */
export function paintTrain(context: CanvasRenderingContext2D, length: number, width: number): void {
  const count = Math.max(2, Math.round(length / WAGON));
  const each = (length + COUPLING) / count - COUPLING;
  const panel = (
    paint: string | CanvasGradient,
    top: number,
    down: number,
    share: number,
    radius: number | number[] = 0.05,
  ): void => {
    context.beginPath();
    context.roundRect((-share * width) / 2, top, share * width, down, radius);
    context.fillStyle = paint;
    context.fill();
  };
  const disc = (colour: string, x: number, y: number, radius: number): void => {
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
  };
  const rounded = (colour: string, depth: number): CanvasGradient => {
    const paint = context.createLinearGradient(-width / 2, 0, width / 2, 0);
    for (const [i, lit] of [-1, 0.2, 0.6, -0.2, -1.2].entries()) paint.addColorStop(i / 4, tone(colour, lit * depth));
    return paint;
  };

  panel(translucent(SHADE, 0.3), -length / 2, length, 1.2, 0.4);
  panel(CHROME.ink, -length / 2 + 1, length - 2, 0.2);
  const chance = chanceOf(count);
  for (let i = 1; i < count; i++) {
    const [top, load] = [-length / 2 + i * (each + COUPLING), LOADS[(i - 1) % LOADS.length] as string];
    panel(CHROME.ink, top, each, 1, 0.1);
    if (i % 4 === 2) {
      panel(rounded(load, 0.45), top + 0.1, each - 0.2, 0.92, 0.55);
      for (const share of [0.22, 0.78]) panel(shade(load, 0.55), top + each * share, 0.07, 0.92);
      disc(shade(load, 0.6), 0, top + each / 2, 0.3);
      disc(light(load, 0.3), 0, top + each / 2, 0.2);
      continue;
    }
    panel(rounded(load, 0.12), top + 0.07, each - 0.14, 0.92);
    if (i % 4 === 3) {
      panel(WARNING.black, top + 0.2, each - 0.4, 0.74);
      for (let lumps = 0; lumps < 70; lumps++)
        disc(
          light(WARNING.black, chance(0, 0.25)),
          chance(-0.3, 0.3) * width,
          top + chance(0.32, each - 0.32),
          chance(0.05, 0.11),
        );
    } else for (let rib = 0.25; rib < each - 0.25; rib += 0.22) panel(shade(load, 0.25), top + rib, 0.06, 0.8, 0);
  }

  const nose = -length / 2;
  panel(CHROME.ink, nose, each, 1, [0.55, 0.55, 0.1, 0.1]);
  panel(rounded(LIVERY, 0.25), nose + 0.06, each - 0.12, 0.92, [0.5, 0.5, 0.05, 0.05]);
  panel(WARNING.yellow, nose + 0.06, 0.5, 0.92, [0.5, 0.5, 0, 0]);
  panel('#26394A', nose + 0.6, 0.3, 0.78, [0.2, 0.2, 0, 0]);
  panel(rounded(WARNING.white, 0.15), nose + 0.9, 0.6, 0.82);
  panel(shade(LIVERY, 0.35), nose + 1.62, each - 1.85, 0.58);
  for (let fan = 2.05; fan < each - 0.4; fan += 0.72) {
    disc(CHROME.ink, 0, nose + fan, 0.3);
    disc('#7F8C92', 0, nose + fan, 0.1);
  }
  for (const side of [-1, 1]) {
    paintHalo(context, '#FFE2A0', { x: side * 0.3, y: nose + 0.1 }, 0.7, 0.9);
    disc('#FFFBEA', side * 0.3, nose + 0.17, 0.1);
    disc('#FF3326', side * 0.5, length / 2 - 0.08, 0.09);
  }
}
