import { snow } from '../../../road-tiles/lands/snow';
import { look as country } from '../country';
import type { Look } from '../look';

export const look: Look = { ...country, layout: snow };
