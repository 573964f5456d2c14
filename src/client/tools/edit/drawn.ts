import type { Area } from '../../../engine/store/script/area';
import type { Reader } from '../../../engine/store/state';
import type { Point } from '../../../geometry/point';
import { boxAround, centreOfBox } from '../../../geometry/polygon';
import { type Feature, middleOf } from '../../../world/feature';
import type { NewFeature } from '../../../world/scenery';

// An area is a record of its own, and no part of the scenery. The editor handles both alike.

export type NamedArea = Area & { kind: 'named-area' };
export type Drawn = Feature | NamedArea;
export type NewDrawn = NewFeature | Omit<NamedArea, 'id'>;

export const isNamedArea = (drawn: Drawn): drawn is NamedArea => drawn.kind === 'named-area';
export const isFeature = (drawn: Drawn): drawn is Feature => !isNamedArea(drawn);

// What is selected is told by identity, so a record must always give the same object.
const tagged = new WeakMap<Area, NamedArea>();

export const areasOf = (view: Reader): NamedArea[] =>
  view.all('area').map((area) => {
    if (!tagged.has(area)) tagged.set(area, { ...area, kind: 'named-area' });
    return tagged.get(area) as NamedArea;
  });

export const pivotOf = (drawn: Drawn): Point =>
  isNamedArea(drawn) ? centreOfBox(boxAround(drawn.outline)) : middleOf(drawn);
