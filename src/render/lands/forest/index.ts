import { forest } from '../../../road-tiles/lands/forest';
import { look as country } from '../country';
import type { Look } from '../look';

export const look: Look = { ...country, layout: forest };
