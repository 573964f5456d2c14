import { radians } from '../../geometry/angle';
import { chanceOf } from '../../geometry/chance';
import { releaseCanvas } from '../canvas';
import { COATS, CURLS, EMBER, FIRELIGHT, paintFlame, paintGlow, paintPuff } from './fire-art';
import { driftOf, type Fumes, fumesOf } from './fumes';
import { loadDrawing, type Part, type Placement, partsOf } from './parts';

type Context = CanvasRenderingContext2D;

function paintPart(context: Context, { paint, x, y, pivot, heading, length, width, alpha }: Part): void {
  const canvas = paint();
  context.save();
  context.globalAlpha = alpha;
  context.translate(x, y);
  context.rotate(radians(heading));
  context.drawImage(canvas, -width / 2, -length * pivot, width, length);
  context.restore();
  releaseCanvas(canvas);
}

function paintFumes(context: Context, { puffs, glows, flames, embers, alpha }: Fumes): void {
  context.save();
  for (const puff of puffs) {
    context.globalAlpha = puff.alpha * alpha;
    paintPuff(context, puff.tone, puff, puff.radius, chanceOf(puff.shape % CURLS.length));
  }
  context.globalAlpha = alpha;
  for (const glow of glows) paintGlow(context, FIRELIGHT, glow.alpha, glow, glow.radius);
  for (const coat of COATS)
    for (const flame of flames) paintFlame(context, { ...flame, curl: CURLS[flame.shape % CURLS.length] ?? 0 }, coat);
  for (const ember of embers) paintGlow(context, EMBER, ember.alpha, ember, ember.radius / 2, 0.7);
  context.restore();
}

/** Units as the map shows them at rest, north up. False if a picture could not be fetched. */
export async function paintUnits(context: Context, placements: readonly Placement[]): Promise<boolean> {
  const parts: ReturnType<typeof partsOf>[] = [];
  for (const placement of placements) {
    const drawing = await loadDrawing(placement.token);
    if (!drawing) return false;
    parts.push(partsOf(placement, drawing, placement.token.aim ?? 0, 1));
  }
  for (const layer of ['below', 'body'] as const)
    for (const part of parts.flatMap((each) => each[layer])) paintPart(context, part);
  for (const placement of placements) {
    const fumes = fumesOf(placement, placements, driftOf(placement.token), 0);
    if (fumes) paintFumes(context, fumes);
  }
  return true;
}
