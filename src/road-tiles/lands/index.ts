import type { Land } from '../../world/lands/land';
import { canyon } from './canyon';
import { city } from './city';
import { country } from './country';
import { docks } from './docks';
import { forest } from './forest';
import type { Layout } from './layout';
import { snow } from './snow';

// Whatever lays tiles needs every layout. A painter gets each with its land's look, and must not import this file.

const LAYOUTS: Record<Land, Layout> = { country, city, canyon, forest, snow, docks };

export const layoutOf = (land: Land): Layout => LAYOUTS[land];
