import type { MovePreview } from '../../../engine/contract/card';
import { glyph } from '../../../render/route-marks';
import { type Label, type Overlay, overlay } from './overlay';

/** A mark wherever a planned path meets a hazard. A row of mines has one label. */
export function groundMetOverlay({ ground = [] }: MovePreview): Overlay {
  const firsts = ground.filter(({ label }, index) => label !== ground[index - 1]?.label);
  return overlay({
    handles: ground.map(({ at }) => glyph('warning', at)),
    labels: firsts.map(
      ({ at, label: text }, index): Label => ({ key: `met ${index}`, at, clear: 16, text, style: 'risk' }),
    ),
  });
}
