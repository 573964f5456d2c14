import { numbered } from '../../src/world/scenery';
import { fog } from './audience';
import { fight } from './speed-bands';

export const setSky = (game, time, weather?) => game.run({ type: 'sky', sky: { time, weather } });
export const lights = (units, on) => ({ type: 'lights', units: [units].flat(), on });
export const BURN = { kind: 'set-condition', condition: { name: 'Burning', icon: 'fire' } };
export const ignite = (game, id) => game.run({ type: 'verb', units: [id], verb: BURN });

/**
 * 'us' faces north from the middle of cell (100, 100), under fog by sight with a range of 40. A cell is 10 m, so
 * close is 3 cells and headlights reach 10. Only those named in `lit` have their lights on.
 */
export function night(others, { scenery = [], lit = [], time = 'night', ...options } = {}) {
  const units = [{ id: 'us' }, ...others];
  const game = setSky(fight({ ...options, units, features: numbered(scenery) }), time);
  const dark = units.map(({ id }) => id).filter((id) => !lit.includes(id));
  if (dark.length > 0 && time !== 'day') game.run(lights(dark, false));
  return fog(game, { kind: 'mode', mode: 'sight' });
}
