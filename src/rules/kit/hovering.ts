import type { Play } from '../../engine/contract/play';

/** Copies onto each unit what its sheet says, since the planner and the other seats cannot read sheets. */
export function noteHovering<Sheet>(play: Play<Sheet>, hovers: (sheet: Sheet) => boolean): void {
  for (const { hovers: did = false, ...unit } of play.units())
    if (hovers(unit.sheet) !== did) play.put('unit', { ...unit, ...(!did && { hovers: true }) }, unit.id);
}
