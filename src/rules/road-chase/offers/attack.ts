import { enemiesInPlay, type Offer, type Target, type Unit } from '../../kit';
import { arcOf, armsOf, attackCheck, partsOf } from '../attack';
import { ACTION } from '../cost';
import { poolOf } from '../pool';
import { canAct } from '../public-sheet';
import type { Manned } from '../sheet';
import type { TableView } from '../task';
import { attackWorth } from '../worth';
import { type OfferOutline, priced, whyNotAct } from './priced';

export function attackOffer(view: TableView, unit: Unit<Manned>): Offer {
  const arms = armsOf(unit.sheet);
  const enemies = enemiesInPlay(view, unit, canAct);
  const aims = (whyNotAct(view, unit) ? [] : enemies).flatMap((enemy) =>
    partsOf(enemy).map((part, index) => ({ enemy, part, index })),
  );
  const targets = arms.flatMap((arm) =>
    aims.map(({ enemy, part, index }): Target => {
      const target = {
        id: `${arm.id} ${part} ${enemy.id}`,
        args: { arm: arm.id, part },
        attackMode: arm.id,
        unit: enemy.id,
        label: index > 0 ? `${enemy.name}’s rider` : enemy.name,
      };
      const check = attackCheck(view, unit, arm, enemy, part);
      if ('refused' in check) return { ...target, note: '', refusal: check.refused };
      const pool = poolOf(check);
      return {
        ...target,
        note: `${pool.chance}% to hit`,
        pool,
        worth: attackWorth(unit.sheet, arm, enemy, part, pool.chance),
      };
    }),
  );
  const attackModes = arms.map(({ id, name, class: kind, range, refusal }) => ({
    id,
    group: `${name} (${kind})`,
    label: name,
    arc: arcOf(unit, { class: kind, range }),
    refusal,
  }));
  const offer: OfferOutline = {
    id: 'attack',
    label: 'Attack',
    icon: 'attack',
    input: { kind: 'target', attackModes, targets },
  };
  return priced(view, unit, ACTION, offer, arms.length === 0 && 'Unarmed');
}
