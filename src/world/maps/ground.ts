import { type HazardStyle, newHazard } from '../hazard';
import { type NewFeature, pointAt, type XY } from '../scenery';

export const ground = (style: HazardStyle, name: string, ...outline: XY[]): NewFeature<'hazard'> =>
  newHazard(style, outline.map(pointAt), { name });
