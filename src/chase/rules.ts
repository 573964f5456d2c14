import type { Ruleset, Template } from '../engine/contract/ruleset';
import type { Unit } from '../world/unit';
import type { TerrainResult } from './tasks';

// The rolling road is the same under any rules. This is all that it needs of a ruleset.

export interface ChaseRules {
  /** Rolls the check for entering a new tile. `enemies` are those within 10 hexes. */
  checkTerrain(unit: Unit, enemies: number): TerrainResult;
  roadsideEnemy: Template;
  /** A roadside enemy takes no turns, and fires once at each player who passes. */
  isRoadside(unit: Unit): boolean;
  /** If it can act and has a shot at a rider as it is when passing, the function that fires. Finding out changes nothing. */
  shotAt(shooter: Unit, passer: Unit): (() => void) | undefined;
  /** Gives a latecomer another unit's speed. */
  matchSpeed(unit: string, like: Unit): void;
}

/** What a chase needs from the rest of a ruleset's definition. */
export interface UnitRules extends Pick<Ruleset, 'footprint' | 'canAct'> {
  /** It can still act, but has no vehicle that goes. A latecomer does not enter beside it. */
  isStranded(unit: Unit): boolean;
  clearsAGapAt?: string | undefined;
}

export type AllChaseRules = ChaseRules & UnitRules;
