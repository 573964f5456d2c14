import type { Board } from '../../../client/board';
import { ringOf } from '../../../client/drawn-sizes';
import type { Mark } from '../../../render/picture';
import { targetMark } from './fire-overlay';
import { merged, type Overlay, overlay } from './overlay';
import { ghostOf } from './unit-overlay';

/** The units that the quick menu is open on, each with the facing that would be struck or the end of its shove. */
export function quickOverlay({ link, quickMenu }: Pick<Board, 'link' | 'quickMenu'>, zoom: number): Overlay {
  const end = quickMenu.shove.value?.plan?.end;
  const each = quickMenu.units.value
    .filter(({ present }) => present)
    .map((unit) => {
      const { id, pose } = unit;
      const facing = quickMenu.struck.value[id];
      const ring: Mark = { kind: 'ring', at: pose, radius: ringOf(link.view, unit, zoom), ink: 'go', stroke: 'solid' };
      if (!end) return overlay({ lines: [facing ? targetMark(link.view, unit, facing, zoom) : ring] });
      const path: Mark = { kind: 'line', points: [pose, end], ink: 'pale', stroke: 'solid', bold: true };
      return overlay({ lines: [path, { ...ring, at: end, stroke: 'dashed' }], tokens: [ghostOf(unit, end, zoom)] });
    });
  return merged(each);
}
