import { country } from './country';
import type { Layout } from './layout';

export const forest: Layout = country;
