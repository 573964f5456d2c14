import { firstOf, gridOf, type Offer, stanceOf, standsOn, surroundingsOf, type Unit } from '../../kit';
import { isImmobile } from '../motion';
import { conditionLabel, isOut } from '../public-sheet';
import type { Vehicle } from '../sheet';
import { flies, holderOf } from '../sheet/numbers';
import type { TableView } from '../task';
import { hasFinishedMove, whyNotManeuver, whyNotMove } from './operator';

export const ALTITUDES = ['Ground', 'Low', 'High'];

/** Ruling: outside a fight, an Operator climbs and lands freely. */
export const altitudeOffers = (view: TableView, unit: Unit<Vehicle>): Offer[] =>
  flies(unit.sheet) ? [changeAltitude(view, unit, 1), changeAltitude(view, unit, -1)] : [];

const whyNotFly = (unit: Unit<Vehicle>): string | undefined =>
  firstOf(
    isOut(unit) && conditionLabel(unit),
    !unit.present && 'Not in the scene',
    holderOf(unit.sheet, 'operator') === undefined && 'No Operator',
    isImmobile(unit.sheet) && 'Immobile',
  );

function changeAltitude(view: TableView, unit: Unit<Vehicle>, by: 1 | -1): Offer {
  const altitude = unit.pose.altitude + by;
  const there = { ...unit, pose: { ...unit.pose, altitude } };
  const again = hasFinishedMove(unit.sheet);
  const cost = !view.fight.on ? '' : again ? ', half action' : ', with a move';
  const whyNot = again ? whyNotManeuver : whyNotMove;
  return {
    id: by > 0 ? 'climb' : 'descend',
    label: by > 0 ? 'Climb' : 'Descend',
    note: ALTITUDES[altitude] ? `To ${ALTITUDES[altitude]}${cost}` : '',
    icon: by > 0 ? 'climb' : 'descend',
    effect: { kind: 'altitude', to: altitude },
    slot: 'action',
    input: { kind: 'none' },
    refusal: firstOf(
      view.fight.on ? whyNot(view, unit, unit.sheet.turn.floorIt === 'none' ? 1 : 0) : whyNotFly(unit),
      unit.sheet.turn.climbed && 'Once a move',
      !ALTITUDES[altitude] && `At ${ALTITUDES[unit.pose.altitude]}`,
      standsOn(surroundingsOf(view, there), stanceOf(gridOf(view.scene), unit.pose)) && 'No room there',
    ),
  };
}
