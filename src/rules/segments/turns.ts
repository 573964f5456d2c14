import { byInitiative, nameOf, type TurnRules, type Unit } from '../kit';
import { holderOf } from './close';
import { operatorsOf, pilotOf } from './crew';
import { spreadRuin } from './damage';
import { checkFlight, crash, isInAtmosphere, tidyFlight } from './movement/flight';
import { rollTest } from './pool';
import { canAct, conditionName, isOut, isWithinReach, publicSheetOf } from './public-sheet';
import { FRESH_TURN, type Sheet } from './sheet';
import type { HouseRules } from './sheet/house';
import { FRESH_ACTIONS } from './sheet/person';
import { hasLimbs } from './sheet/types';
import type { SegmentPlay, Task } from './task';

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
      delete sheet.state.slowedTo;
      refresh(sheet);
    }
    if (sheet.kind === 'figure') return;
    spreadRuin(sheet);
    for (const person of sheet.crew) person.crushed ||= condition === 'destroyed';
    for (const part of sheet.equipment) part.locked &&= play.fight.on && !part.destroyed;
  });
  tidyFlight(play, unit.id);
}

/** Sides take it in turns, each in order of initiative, starting with the side that rolled best. */
function alternate(units: Unit<Sheet>[]): string[] {
  const ranked = byInitiative(units);
  const sides = [...new Set(ranked.map(({ side }) => side))].map((side) => ranked.filter((unit) => unit.side === side));
  return ranked.flatMap((_, rank) => sides.flatMap((side) => side[rank]?.id ?? []));
}

export const TURNS: TurnRules<Sheet, HouseRules, Task> = {
  tidy(play) {
    for (const unit of play.units()) tidy(play, unit);
    for (const { id, sheet } of play.units())
      if (sheet.state.held && !holderOf(play, id))
        play.update(id, (unit) => Object.assign(unit.sheet.state, { held: false }));
  },
  // The last of a shared crew to act may have fallen or got out, and so cannot end the turn.
  hasFinished: (unit) => canAct(unit) && operatorsOf(unit.sheet).every(({ person }) => person.turn.done),
  initiative(play, unit) {
    const member = pilotOf(unit.sheet)?.member ?? 0;
    const test = { unit: unit.id, member, title: 'initiative', against: '', also: ['initiative'] };
    const { successes, sums } = rollTest(play, { ...test, skill: 'piloting' });
    play.log({ says: [nameOf(unit), ' rolls initiative'], sums });
    return successes;
  },
  order(play, units) {
    const { order, done, active } = play.fight;
    for (const unit of order.flatMap((id) => play.get('unit', id) ?? []))
      if (isOut(unit) && publicSheetOf(unit).condition !== 'crashed')
        play.log({
          says: [nameOf(unit), ' is out of the fight'],
          verdict: { text: conditionName(unit), tone: 'harm' },
        });
    // Within a round the order stands, and anyone new comes last.
    const fresh = alternate(units);
    const underWay = done.length > 0 || active !== null;
    return underWay ? [...new Set([...order.filter((id) => fresh.includes(id)), ...fresh])] : fresh;
  },
  fixedOrder: 'Under these rules the sides take it in turns',
  refresh,
  // Ruling: a vessel in atmosphere crashes as its turn begins, which gives the GM time to say that the fight is in space.
  beginTurn(play, id) {
    const unit = play.update(id, ({ sheet }) => refresh(sheet));
    if (!isInAtmosphere(play, unit)) return;
    crash(play, id, 'cannot withstand the planet’s gravity');
    play.queue({ kind: 'settle' });
  },
  finish(play, id, owner) {
    play.update(id, ({ sheet }) => {
      for (const person of sheet.crew) person.turn.done ||= owner === null || person.owner === owner;
    });
  },
  endTurn(play, id, skipped) {
    play.update(id, ({ sheet }) => delete sheet.state.slowedTo);
    // A craft that was given no chance to fly its run does not stall for it.
    if (!skipped) checkFlight(play, id);
  },
};
