import { turnBetween } from '../geometry/angle';
import { direction } from '../geometry/grid';
import { isSolid } from '../world/feature';
import { HEXES, ONWARD } from './lattice';
import type { Tile } from './tile';

/** Each outweighs all that are listed after it. */
const WEIGHTS = { crash: 1000, drop: 100, noRoad: 10, eachTurnAstray: 1 };

const RISKY: ReadonlySet<Tile['piece']> = new Set(['roadblock', 'crossing', 'broken-span']);

/** How bad a tile is for a rider, as a number that is only for comparing. */
export function dangerOf({ roads, cliffs, features, piece }: Tile): number {
  const astray = roads
    .filter(({ end }) => end === 1)
    .map(({ heading, turn }) => turnBetween(direction(HEXES, ONWARD).degrees, direction(HEXES, heading + turn).degrees))
    .map((degrees) => (WEIGHTS.eachTurnAstray * Math.abs(degrees)) / 60);
  // A set piece always leaves a way through.
  const wrecks = features.filter(
    (each) => isSolid(each) && (!piece || (each.kind === 'prop' && each.prop === 'blockage')),
  );
  const drops = cliffs.filter(({ drops }) => drops).length;
  const crashes = wrecks.length + cliffs.length - drops;
  return (
    WEIGHTS.crash * crashes + WEIGHTS.drop * (drops + Number(RISKY.has(piece))) + Math.min(WEIGHTS.noRoad, ...astray)
  );
}
