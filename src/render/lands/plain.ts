import { outlineOf } from '../../world/feature';
import type { Land } from '../../world/lands/land';
import { light, mix, shade, TERRAIN } from '../palette';
import { fill } from '../terrain/brush';
import type { CliffLook, Look, RoadLook } from './look';

export const USUAL_ROAD: RoadLook = {
  asphalt: TERRAIN.asphalt,
  marking: mix(TERRAIN.asphalt, light(TERRAIN.barrier, 0.3), 0.78),
  barrier: TERRAIN.barrier,
  verge: light(TERRAIN.dirt, 0.2),
};

export const USUAL_CLIFF: CliffLook = {
  strata: [light('#AC825E', 0.08), shade('#9C7052', 0.12), shade('#866450', 0.36)],
  rim: light(TERRAIN.scrub, 0.62),
  scree: shade(mix(TERRAIN.cliff, TERRAIN.rock, 0.4), 0.25),
};

/** Each land in one colour. */
export const LAND_COLOURS: Record<Land, string> = {
  country: '#7A8752',
  city: '#63676F',
  canyon: '#B8805A',
  forest: '#566F45',
  snow: '#CDD6E2',
  docks: '#83837F',
};

/** Stands in while a land's own look is on its way. It shows all that is solid. */
export const plainLook = (land: Land): Look => ({
  layout: { verge: 0, scenery: () => [] },
  haze: light(LAND_COLOURS[land], 0.4),
  road: USUAL_ROAD,
  cliff: USUAL_CLIFF,
  paintGround({ context }, { left, top, right, bottom }) {
    context.fillStyle = LAND_COLOURS[land];
    context.fillRect(left, top, right - left, bottom - top);
  },
  paintDecoration() {},
  paintMasses(brush, masses) {
    for (const mass of masses) fill(brush, shade(LAND_COLOURS[land], 0.4), outlineOf(mass));
  },
});
