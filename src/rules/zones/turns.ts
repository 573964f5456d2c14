import { modifierTerms, nameOf, ownerOf, personAt, spendModifiers, type Term, type TurnRules, totalOf } from '../kit';
import { getOut } from './boarding';
import { ableOf, emptySeats, inSeat, isDisabled, moverOf, whyStill } from './crew';
import { isEvasionDue } from './movement/evasion';
import { comeDown } from './movement/flight';
import { canAct, publicSheetOf } from './public-sheet';
import { FRESH_TURN, PASSENGER, type Sheet } from './sheet';
import type { HouseRules } from './sheet/house';
import type { Task, ZonePlay } from './task';

export function initiativeTerms(sheet: Sheet): Term[] {
  const person = sheet.crew[moverOf(sheet) ?? ableOf(sheet)[0] ?? 0];
  return [
    { label: 'perception', value: person?.perception ?? 0 },
    { label: 'agility', value: person?.agility ?? 0 },
    ...modifierTerms(sheet, ['initiative']),
  ];
}

const UNSPENT = { moved: false, careered: false, willEvade: false };

export const TURNS: TurnRules<Sheet, HouseRules, Task> = {
  tidy(play) {
    for (const { id, sheet } of play.units()) {
      if (!play.fight.on) play.update(id, (unit) => refresh(unit.sheet, FRESH_TURN));
      if (sheet.kind === 'vehicle') tidy(play, id);
    }
  },
  dueTasks: ({ id, sheet }) => (isEvasionDue(sheet) ? [{ kind: 'evade', unit: id }] : []),
  hasFinished: ({ sheet }) => ableOf(sheet).every((member) => personAt(sheet, member).done),
  // A vehicle with nobody left aboard still has a turn in which to run wild.
  takesTurns: (unit) => canAct(unit) || !!publicSheetOf(unit).vehicle?.wild,
  initiative(play, unit) {
    const terms = initiativeTerms(unit.sheet);
    const value = totalOf(terms);
    spendModifiers(play, unit.id, ['initiative']);
    play.log({
      says: [nameOf(unit), ' joins the turn order'],
      sums: [{ terms, total: { label: 'initiative', value } }],
    });
    return value;
  },
  refresh: (sheet) => refresh(sheet, UNSPENT),
  beginRound(play) {
    for (const { id } of play.units()) play.update(id, ({ sheet }) => refresh(sheet, UNSPENT));
  },
  beginTurn(play, id) {
    const { sheet } = play.update(id, (unit) => Object.assign(unit.sheet.turn, { evasion: 0 }));
    if (sheet.kind === 'figure' || !sheet.harm.wild) return;
    play.queue({ kind: 'career', unit: id, zones: Math.max(1, sheet.turn.pace ?? 0), gone: 0 }, { kind: 'settle' });
  },
  finish(play, id, owner) {
    play.update(id, ({ sheet }) => {
      for (const [member, person] of sheet.crew.entries())
        person.done ||= owner === null || ownerOf(sheet, member) === owner;
    });
  },
  lastTasks: (unit) => [{ kind: 'evade', unit }],
  endTurn(play, id, skipped) {
    const unit = play.update(id, ({ sheet: { turn } }) => {
      if (!turn.moved && !skipped) turn.pace = null;
    });
    if (unit.sheet.kind === 'figure' || !unit.sheet.harm.burning) return;
    play.log({ says: [nameOf(unit), ' burns'] });
    play.queue({ kind: 'critical', unit: id, bonus: { label: 'fire', value: play.house.fireBonus }, guarded: false });
  },
};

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
  const stopped = isDisabled(unit.sheet) || !play.fight.on;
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
