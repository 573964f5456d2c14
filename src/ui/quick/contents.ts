import type { FunctionComponent } from 'preact';
import { OrderRow } from '../group/OrderRow';
import { GroupRow } from '../scene/groups/GroupRow';
import { ConditionsRow } from './ConditionsRow';
import { copy, duplicate, hideSeveral, lights, paste, removeSeveral, selectSeveral } from './group-items';
import type { QuickItems, QuickProps } from './item';
import { SpeedRow } from './SpeedRow';
import { changeSide } from './side-item';
import { turnItems } from './turn-items';
import { editSheet, hide, remove, rulesetOffers, secrets } from './unit-items';
import { control, shove } from './verb-items';

/** The controls between the damage and the list, from the top. */
export const ROWS: FunctionComponent<QuickProps>[] = [SpeedRow, ConditionsRow, OrderRow, GroupRow];

/** The list, from the top. */
export const ITEMS: QuickItems[] = [
  turnItems,
  shove,
  hide,
  hideSeveral,
  lights,
  duplicate,
  copy,
  paste,
  selectSeveral,
  editSheet,
  changeSide,
  control,
  rulesetOffers,
  secrets,
  remove,
  removeSeveral,
];
