import type { Offer, Unit } from '../kit';
import {
  distanceAlong,
  END_TURN,
  endTurnOffers,
  firstOf,
  isWanted,
  movedAlong,
  outlookOf,
  startingSpeed,
  warnIfLeft,
} from '../kit';
import { attackOffer } from './attack/offer';
import { BAND_LABEL, BANDS } from './bands';
import { crewOffers } from './crew/offers';
import { gmActions } from './gm-actions';
import { repairOffer } from './harm/repair';
import { previewImpacts } from './impact/preview';
import { coastOf, isImmobile, passabilityOf } from './motion';
import { altitudeOffers } from './move/altitude';
import { maneuversOf, walkOffer } from './move/maneuvers';
import { isOut, isUnderWay } from './public-sheet';
import type { Sheet } from './sheet';
import { isDown } from './sheet/person';
import type { TableView } from './task';
import { endingBy } from './turns';

export function offers(view: TableView, unit: Unit<Sheet>, wanted?: string): Offer[] {
  const { sheet } = unit;
  const outside = sheet.kind === 'vehicle' && !view.fight.on;
  const ends = (): Offer[] => (view.fight.active === unit.id ? endings(view, unit) : []);
  if (wanted && isWanted(wanted, 'end-turn')) return ends();
  const moves = outside
    ? []
    : sheet.kind === 'figure'
      ? [walkOffer(view, { ...unit, sheet })]
      : maneuversOf(view, { ...unit, sheet });
  if (moves.some(({ id }) => id === wanted)) return moves;
  return [
    ...(outside
      ? [repairOffer(view, { ...unit, sheet }), ...altitudeOffers(view, { ...unit, sheet })]
      : moves.toSpliced(2, 0, attackOffer(view, unit))),
    ...crewOffers(view, unit),
    ...ends(),
    ...(outside && !isOut(unit) && !isImmobile(sheet)
      ? BANDS.map((band) => startingSpeed(band, BAND_LABEL[band]))
      : []),
    ...gmActions(sheet),
  ];
}

/** One for the whole crew, and where it is shared out, one for each player who has not finished. */
function endings(view: TableView, unit: Unit<Sheet>): Offer[] {
  const { sheet } = unit;
  const waiting = sheet.crew.filter((person) => !isDown(person) && !person.turn.done);
  return endTurnOffers(sheet, endTurn(view, unit), waiting, (owner) => endingBy(sheet, owner).coasts);
}

function endTurn(view: TableView, unit: Unit<Sheet>): Offer {
  const { sheet } = unit;
  const coast = sheet.kind === 'figure' ? [] : coastOf(view, { ...unit, sheet });
  const { steps, crash, crashes } = outlookOf(view, unit, coast, passabilityOf(view, unit));
  const warning = firstOf(
    crash && `${unit.name} will coast ${crash}${crash === 'off the map' ? ', and out of the fight' : ''}.`,
    sheet.turn.floorIt === 'passed' &&
      `${unit.name} has not yet made its Floor It move, and will coast at its old speed.`,
    warnIfLeft(view, movedAlong(view, unit, steps), isUnderWay(unit)),
  );
  if (sheet.kind === 'figure' || coast.length === 0) return { ...END_TURN, warning };
  const note = `Coasts ${distanceAlong(view, unit, coast)} ${view.scene.scale}`;
  const impacts = crashes ? previewImpacts(view, { ...unit, sheet }, coast, 1).impacts : [];
  return { ...END_TURN, note, path: { steps, crashes }, warning, impacts };
}
