import { docks } from '../../../road-tiles/lands/docks';
import { look as country } from '../country';
import type { Look } from '../look';

export const look: Look = { ...country, layout: docks };
