import type { Roads } from '../engine/contract/roads';
import { stanceOf } from '../geometry/pose';
import { HEXES } from '../road-tiles/lattice';
import { changeRoute, endingOf, fateOf, isRacing, noteCrossings } from './finish';
import { publicPack } from './pack-record';
import { unsteered } from './passability';
import { noteStranded } from './pursuit';
import type { UnitRules } from './rules';
import { errorInExtras } from './tile-choice';

/** About how much of a move is spent in the air, after a ramp. */
const FLIGHT_SHARE = 0.4;

export const roadsFor = ({
  canAct,
  isStranded,
  civilian,
  trafficSpeed,
  clearsAGapAt,
}: UnitRules & Pick<Roads, 'civilian' | 'trafficSpeed'>): Roads => ({
  clearsAGapAt,
  publicPack,
  noteCrossings(transaction, before) {
    noteCrossings(transaction, before, canAct);
    noteStranded(transaction, isStranded);
  },
  changeRoute,
  isStranded,
  endingOf: (view, able) => endingOf(view, able, { canAct, isStranded }),
  isRacing: (view, unit) => isRacing(view, unit) && !isStranded(unit),
  fateOf,
  unsteered: (view, { pose }, cells) => unsteered(view, stanceOf(HEXES, pose), cells, Math.ceil(FLIGHT_SHARE * cells)),
  civilian,
  trafficSpeed,
  errorInExtras,
});
