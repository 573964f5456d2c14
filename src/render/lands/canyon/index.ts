import { canyon } from '../../../road-tiles/lands/canyon';
import { look as country } from '../country';
import type { Look } from '../look';

export const look: Look = { ...country, layout: canyon };
