import type { Ruleset, Template } from '../engine/contract/ruleset';
import type { Border } from '../engine/contract/travel';
import type { TurnHooks } from '../engine/contract/turns';
import type { Report } from '../engine/store/log';
import type { TableName } from '../road-tiles/tables';
import type { Unit } from '../world/unit';

// The rolling road is the same under any rules. This is all that it needs of a ruleset.

export interface TerrainResult {
  passed: boolean;
  /** Negative for Threats. */
  advantages: number;
  triumph: boolean;
  despair: boolean;
  shown: Pick<Report, 'verdict' | 'pool' | 'sums'>;
  /** What was rolled against what, in a few words. */
  detail: string;
}

export type ChaseTask =
  /** `left` says what remains of the move that is waiting. */
  | { kind: 'survey'; unit: string; border: Border; left: string }
  | {
      kind: 'lay-tile';
      unit: string;
      border: Border;
      left: string;
      table: TableName;
      rolls: number[][];
      result: TerrainResult | null;
    };

export interface ChaseRules extends TurnHooks, Pick<Ruleset, 'footprint' | 'canAct'> {
  /** Rolls the check for entering a new tile. `enemies` are those within 10 hexes. */
  checkTerrain(unit: Unit, enemies: number): TerrainResult;
  roadsideEnemy: Template;
  /** A roadside enemy takes no turns, and fires once at each player who passes. */
  isRoadside(unit: Unit): boolean;
  /** Fires, if it can, at a rider as it was when passing. Gives whether it did. */
  fireAt(shooter: Unit, passer: Unit): boolean;
  /** It can still act, but has no vehicle that goes. A latecomer does not enter beside it. */
  isStranded?(unit: Unit): boolean;
  /** Gives a latecomer another unit's speed. */
  matchSpeed(unit: string, like: Unit): void;
}
