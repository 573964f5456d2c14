import { distance } from '../../geometry/point';
import { brushed } from '../../world/fog';
import { sum } from '../store/dice';
import { refuse } from '../store/refusal';
import type { Draft } from '../store/state';
import { fogOf, groundLayer, paintLayer } from '../visibility/fog';
import type { CommandOf } from './command';
import type { Handled, Sender } from './sender';

/** In cells. It bounds what one command can cost. */
const LONGEST_STROKE = 2000;

export type Stroke = Extract<CommandOf<'fog'>['change'], { kind: 'stroke' }>;

export function paintStroke(draft: Draft, { points, radius, reveal }: Stroke): void {
  paintLayer(draft, groundLayer(fogOf(draft)), brushed(points, radius), reveal);
}

function paintEverything(draft: Draft, reveal: boolean): void {
  const fog = fogOf(draft);
  const layer = groundLayer(fog);
  for (const id of draft.entries('fogChunk').keys()) if (id.startsWith(layer)) draft.put('fogChunk', null, id);
  draft.put('fog', { ...fog, open: [...fog.open.filter((each) => each !== layer), ...(reveal ? [layer] : [])].sort() });
}

export function changeFog(draft: Draft, _: Sender, { change }: CommandOf<'fog'>): Handled {
  const fog = fogOf(draft);
  if (change.kind === 'mode' || change.kind === 'range') {
    draft.put('fog', {
      ...fog,
      mode: change.kind === 'mode' ? change.mode : fog.mode,
      range: change.range ?? fog.range,
    });
    return { label: change.kind === 'mode' ? 'Change the fog' : 'Change the range of sight' };
  }
  if (fog.mode === 'off') return refuse('Turn the fog on first.');
  const verb = change.reveal ? 'Reveal' : 'Cover';
  const watch = draft.get('watch');
  if (watch && !change.reveal) draft.put('watch', { ...watch, spotted: [] });
  if (change.kind === 'all') {
    paintEverything(draft, change.reveal);
    return { label: `${verb} the whole map` };
  }
  const length = sum(change.points.map((point, i) => distance(point, change.points[i - 1] ?? point)));
  if (length > LONGEST_STROKE) return refuse('That stroke is too long. Paint it in parts.');
  paintStroke(draft, change);
  return { label: `${verb} some ground` };
}
