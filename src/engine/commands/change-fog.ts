import { distance } from '../../geometry/point';
import { brushed } from '../../world/fog';
import { sum } from '../store/dice';
import { refuse } from '../store/refusal';
import type { Transaction } from '../store/state';
import { fogOf, groundLayer, paintLayer } from '../visibility/fog';
import type { CommandOf } from './command';
import type { Handled, Sender } from './sender';

/** In cells. It bounds what one command can cost. */
const LONGEST_STROKE = 2000;

export type Stroke = Extract<CommandOf<'fog'>['change'], { kind: 'stroke' }>;

export function paintStroke(transaction: Transaction, { points, radius, reveal }: Stroke): void {
  paintLayer(transaction, groundLayer(fogOf(transaction)), brushed(points, radius), reveal);
}

function paintEverything(transaction: Transaction, reveal: boolean): void {
  const fog = fogOf(transaction);
  const layer = groundLayer(fog);
  for (const id of transaction.entries('fogChunk').keys())
    if (id.startsWith(layer)) transaction.put('fogChunk', null, id);
  transaction.put('fog', {
    ...fog,
    open: [...fog.open.filter((each) => each !== layer), ...(reveal ? [layer] : [])].sort(),
  });
}

export function changeFog(transaction: Transaction, _: Sender, { change }: CommandOf<'fog'>): Handled {
  const fog = fogOf(transaction);
  if (change.kind === 'mode' || change.kind === 'range') {
    transaction.put('fog', {
      ...fog,
      mode: change.kind === 'mode' ? change.mode : fog.mode,
      range: change.range ?? fog.range,
    });
    return { label: change.kind === 'mode' ? 'Change the fog' : 'Change the range of sight' };
  }
  if (fog.mode === 'off') return refuse('Turn the fog on first.');
  const verb = change.reveal ? 'Reveal' : 'Cover';
  const watch = transaction.get('watch');
  if (watch && !change.reveal) transaction.put('watch', { ...watch, spotted: [] });
  if (change.kind === 'all') {
    paintEverything(transaction, change.reveal);
    return { label: `${verb} the whole map` };
  }
  const length = sum(change.points.map((point, i) => distance(point, change.points[i - 1] ?? point)));
  if (length > LONGEST_STROKE) return refuse('That stroke is too long. Paint it in parts.');
  paintStroke(transaction, change);
  return { label: `${verb} some ground` };
}
