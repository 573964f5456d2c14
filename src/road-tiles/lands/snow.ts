import { country } from './country';
import type { Layout } from './layout';

export const snow: Layout = country;
