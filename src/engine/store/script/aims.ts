import type { Reader } from '../state';
import type { Aims } from './briefing';

const NO_AIMS: Aims = { objectives: {}, targets: [], wards: [], survivors: [], contested: [] };

/** `view` is that of the autopilot's seat for a side. */
export const aimsOf = (view: Reader): Aims => view.fight.aims ?? NO_AIMS;
