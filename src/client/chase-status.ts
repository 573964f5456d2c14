import { pursuitIn } from '../chase/pursuit';
import { packOf } from '../chase/standings';
import type { Reader } from '../engine/store/state';
import { wrap } from '../geometry/angle';
import type { Point } from '../geometry/point';
import { HEXES, rowOf, tileAt } from '../road-tiles/lattice';
import { distancesOn } from '../world/distances';
import { COMPASS, type Route } from '../world/scene';
import { belongsToPlayers } from '../world/sides';
import { isTraffic, type Unit } from '../world/unit';

// How a chase stands, as each screen tells it.

export const runnersIn = (view: Reader): readonly Unit[] =>
  view.fight.on ? packOf(view) : view.all('unit').filter((unit) => unit.present && !isTraffic(unit));

/** Where the foremost of the party is, or else of anyone. */
export function headOf(runners: readonly Unit[]): Point {
  const party = runners.filter(belongsToPlayers);
  return (party.length > 0 ? party : runners).toSorted((a, b) => b.pose.x - a.pose.x)[0]?.pose ?? { x: 0, y: 0 };
}

export const tilesDone = ({ pitch }: Route, head: Point): number =>
  Math.max(0, Math.floor(rowOf(tileAt(HEXES.cellAt(head), pitch))));

/** In degrees clockwise from the top of the map, whose destination is always to the right. */
export const northOn = ({ direction }: Pick<Route, 'direction'>): number =>
  wrap(90 - 45 * COMPASS.indexOf(direction), 360);

export interface Gap {
  who: string;
  howFar: string;
  /** How much of the gap that ends the pursuit has been opened, from 0 to 1, and that gap in words. */
  escape: { share: number; at: string } | null;
}

/** Null unless both the quarry and a pursuer are in sight. */
export function gapIn(view: Reader): Gap | null {
  const { closest, lastClear, escapeGap, partyPursues } = pursuitIn(view) ?? {};
  if (!closest) return null;
  const { words } = distancesOn(view.scene, 'hexes');
  const said = (): Pick<Gap, 'who' | 'howFar'> => {
    const who = partyPursues ? 'Quarry' : 'Pursuers';
    if (!lastClear) return { who, howFar: partyPursues ? 'caught up with' : 'have caught up' };
    const far = words(lastClear.gap);
    // Once stragglers are caught, the gap is that of whoever is still clear.
    if (closest.gap === 0) return { who: lastClear.unit.name, howFar: `${far} clear` };
    return { who, howFar: `${far} ${partyPursues ? 'ahead' : 'behind'}` };
  };
  return {
    ...said(),
    escape: escapeGap ? { share: Math.min(1, closest.gap / escapeGap), at: words(escapeGap) } : null,
  };
}
