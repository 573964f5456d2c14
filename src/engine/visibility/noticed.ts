import type { Point } from '../../geometry/point';
import { heartOf } from '../../geometry/ring';
import { isDoor } from '../../world/feature';
import { areHostile } from '../../world/sides';
import { skyInWords, skyOf } from '../../world/sky';
import type { Unit } from '../../world/unit';
import { poseOnRoad, racersIn } from '../space/road/road-entry';
import { featureOf } from '../space/scenery';
import type { Area } from '../store/script/area';
import type { Effect } from '../store/script/event';
import { armedEvents, scriptOf } from '../store/script/queries';
import { certainEffects, entrantsOf, targetsOf } from '../store/script/targets';
import { isAmong } from '../store/script/who';
import { knowsSide, TABLE_SEAT } from '../store/seat';
import { type Reader, Transaction } from '../store/state';
import { maySeeArea } from './areas';
import { isAreaExplored, isExplored } from './explored';
import { isUnderFog, isUnseen } from './watch';

export function isAreaSeen(view: Reader, id: string): boolean {
  const area = view.get('area', id);
  return !!area && maySeeArea(TABLE_SEAT, view, area);
}

function isRevealNoticed(view: Reader, { what }: Extract<Effect, { kind: 'reveal' }>): boolean {
  const area = what.kind === 'area' && view.get('area', what.id);
  if (area) return area.hidden && isAreaExplored(view, area);
  const hazard = what.kind === 'hazard' && featureOf(view, what.id);
  return !!hazard && hazard.kind === 'hazard' && !!hazard.hidden && isExplored(view, hazard);
}

/** Whether the players would see anything come of an effect, if it happened now. */
export function isNoticed(view: Reader, effect: Effect, them?: string): boolean {
  const showsAt = (unit: Unit): boolean => {
    const pose = effect.kind === 'bring-on' && effect.road && poseOnRoad(view, unit, effect.road, racersIn(view));
    if (pose) return !isUnderFog(view, { ...unit, pose });
    const area = effect.kind === 'bring-on' && view.get('area', effect.area ?? '');
    return !isUnderFog(view, area ? { ...unit, pose: { ...unit.pose, ...heartOf(area.outline) } } : unit);
  };
  switch (effect.kind) {
    case 'say':
      return true;
    case 'ask':
    case 'order':
      return false;
    case 'sky':
      return skyInWords(effect.sky) !== skyInWords(skyOf(view.scene));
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
        [effect.side, effect.to].every((side) => knowsSide(TABLE_SEAT, view.units(), side))
      );
  }
}

/**
 * Whether a move waits for an event as it comes into an area. A pause would give away an event that the players see
 * nothing of, so that runs after the move. So does a question about a hidden area, since the answer may be no.
 */
export function stopsAtArea(view: Reader, unit: Unit, area: Area, { x, y }: Point): boolean {
  const { groups } = scriptOf(view);
  const events = (view.fight.on ? armedEvents(view) : []).filter(
    ({ when }) => when.kind === 'enters' && when.area === area.id && isAmong(when.who, unit, groups),
  );
  const there = new Transaction(view);
  there.put('unit', { ...unit, pose: { ...unit.pose, x, y } }, unit.id);
  const strikesMover = (effect: Effect): boolean =>
    (effect.kind === 'damage' || effect.kind === 'condition') &&
    targetsOf(there, effect.whom, unit.id).some(({ id }) => id === unit.id);
  return events
    .flatMap((event) => (isAreaSeen(there, area.id) ? event.effects : certainEffects(event)))
    .some((effect) => strikesMover(effect) || isNoticed(there, effect, unit.id));
}
