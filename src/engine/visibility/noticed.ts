import { heartOf } from '../../geometry/ring';
import { isDoor } from '../../world/feature';
import { areHostile } from '../../world/sides';
import type { Side, Unit } from '../../world/unit';
import { featureOf } from '../space/scenery';
import type { Effect } from '../store/script/event';
import { entrantsOf, targetsOf } from '../store/script/targets';
import { TABLE_SEAT } from '../store/seat';
import type { Reader } from '../store/state';
import { maySeeArea } from './areas';
import { isAreaExplored, isExplored } from './explored';
import { isUnderFog, isUnseen } from './watch';

export function isAreaSeen(view: Reader, id: string): boolean {
  const area = view.get('area', id);
  return !!area && maySeeArea(TABLE_SEAT, view, area);
}

export const isSideSeen = (view: Reader, side: Side): boolean =>
  view.all('unit').some((unit) => unit.side === side && !isUnseen(view, unit));

function isRevealNoticed(view: Reader, { what }: Extract<Effect, { kind: 'reveal' }>): boolean {
  const area = what.kind === 'area' && view.get('area', what.id);
  if (area) return area.hidden && isAreaExplored(view, area);
  const hazard = what.kind === 'hazard' && featureOf(view, what.id);
  return !!hazard && hazard.kind === 'hazard' && !!hazard.hidden && isExplored(view, hazard);
}

/** Whether the players would see anything come of an effect, if it happened now. */
export function isNoticed(view: Reader, effect: Effect, them?: string): boolean {
  const showsAt = (unit: Unit): boolean => {
    const area = effect.kind === 'bring-on' && view.get('area', effect.area ?? '');
    return !isUnderFog(view, area ? { ...unit, pose: { ...unit.pose, ...heartOf(area.outline) } } : unit);
  };
  switch (effect.kind) {
    case 'say':
      return true;
    case 'ask':
    case 'order':
      return false;
    case 'reveal':
      return isRevealNoticed(view, effect) || entrantsOf(view, effect).some(showsAt);
    case 'bring-on':
      return entrantsOf(view, effect, them).some(showsAt);
    case 'damage':
    case 'condition':
      return targetsOf(view, effect.whom, them).some((unit) => unit.present && !isUnseen(view, unit));
    case 'door': {
      const door = featureOf(view, effect.door);
      return !!door && isDoor(door) && !!door.open !== effect.open && isExplored(view, door);
    }
    case 'hostility':
      return (
        areHostile(view, effect.side, effect.to) !== effect.hostile &&
        [effect.side, effect.to].every((side) => isSideSeen(view, side))
      );
  }
}
