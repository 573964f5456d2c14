import { city } from '../../../road-tiles/lands/city';
import { TERRAIN } from '../../palette';
import type { Look } from '../look';
import { CONCRETE_CLIFF, paintSlabs } from '../slabs';
import { HIGHWAY } from './highway';
import { paintStreetLights, paintStreetPlan } from './streets';
import { paintFallenTower, paintTowers } from './towers';

export const look: Look = {
  layout: city,
  haze: '#AEB4BE',
  hasClearAir: true,
  road: HIGHWAY,
  cliff: CONCRETE_CLIFF,
  paintGround(brush, box, pitch) {
    if (pitch) paintStreetPlan(brush, box, pitch);
    else paintSlabs(brush, box, TERRAIN.paving, 0.8);
  },
  paintDecoration(brush, box, room) {
    if (brush.pitch) paintStreetLights(brush, box, room, brush.pitch);
  },
  paintMasses: paintTowers,
  paintRemains: paintFallenTower,
};
