import { country } from '../../../road-tiles/lands/country';
import { shade, TERRAIN, translucent } from '../../palette';
import { coat, paintSides } from '../../road/carriageways';
import type { Look } from '../look';
import { USUAL_CLIFF, USUAL_ROAD } from '../plain';
import { paintFields } from './fields';
import { paintGrowth } from './growth';
import { paintUndergrowth } from './undergrowth';

export const look: Look = {
  layout: country,
  haze: '#BFC8B4',
  road: {
    ...USUAL_ROAD,
    paintSides(brush, roads) {
      // A ditch and a grass verge part the road from the fields.
      coat(brush, translucent(shade(TERRAIN.grass, 0.35), 0.7), roads.bands(1.5));
      coat(brush, TERRAIN.grass, roads.bands(1.36));
      paintSides(brush, roads, USUAL_ROAD);
    },
  },
  cliff: USUAL_CLIFF,
  paintGround: paintFields,
  paintDecoration: paintUndergrowth,
  paintMasses: paintGrowth,
};
