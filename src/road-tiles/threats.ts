import type { Cell } from '../geometry/grid';
import { type Land, type Legged, landAt } from '../world/lands/land';
import { centreOf } from './lattice';

// The Threats that are bad ground. Each land has its own.

export const GROUND_THREATS = ['oil', 'ice', 'mud', 'spikes'] as const;
export type GroundThreat = (typeof GROUND_THREATS)[number];

// biome-ignore format: a table
const SUITED: Record<Land, GroundThreat[]> = {
  country: ['mud', 'oil'],
  city:    ['oil', 'spikes'],
  canyon:  ['spikes', 'oil'],
  forest:  ['mud', 'spikes'],
  snow:    ['ice', 'spikes'],
  docks:   ['oil', 'spikes'],
};

export const isGroundThreat = (kind: string): kind is GroundThreat => GROUND_THREATS.some((each) => each === kind);

export const inTurn = <Kind>(kinds: readonly Kind[], turn: number): Kind[] => [
  ...kinds.slice(turn % kinds.length),
  ...kinds.slice(0, turn % kinds.length),
];

/**
 * Those of the GM's `kinds` that suit a tile's land, with the one to propose for its Threat number `index` first. Open
 * country proposes the page's own. Elsewhere bad ground leads on every other tile, so it shows without being asked for.
 */
export function threatsAt<Kind extends string>(route: Legged, at: Cell, kinds: readonly Kind[], index: number): Kind[] {
  const land = landAt(route, centreOf(at, route.pitch));
  const plain = kinds.filter((kind) => !isGroundThreat(kind));
  const suited = SUITED[land].flatMap((threat) => kinds.filter((kind) => kind === threat));
  // A GM who has left on only what does not suit still means to have it.
  if (plain.length + suited.length === 0) return inTurn(kinds, index);
  if (land === 'country') return [...inTurn(plain, index), ...inTurn(suited, index)];
  // Every fourth tile leads with the second of the land's two.
  const own = inTurn(suited, Math.abs(at.q) >> 1);
  return inTurn(at.q % 2 === 0 ? [...plain, ...own] : [...own.slice(0, 1), ...plain, ...own.slice(1)], index);
}
