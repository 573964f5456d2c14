import { TO_FORMAT_2 } from './format-2';
import type { Migration } from './migration';

/** The first turns version 1 into version 2. Add to the end, and never change one that has been released. */
export const MIGRATIONS: readonly Migration[] = [TO_FORMAT_2];

export const versionAfter = (migrations: readonly Migration[]): number => migrations.length + 1;

export const SAVE_VERSION = versionAfter(MIGRATIONS);
