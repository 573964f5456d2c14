import {
  type ControlRules,
  controlTerms,
  type Handlers,
  inHexes,
  nameOf,
  percent,
  personAt,
  sum,
  type Verb,
} from '../kit';
import { pilotOf } from './crew';
import { isAirborne, setFlight } from './movement/flight';
import { chanceOf, diceIn, difficultyOf, passesPiloting, poolOf, rollDie } from './pool';
import { canAct, isAloft, publicSheetOf, toPublicSheet } from './public-sheet';
import type { Sheet, Vehicle } from './sheet';
import { designOf, hullLeft, moveOf } from './sheet/design';
import type { PublicSheet } from './sheet/public';
import { hasLimbs } from './sheet/types';
import type { SegmentPlay, TableView } from './task';

/** Ruling: keeping control is as hard as a vault. */
const KEEPING_CONTROL = [{ label: 'control', value: 3 }];
const SEGMENT_HARM = { whole: 0, damaged: 0.5, lost: 1 };

/** The share of its Hull Points that is gone. Someone on foot is down at twice their Vigour. */
export function howHurt(sheet: Sheet | PublicSheet): number {
  const { condition, segments, type } = toPublicSheet(sheet);
  if (condition === 'destroyed' || condition === 'crashed' || condition === 'down') return 1;
  if (sheet.kind === 'vehicle') return 1 - sum(hullLeft(sheet)) / (segments.length * designOf(sheet).hull);
  if (sheet.kind === 'figure') return personAt(sheet, 0).lost / (2 * personAt(sheet, 0).vigour);
  if (type === 'figure') return condition === 'hurt' ? 0.5 : 0;
  return sum(segments.map((state) => SEGMENT_HARM[state])) / segments.length;
}

/** The worst segments first. One that is lost stays lost, as with repair drones. */
function mendHull(vehicle: Vehicle, amount: number): void {
  const { hull } = designOf(vehicle);
  const standing = [...hullLeft(vehicle).entries()].filter(([, left]) => left > 0).sort(([, a], [, b]) => a - b);
  let spare = amount;
  for (const [index, left] of standing) {
    const points = Math.min(spare, hull - left);
    vehicle.damage[`s${index + 1}`] = hull - left - points;
    spare -= points;
  }
}

/** Ruling: legs fall over, an aircraft starts to fall, and anything else on the ground skids to a stop. */
function loseControl(play: SegmentPlay, { unit: id, cause }: { unit: string; cause: string }): void {
  const unit = play.unit(id);
  const falls = isAirborne(play, unit.sheet);
  if (!canAct(unit) || (isAloft(unit.sheet.state) && !falls)) return;
  const prone = hasLimbs(publicSheetOf(unit).type);
  if (falls) setFlight(play, id, 'falling');
  else play.update(id, ({ sheet }) => Object.assign(sheet.state, prone ? { prone } : { slowedTo: 0 }));
  const text = falls ? 'Falling' : prone ? 'Prone' : 'Stopped';
  play.log({ says: [nameOf(unit), ` loses control from ${cause}`], verdict: { text, tone: 'risk' } });
}

export const CONTROL: ControlRules<TableView, Sheet> = {
  odds({ house }, { sheet }, against) {
    if (sheet.kind === 'figure') return null;
    const dice = diceIn([...poolOf(house, sheet, pilotOf(sheet)?.member ?? 0, 'piloting'), ...controlTerms(against)]);
    return { chance: percent(chanceOf(house, dice, difficultyOf(KEEPING_CONTROL))) };
  },
  failure: (sheet) =>
    `A Piloting test. Fail, and it ${hasLimbs(toPublicSheet(sheet).type) ? 'falls prone' : 'stops'} there.`,
};

export const VERBS: Handlers<SegmentPlay, Verb & { unit: string }> = {
  // Ruling: it is a hit from a Capital weapon, and the chronicle die is rolled alone. Resilience is the armour.
  damage(play, { unit: id, amount, ignoresArmour, cause }) {
    const unit = play.unit(id);
    if (howHurt(unit.sheet) === 1) return;
    const mayBreak = unit.sheet.kind === 'vehicle' && (ignoresArmour || amount > publicSheetOf(unit).resilience);
    const critical = mayBreak && rollDie(play, id, 'chronicle', `hit by ${cause}`, 'A 6 is a critical.') === 6;
    const hit = { weapon: cause, damage: amount, ignoresArmour, critical, part: null, last: true };
    play.queue({ kind: 'hit', unit: id, target: id, ...hit });
    if (critical) play.queue({ kind: 'critical', unit: id });
  },
  heal(play, { unit: id, amount }) {
    const unit = play.update(id, ({ sheet }) => {
      if (sheet.kind === 'vehicle') mendHull(sheet, amount);
      else for (const person of sheet.crew) person.lost = Math.max(0, person.lost - amount);
    });
    play.log({ says: [nameOf(unit), unit.sheet.kind === 'vehicle' ? ' is repaired' : ' is healed'] });
  },
  // Ruling: nothing keeps a speed between turns, so this limits the next move. Anything aloft must keep flying.
  'set-speed'(play, { unit: id, cells }) {
    if (isAloft(play.unit(id).sheet.state)) return;
    const unit = play.update(id, ({ sheet }) => {
      sheet.state.slowedTo = cells;
      if (cells >= moveOf(sheet)) delete sheet.state.slowedTo;
    });
    const slowed = cells === 0 ? ' is stopped' : ` is slowed to ${inHexes(cells)}`;
    const words = unit.sheet.state.slowedTo === undefined ? ' has its whole move' : slowed;
    play.log({ says: [nameOf(unit), words] });
  },
  'test-control'(play, verb) {
    const unit = play.unit(verb.unit);
    const words = ` fights for control against ${verb.cause}`;
    if (canAct(unit) && !passesPiloting(play, unit, KEEPING_CONTROL, 'keep control', words, controlTerms(verb)))
      loseControl(play, verb);
  },
  'lose-control': loseControl,
};
