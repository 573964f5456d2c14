import { city } from '../../../road-tiles/lands/city';
import { look as country } from '../country';
import type { Look } from '../look';

export const look: Look = { ...country, layout: city };
