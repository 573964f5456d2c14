import { byInitiative, finishTurn, isInPlay, nameOf, takeTurns, type Unit } from '../kit';
import { holderOf } from './close';
import { handsOf, pilotOf } from './crew';
import { spreadRuin } from './damage';
import { checkFlight, crash, isInAtmosphere, tidyFlight } from './flight';
import { rollTest } from './pool';
import { canAct, isOut, isWithinReach, publicSheetOf } from './public-sheet';
import { FRESH_TURN, type Sheet } from './sheet';
import { FRESH_ACTIONS } from './sheet/person';
import { hasLimbs } from './sheet/types';
import type { SegmentPlay } from './task';

function refresh(sheet: Sheet): void {
  sheet.turn = { ...FRESH_TURN, initiative: sheet.turn.initiative };
  for (const person of sheet.crew) person.turn = FRESH_ACTIONS;
  for (const part of [...sheet.weapons, ...(sheet.kind === 'vehicle' ? sheet.equipment : [])]) part.used = false;
}

/** Keeps a sheet true to itself, whatever the GM or a hit has done to it. */
function tidy(play: SegmentPlay, unit: Unit<Sheet>): void {
  const { type, condition } = publicSheetOf(unit);
  const held = play.get('unit', unit.sheet.state.holding ?? '');
  const holds =
    play.fight.on &&
    held?.present &&
    unit.present &&
    !isOut(unit) &&
    publicSheetOf(held).state.held &&
    isWithinReach(play, unit, held);
  play.update(unit.id, ({ sheet }) => {
    if (!holds) sheet.state.holding = null;
    sheet.state.jet &&= type === 'craft';
    sheet.state.prone &&= hasLimbs(type);
    if (!play.fight.on) {
      sheet.turn.initiative = null;
      refresh(sheet);
    }
    if (sheet.kind === 'figure') return;
    spreadRuin(sheet);
    for (const person of sheet.crew) person.crushed ||= condition === 'Destroyed';
    for (const part of sheet.equipment) part.locked &&= play.fight.on && !part.destroyed;
  });
  tidyFlight(play, unit.id);
}

/** Sides take it in turns, each in order of initiative, starting with the side that rolled best. */
function alternate(units: Unit<Sheet>[]): string[] {
  const ranked = byInitiative(units);
  const sides = [...new Set(ranked.map(({ side }) => side))].map((side) => ranked.filter((unit) => unit.side === side));
  return ranked.flatMap((_, place) => sides.flatMap((side) => side[place]?.id ?? []));
}

export function settle(play: SegmentPlay): void {
  for (const unit of play.units()) tidy(play, unit);
  for (const { id, sheet } of play.units())
    if (sheet.state.held && !holderOf(play, id))
      play.update(id, (unit) => Object.assign(unit.sheet.state, { held: false }));
  if (!play.fight.on) return;

  // The last of a shared crew to act may have fallen or got out, and so cannot end the turn.
  const current = play.units().find(({ id }) => id === play.fight.active);
  if (current && canAct(current) && handsOf(current.sheet).every(({ person }) => person.turn.done)) {
    play.queue({ kind: 'end-turn', unit: current.id }, { kind: 'settle' });
    return;
  }
  const acting = (): Unit<Sheet>[] => play.units().filter((unit) => isInPlay(unit) && canAct(unit));
  for (const unit of acting()) if (unit.sheet.turn.initiative === null) rollInitiative(play, unit);
  const { order, done, active } = play.fight;
  for (const id of order) {
    const unit = play.get('unit', id);
    if (unit && isOut(unit) && publicSheetOf(unit).condition !== 'Crashed')
      play.log({
        says: [nameOf(unit), ' is out of the fight'],
        verdict: { text: publicSheetOf(unit).condition, tone: 'harm' },
      });
  }
  // Within a round the order stands, and anyone new comes last.
  const fresh = alternate(acting());
  const underWay = done.length > 0 || active !== null;
  takeTurns(play, underWay ? [...new Set([...order.filter((id) => fresh.includes(id)), ...fresh])] : fresh, {
    beginRound: () => play.queue({ kind: 'settle' }),
    beginTurn: (id) => beginTurn(play, id),
  });
}

function rollInitiative(play: SegmentPlay, unit: Unit<Sheet>): void {
  const member = pilotOf(unit.sheet)?.member ?? 0;
  const test = { unit: unit.id, member, title: 'initiative', against: '', also: ['initiative'] };
  const { successes, sums } = rollTest(play, { ...test, skill: 'piloting' });
  play.update(unit.id, ({ sheet }) => Object.assign(sheet.turn, { initiative: successes }));
  play.log({ says: [nameOf(unit), ' rolls initiative'], sums });
}

/** Ruling: a vessel in atmosphere crashes as its turn begins, which gives the GM time to say that the fight is in space. */
function beginTurn(play: SegmentPlay, id: string): void {
  const unit = play.update(id, ({ sheet }) => refresh(sheet));
  if (!isInAtmosphere(play, unit)) return;
  crash(play, id, 'cannot withstand the planet’s gravity');
  play.queue({ kind: 'settle' });
}

/** Ends the turn of one player's people, or with null, of everyone. */
export function finish(play: SegmentPlay, id: string, owner: string | null): void {
  play.update(id, ({ sheet }) => {
    for (const person of sheet.crew) person.turn.done ||= owner === null || person.owner === owner;
  });
}

export function endTurn(play: SegmentPlay, id: string): void {
  if (play.fight.active !== id) return;
  checkFlight(play, id);
  finishTurn(play, id);
}
