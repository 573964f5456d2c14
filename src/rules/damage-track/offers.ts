import type { Offer, Unit } from '../kit';
import {
  distanceAlong,
  END_TURN,
  firstOf,
  isWanted,
  movedAlong,
  ramWith,
  sharedEndings,
  startingSpeed,
  warnIfLeft,
  warnOfCoast,
} from '../kit';
import { abandonOffer } from './abandon';
import { attackOffer } from './attack';
import { ownerOf, postsOf, whyNotAct } from './crew';
import { gmActions } from './gm-actions';
import { outlookFor } from './movement/cliff';
import { coastOf, drivingGaits, moveInput, walkingGaits } from './movement/motion';
import { previewImpacts } from './movement/preview';
import { bandsOf, reachOf, speedAfter } from './movement/speed';
import { coastingSheet } from './movement/travel';
import { canAct, isOut, publicSheetOf } from './public-sheet';
import type { Sheet, Vehicle } from './sheet';
import type { TableView } from './task';

export function offers(view: TableView, unit: Unit<Sheet>, wanted?: string): Offer[] {
  const { sheet } = unit;
  const ends = (): Offer[] => (view.fight.active === unit.id ? endings(view, unit) : []);
  if (wanted && isWanted(wanted, 'end-turn')) return ends();
  if (wanted === 'attack') return [attackOffer(view, unit)];
  const moves = movesOf(view, unit);
  if (moves.some(({ id }) => id === wanted)) return moves;
  const parked = sheet.kind === 'vehicle' && !view.fight.on && !isOut(unit) && !publicSheetOf(unit).stranded;
  const attack = attackOffer(view, unit);
  const mayAbandon = view.fight.on && publicSheetOf(unit).stranded && canAct(unit);
  return [
    ...moves.toSpliced(1, 0, attack),
    ...(mayAbandon ? [abandonOffer(view, unit, attack)] : []),
    ...ends(),
    ...(parked ? startingSpeeds(view, sheet) : []),
    ...gmActions(view, unit),
  ];
}

function movesOf(view: TableView, unit: Unit<Sheet>): Offer[] {
  const { sheet } = unit;
  const owner = ownerOf(sheet, 'driver');
  const unable = firstOf(whyNotAct(view, unit, 'driver'), sheet.turn.moved && !sheet.turn.paused && 'Already moved');
  const last = sheet.turn.attacked || sheet.weapons.length === 0 || owner !== undefined;
  const common = { slot: 'action', owner } as const;
  if (sheet.kind === 'figure') {
    const input = moveInput(view, unit, walkingGaits(view, sheet), last);
    const note = sheet.turn.attacked ? 'Walk' : 'Walk or run';
    return [{ ...common, id: 'walk', label: 'Move', note, icon: 'walk', input, refusal: unable }];
  }
  const gaits = drivingGaits(view, { ...unit, sheet });
  const moving = gaits.filter(({ max, risky }) => max > 0 && !risky);
  const { min = 0, max = 0 } = reachOf(view.scene, sheet, sheet.reversing) ?? {};
  const drive = {
    ...common,
    id: 'drive',
    label: 'Drive',
    note: sheet.turn.paused
      ? `${sheet.turn.paused.left} ${view.scene.scale} left`
      : `${speedAfter(view.scene, sheet, min)}–${speedAfter(view.scene, sheet, max)} km/h`,
    icon: 'steer',
    input: moveInput(view, unit, gaits, last),
    refusal: firstOf(unable, gaits.length === 0 && 'Cannot move'),
  } satisfies Offer;
  return [drive, ramWith(drive, moving)];
}

/** One for the whole unit, and where it is shared out, one for each player who has not finished. */
function endings(view: TableView, unit: Unit<Sheet>): Offer[] {
  const { sheet } = unit;
  const coast = sheet.kind === 'vehicle' ? coasting(view, { ...unit, sheet }) : {};
  const behind = warnIfLeft(view, movedAlong(view, unit, coast.path?.steps ?? []), publicSheetOf(unit).speed > 0);
  const whole = { ...END_TURN, ...coast, warning: firstOf(coast.warning, behind) };
  const driver = ownerOf(sheet, 'driver');
  if (driver === undefined) return [whole];
  const waiting = postsOf(sheet).map((post) => (sheet.turn.done.includes(post) ? null : ownerOf(sheet, post)));
  return sharedEndings(whole, waiting, (owner) => (owner === driver ? whole : END_TURN));
}

function coasting(view: TableView, unit: Unit<Vehicle>): Partial<Offer> {
  const coast = coastOf(view, unit);
  if (coast.length === 0) return {};
  const mover = { ...unit, sheet: coastingSheet(view, unit, coast) };
  const distance = `${distanceAlong(view, unit, coast)} ${view.scene.scale}`;
  return warnOfCoast(unit, outlookFor(view, mover, coast), distance, () => previewImpacts(view, mover, coast).impacts);
}

function startingSpeeds({ scene }: TableView, sheet: Vehicle): Offer[] {
  return bandsOf(scene, sheet).map(({ id, label }) => ({
    ...startingSpeed(id, label),
    owner: ownerOf(sheet, 'driver'),
  }));
}
