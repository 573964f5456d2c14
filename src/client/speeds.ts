import { dryRuns } from '../engine/contract/dry-run';
import { distancesOf, type Ruleset, speedUnitOf } from '../engine/contract/ruleset';
import type { Reader } from '../engine/store/state';
import { capitalised } from '../engine/store/words';
import type { Unit } from '../world/unit';

// The speeds that the GM can give a unit, found by trying the ruleset's own verb.

export const MAX_CELLS_A_TURN = 1000;
/** No two neighbouring speeds are further apart than this, in cells. */
const WIDEST_GAP = 12;

export interface Speed {
  cells: number;
  /** In the ruleset's own unit. */
  value: number;
  unit: string;
  band: string;
}

export function speedNow(view: Reader, ruleset: Ruleset, unit: Unit): Speed {
  const cells = ruleset.speedOf(view, unit);
  const own = speedUnitOf(ruleset, view.scene);
  const distances = distancesOf(ruleset, view.scene);
  const value = view.scene.measure ? distances.figure(cells) : Math.round(cells / (own?.cells ?? 1));
  const { gauge } = ruleset.card(view, unit);
  const band = gauge ? (gauge.bands.find(({ id }) => id === gauge.current)?.label ?? capitalised(gauge.current)) : '';
  return {
    cells,
    value,
    unit: own?.short ?? own?.name ?? (ruleset.zoned ? 'zones' : distances.unit),
    band: band === `Speed ${value}` ? '' : band,
  };
}

/** What the rules make of a wish for so many cells a turn. */
export function speedIfSet(view: Reader, ruleset: Ruleset, unit: Unit, cells: number): Speed {
  const [run] = dryRuns(view, ruleset, unit, { kind: 'set-speed', cells });
  return speedNow(run.view, ruleset, run.unit);
}

/** The cells to ask for, to go one speed up or down from `from`. Null where there is no such speed. */
export function nextSpeed(view: Reader, ruleset: Ruleset, unit: Unit, from: number, way: 1 | -1): number | null {
  const start = way > 0 ? Math.floor(from) : Math.ceil(from);
  for (let gap = 1; gap <= WIDEST_GAP; gap++) {
    const cells = Math.min(MAX_CELLS_A_TURN, Math.max(0, start + way * gap));
    if (way * (speedIfSet(view, ruleset, unit, cells).cells - from) > 0) return cells;
  }
  return null;
}
