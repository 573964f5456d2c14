import { tileNumberAt } from '../../../road-tiles/pins';
import { errorInRoad, type RoadDesign, type RoadRules, USUAL_ROAD } from '../../../road-tiles/road-rules';
import { SHAPES } from '../../../road-tiles/shapes';
import { isTraffic } from '../../../world/unit';
import { isInPlay } from '../../space/units';
import { refuse } from '../../store/refusal';
import type { Reader, Transaction } from '../../store/state';
import type { CommandOf } from '../command';
import type { Handled, Sender } from '../sender';

// The GM changes what a chase lays its road from.

export const roadRulesOf = (view: Reader): RoadRules => view.get('roadRules') ?? USUAL_ROAD;

/** The number of the furthest tile that anyone is on. */
export function tileReached(view: Reader): number {
  const { route } = view.scene;
  const units = view.all('unit').filter((unit) => isInPlay(unit) && !isTraffic(unit));
  return Math.max(0, ...units.map(({ pose }) => (route ? tileNumberAt(pose, route.pitch) : 0)));
}

/** Whether a pin on a tile comes too late. One that was already waiting does not. */
export function isPassed(view: Reader, tile: number): boolean {
  const { pins, laid = [] } = roadRulesOf(view);
  return pins.some((pin) => pin.tile === tile) ? laid.includes(tile) : tile <= tileReached(view);
}

function withDesign(view: Reader, design: RoadDesign): RoadRules {
  const { next } = roadRulesOf(view);
  const laid = design.pins.map(({ tile }) => tile).filter((tile) => isPassed(view, tile));
  return { ...design, ...(laid.length > 0 && { laid }), ...(next && { next }) };
}

export function changeRoad(transaction: Transaction, _: Sender, { change }: CommandOf<'road'>): Handled {
  if (!transaction.scene.route) return refuse('This encounter has no rolling road.');
  if (change.kind === 'design') {
    const error = errorInRoad(change.design);
    if (error) return refuse(error);
    transaction.put('roadRules', withDesign(transaction, change.design));
    return { label: 'Change the road’s tables' };
  }
  const { tile, prompt } = change;
  if (prompt !== undefined && prompt !== transaction.get('prompt')?.id) return refuse('That tile has been laid.');
  if (tile && !SHAPES[tile.shape].sides.includes(tile.side)) return refuse('That tile cannot be turned that way.');
  const { next: _next, ...rules } = roadRulesOf(transaction);
  transaction.put('roadRules', tile ? { ...rules, next: tile } : rules);
  return { label: tile ? `Next tile: ${SHAPES[tile.shape].name}` : 'Roll for the next tile' };
}
