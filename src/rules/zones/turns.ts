import type { Term, Unit } from '../kit';
import {
  byInitiative,
  finishTurn,
  isInPlay,
  modifierTerms,
  nameOf,
  ownerOf,
  personAt,
  spendModifiers,
  takeTurns,
  totalOf,
} from '../kit';
import { getOut } from './boarding';
import { ableOf, emptySeats, inSeat, moverOf, speedOf, whyStill } from './crew';
import { isEvasionDue } from './evasion';
import { comeDown } from './flight';
import { houseOf } from './house';
import { canAct, publicSheetOf } from './public-sheet';
import { FRESH_TURN, PASSENGER, type Sheet } from './sheet';
import type { ZonePlay } from './task';

/** A vehicle with nobody left aboard still has a turn in which to run wild. */
const takesTurns = (unit: Unit): boolean => isInPlay(unit) && (canAct(unit) || !!publicSheetOf(unit).vehicle?.wild);

export function initiativeTerms(sheet: Sheet): Term[] {
  const person = sheet.crew[moverOf(sheet) ?? ableOf(sheet)[0] ?? 0];
  return [
    { label: 'perception', value: person?.perception ?? 0 },
    { label: 'agility', value: person?.agility ?? 0 },
    ...modifierTerms(sheet, ['initiative']),
  ];
}

/** Sorts out the sheets and the turn order, and moves on to the next turn if nobody has it. */
export function settle(play: ZonePlay): void {
  for (const { id, sheet } of play.units()) {
    if (!play.fight.on) play.update(id, (unit) => refresh(unit.sheet, FRESH_TURN));
    if (sheet.kind === 'vehicle') tidy(play, id);
  }
  if (!play.fight.on) return;
  const active = play.units().find(({ id }) => id === play.fight.active);
  if (active && isEvasionDue(active.sheet)) {
    play.queue({ kind: 'evade', unit: active.id }, { kind: 'settle' });
    return;
  }
  if (active && ableOf(active.sheet).every((member) => personAt(active.sheet, member).done)) {
    play.queue({ kind: 'end-turn', unit: active.id }, { kind: 'settle' });
    return;
  }
  for (const unit of play.units()) if (takesTurns(unit) && unit.sheet.turn.initiative === null) takePlace(play, unit);
  const order = byInitiative(play.units().filter(takesTurns)).map(({ id }) => id);
  takeTurns(play, order, { beginRound: () => beginRound(play), beginTurn: (id) => beginTurn(play, id) });
}

function refresh(sheet: Sheet, turn: Partial<Sheet['turn']>): void {
  Object.assign(sheet.turn, turn);
  for (const person of sheet.crew) Object.assign(person, { acted: false, done: false });
}

/** Keeps a vehicle true to itself, whatever the GM or the damage has done to it. */
function tidy(play: ZonePlay, id: string): void {
  const before = play.unit(id, 'vehicle').sheet;
  if (before.harm.wrecked) comeDown(play, id);
  if (before.harm.wrecked && ableOf(before).length > 0) getOut(play, id, ableOf(before), ' scrambles out of ');
  fillSeats(play, id);
  const unit = play.unit(id, 'vehicle');
  const { harm, turn } = unit.sheet;
  const stopped = harm.wrecked || speedOf(unit.sheet) === null || !play.fight.on;
  const abandoned = !stopped && !harm.wild && turn.pace !== null && emptySeats(unit.sheet).length > 0;
  play.update(id, 'vehicle', ({ sheet }) => {
    sheet.harm.wild = !stopped && (harm.wild || abandoned);
    sheet.harm.burning &&= !harm.wrecked;
    if (stopped) sheet.turn.pace = null;
    if (whyStill(sheet)) Object.assign(sheet.turn, { willEvade: false, evasion: 0 });
  });
  if (abandoned)
    play.log({ says: [nameOf(unit), ' has too few crew'], verdict: { text: 'Out of Control', tone: 'harm' } });
  comeDown(play, id);
}

/** One person to a seat. Ruling: a passenger who may act as crew takes an empty one at once. */
function fillSeats(play: ZonePlay, id: string): void {
  const { sheet: seated } = play.update(id, 'vehicle', ({ sheet }) => {
    for (const [member, person] of sheet.crew.entries())
      if (person.seat > sheet.crewNeeded || (inSeat(sheet, person.seat) ?? member) !== member) person.seat = PASSENGER;
  });
  for (const seat of seated.passengersCrew ? emptySeats(seated) : []) {
    const { sheet } = play.unit(id, 'vehicle');
    const heir = ableOf(sheet).find((member) => personAt(sheet, member).seat === PASSENGER);
    if (heir === undefined) return;
    const unit = play.update(id, 'vehicle', (each) =>
      Object.assign(personAt(each.sheet, heir), { seat, standsIn: true }),
    );
    play.log({ says: [nameOf(personAt(sheet, heir)), ' takes an empty seat in ', nameOf(unit)] });
  }
}

function takePlace(play: ZonePlay, unit: Unit<Sheet>): void {
  const terms = initiativeTerms(unit.sheet);
  const initiative = totalOf(terms);
  spendModifiers(play, unit.id, ['initiative']);
  play.update(unit.id, ({ sheet }) => Object.assign(sheet.turn, { initiative }));
  play.log({
    says: [nameOf(unit), ' joins the turn order'],
    sums: [{ terms, total: { label: 'initiative', value: initiative } }],
  });
}

function beginRound(play: ZonePlay): void {
  for (const { id } of play.units())
    play.update(id, ({ sheet }) => refresh(sheet, { moved: false, careered: false, willEvade: false }));
  play.queue({ kind: 'settle' });
}

function beginTurn(play: ZonePlay, id: string): void {
  const { sheet } = play.update(id, (unit) => Object.assign(unit.sheet.turn, { evasion: 0 }));
  if (sheet.kind === 'figure' || !sheet.harm.wild) return;
  play.queue({ kind: 'career', unit: id, zones: Math.max(1, sheet.turn.pace ?? 0), gone: 0 }, { kind: 'settle' });
}

/** Ends the turn of one player's people, or with null, of everyone. */
export function finish(play: ZonePlay, id: string, owner: string | null): void {
  play.update(id, ({ sheet }) => {
    for (const [member, person] of sheet.crew.entries())
      person.done ||= owner === null || ownerOf(sheet, member) === owner;
  });
}

export function endTurn(play: ZonePlay, id: string): void {
  const unit = play.update(id, ({ sheet: { turn } }) => {
    if (!turn.moved) turn.pace = null;
  });
  finishTurn(play, id);
  if (unit.sheet.kind === 'figure' || !unit.sheet.harm.burning) return;
  play.log({ says: [nameOf(unit), ' burns'] });
  play.queue({ kind: 'critical', unit: id, bonus: { label: 'fire', value: houseOf(play).fireBonus }, guarded: false });
}
