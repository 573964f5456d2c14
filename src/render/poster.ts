import type { Point } from '../geometry/point';
import { type Box, boxAround, boxesMeet } from '../geometry/polygon';
import { outlineAt } from '../geometry/pose';
import type { Annotation } from '../world/annotation';
import { withRoom } from '../world/drawn/token-room';
import { releaseCanvas } from './canvas';
import { bakeFogOverlay } from './fog-layer';
import type { Ground } from './ground';
import type { Beam } from './light/beam';
import { paintBeams } from './light/poster-beams';
import { CHROME, TERRAIN, translucent, UNIT_COLOURS } from './palette';
import type { FogOverlay, Token } from './picture';
import { paintAnnotations } from './poster-annotations';
import { drawnSize } from './unit-art';
import { paintUnits } from './units/still';

// A whole map on one canvas, to be saved.

export interface Poster {
  box: Box;
  ground: Ground;
  /** The lights of its units, once their sizes are known. */
  beamsOf(tokens: readonly Token[]): readonly Beam[];
  fogOverlay: FogOverlay | null;
  zones: readonly { name: string; outline: readonly Point[]; heart: Point }[];
  annotations: readonly Annotation[];
  units: readonly (Omit<Token, 'length' | 'width'> & { name: string })[];
}

const MAX_PIXELS_A_CELL = 64;
const LONGEST_SIDE = 16_000;
/** Safari makes no larger canvas. */
const MAX_PIXELS = 16e6;
const PATCH_PIXELS = 1024;
const MAX_FOG_TEXELS = 2e6;
const FOG_TEXELS_A_CELL = 4;

type Context = CanvasRenderingContext2D;
type ToPixels = (point: Point) => Point;

const contextOf = (width: number, height: number): Context =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d') as Context;

/** Null if a picture on the map could not be fetched. The caller releases the canvas. */
export async function paintPoster(poster: Poster): Promise<HTMLCanvasElement | null> {
  const { box } = poster;
  const [across, down] = [box.right - box.left, box.bottom - box.top];
  const zoom = Math.min(
    MAX_PIXELS_A_CELL,
    LONGEST_SIDE / Math.max(across, down),
    Math.sqrt(MAX_PIXELS / (across * down)),
  );
  const context = contextOf(Math.ceil(across * zoom), Math.ceil(down * zoom));
  if (await paintAll(context, poster, zoom)) return context.canvas;
  releaseCanvas(context.canvas);
  return null;
}

async function paintAll(
  context: Context,
  { box, ground, beamsOf, fogOverlay, zones, annotations, units }: Poster,
  zoom: number,
): Promise<boolean> {
  const place: ToPixels = ({ x, y }) => ({ x: (x - box.left) * zoom, y: (y - box.top) * zoom });
  if (!(await paintGround(context, ground, box, zoom))) return false;
  const tokens = withRoom(units, zoom);
  paintBeams(context, beamsOf(tokens), box, zoom);
  const letters = Math.max(16, Math.sqrt(context.canvas.width * context.canvas.height) / 90);
  paintZones(context, zones, place, letters);
  if (fogOverlay) {
    const density = Math.min(
      FOG_TEXELS_A_CELL,
      Math.sqrt(MAX_FOG_TEXELS / ((box.right - box.left) * (box.bottom - box.top))),
    );
    const fog = bakeFogOverlay(fogOverlay, box, density);
    context.drawImage(fog, 0, 0, (fog.width * zoom) / density + 1, (fog.height * zoom) / density + 1);
    releaseCanvas(fog);
  }
  paintAnnotations(context, annotations, place, { zoom, letters });
  const placements = tokens.map((token) => ({
    token,
    ...place(token.pose),
    heading: token.pose.heading,
    ...drawnSize(token, zoom),
  }));
  if (!(await paintUnits(context, placements))) return false;
  const taken = placements.map((each) => boxAround(outlineAt(each, each)));
  for (const [i, unit] of units.entries()) taken.push(paintName(context, unit, taken[i] as Box, taken, letters));
  return true;
}

/** A patch at a time, so that the screen stays alive. */
async function paintGround(context: Context, ground: Ground, box: Box, zoom: number): Promise<boolean> {
  const { width, height } = context.canvas;
  context.fillStyle = TERRAIN.unexplored;
  context.fillRect(0, 0, width, height);
  for (let y = 0; y < height; y += PATCH_PIXELS) {
    for (let x = 0; x < width; x += PATCH_PIXELS) {
      const [left, top, side] = [box.left + x / zoom, box.top + y / zoom, PATCH_PIXELS / zoom];
      const [patch, area] = [
        contextOf(PATCH_PIXELS, PATCH_PIXELS),
        { left, top, right: left + side, bottom: top + side },
      ];
      const whole = (await ground.paintPicture?.(patch, area, zoom)) !== false;
      ground.paint(patch, area, zoom);
      context.drawImage(patch.canvas, x, y);
      releaseCanvas(patch.canvas);
      if (!whole) return false;
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return true;
}

function paintZones(context: Context, zones: Poster['zones'], place: ToPixels, letters: number): void {
  Object.assign(context, {
    font: `600 ${letters}px Barlow`,
    textAlign: 'center',
    textBaseline: 'middle',
    lineJoin: 'round',
  });
  for (const { name, outline, heart } of zones) {
    context.beginPath();
    for (const { x, y } of outline.map(place)) context.lineTo(x, y);
    context.closePath();
    Object.assign(context, { strokeStyle: translucent(CHROME.text, 0.6), lineWidth: letters / 7 });
    context.stroke();
    const { x, y } = place(heart);
    Object.assign(context, { strokeStyle: CHROME.ink, lineWidth: letters / 4, fillStyle: CHROME.text });
    context.strokeText(name.toUpperCase(), x, y);
    context.fillText(name.toUpperCase(), x, y);
  }
}

/** Under its unit, or else on the first side that is free. */
function paintName(
  context: Context,
  { name, colour }: Poster['units'][number],
  body: Box,
  taken: readonly Box[],
  letters: number,
): Box {
  const [width, height, gap] = [context.measureText(name).width + 1.9 * letters, 1.6 * letters, letters / 4];
  const [x, y] = [(body.left + body.right - width) / 2, (body.top + body.bottom - height) / 2];
  const within = (value: number, max: number): number => Math.max(0, Math.min(value, max));
  const boxAt = (wantedLeft: number, wantedTop: number): Box => {
    const [left, top] = [
      within(wantedLeft, context.canvas.width - width),
      within(wantedTop, context.canvas.height - height),
    ];
    return { left, top, right: left + width, bottom: top + height };
  };
  const below = boxAt(x, body.bottom + gap);
  const sides = [
    below,
    boxAt(x, body.top - gap - height),
    boxAt(body.right + gap, y),
    boxAt(body.left - gap - width, y),
  ];
  const plate = sides.find((side) => !taken.some((box) => boxesMeet(box, side))) ?? below;
  const middle = plate.top + height / 2;
  context.fillStyle = CHROME.ink;
  context.beginPath();
  context.roundRect(plate.left, plate.top, width, height, letters / 2);
  context.fill();
  context.fillStyle = UNIT_COLOURS[colour];
  context.beginPath();
  context.arc(plate.left + 0.75 * letters, middle, 0.3 * letters, 0, 2 * Math.PI);
  context.fill();
  Object.assign(context, { fillStyle: CHROME.text, textAlign: 'left' });
  context.fillText(name, plate.left + 1.35 * letters, middle);
  return plate;
}
