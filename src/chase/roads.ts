import type { Roads } from '../engine/contract/roads';
import { changeRoute, endingOf, fateOf, isRacing, noteCrossings } from './finish';
import { publicPack } from './pack-record';
import { noteStranded } from './pursuit';
import type { UnitRules } from './rules';
import { errorInExtras } from './tile-choice';

export const roadsFor = ({ canAct, isStranded }: UnitRules): Roads => ({
  publicPack,
  noteCrossings(transaction, before) {
    noteCrossings(transaction, before, canAct);
    noteStranded(transaction, isStranded);
  },
  changeRoute,
  endingOf: (view, able) => endingOf(view, able, { canAct, isStranded }),
  isRacing: (view, unit) => isRacing(view, unit) && !isStranded(unit),
  fateOf,
  errorInExtras,
});
