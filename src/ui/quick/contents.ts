import type { FunctionComponent } from 'preact';
import { copy, duplicate, hideSeveral, paste, removeSeveral, selectSeveral } from './group-items';
import type { QuickItems, QuickProps } from './item';
import { editSheet, hide, remove, rulesetOffers, secrets } from './unit-items';

/** The controls between the damage and the list, from the top. */
export const ROWS: FunctionComponent<QuickProps>[] = [];

/** The list, from the top. */
export const ITEMS: QuickItems[] = [
  // One to a line.
  hide,
  hideSeveral,
  duplicate,
  copy,
  paste,
  selectSeveral,
  editSheet,
  rulesetOffers,
  secrets,
  remove,
  removeSeveral,
];
