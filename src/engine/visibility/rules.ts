import type { Unit } from '../../world/unit';
import type { Pack, SightOptions } from '../store/records';
import type { Reader } from '../store/state';

/** The part of a ruleset that decides what is seen. */
export interface VisibilityRules {
  sightOptions?(view: Reader): SightOptions;
  /** What anyone can see of a unit. Whatever is not copied here never leaves the server. */
  publicSheet(sheet: unknown): unknown;
  /** Whether a unit still counts for its side. */
  canAct(unit: Unit): boolean;
  /** Anyone can see that it is on fire. */
  isBurning?(view: Reader, unit: Unit): boolean;
  /** It is a vehicle that can still act, but that anyone can see will not move again in this fight. */
  isImmobilised?(unit: Unit): boolean;
  roads?: {
    /** What is sent of the pack to a seat that sees only some of the units. */
    publicPack(pack: Pack, seen: (id: string) => boolean): Pack;
  };
}
