import { healthOf } from '../../../client/health';
import type { UnitCard } from '../../../engine/contract/card';
import type { Ruleset } from '../../../engine/contract/ruleset';
import type { Token } from '../../../render/picture';
import { damageOf, lookOf } from '../../../render/units/damage';
import type { Unit } from '../../../world/unit';

/** What a token shows of its fighting. It is as hurt as its health bar says, and so tells no more than the bar. */
export function wearOf(ruleset: Ruleset, unit: Unit, card: UnitCard): Pick<Token, 'look' | 'damage' | 'aim'> {
  return {
    look: lookOf(ruleset, unit, card),
    damage: damageOf(ruleset, unit, card, 1 - healthOf(ruleset, unit, card).left),
    aim: unit.wear?.aim ?? 0,
  };
}
