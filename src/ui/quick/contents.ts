import type { FunctionComponent } from 'preact';
import { duplicate } from './group-items';
import type { QuickItems, QuickProps } from './item';
import { editSheet, hide, remove, rulesetOffers, secrets } from './unit-items';

/** The controls between the damage and the list, from the top. */
export const ROWS: FunctionComponent<QuickProps>[] = [];

/** The list, from the top. */
export const ITEMS: QuickItems[] = [
  // One to a line.
  hide,
  duplicate,
  editSheet,
  rulesetOffers,
  secrets,
  remove,
];
