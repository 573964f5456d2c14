import { country } from '../../../road-tiles/lands/country';
import { paintGround } from '../../terrain/ground';
import type { Look } from '../look';
import { plainLook, USUAL_CLIFF, USUAL_ROAD } from '../plain';
import { paintUndergrowth } from './undergrowth';

export const look: Look = {
  layout: country,
  haze: '#BFC8B4',
  road: USUAL_ROAD,
  cliff: USUAL_CLIFF,
  paintGround: (brush, box) => paintGround(brush, 'grass', box),
  paintDecoration: paintUndergrowth,
  paintMasses: plainLook('country').paintMasses,
};
