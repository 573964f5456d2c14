import {
  type ControlRules,
  controlTerms,
  goStraightOn,
  type Handlers,
  nameOf,
  type Term,
  totalOf,
  type Unit,
  type Verb,
} from '../kit';
import { chanceOf, driveTest, rollTest, type Test } from './d20';
import { mark } from './harm/hit';
import { levelsOf } from './harm/scale';
import { coastOf } from './movement/motion';
import { bandsOf, CRAWL, cellsAt, cornerTarget, speedAfter } from './movement/speed';
import { bodyOf, isOut, likelyBody } from './public-sheet';
import type { PublicSheet, Sheet, Vehicle } from './sheet';
import type { ActionOf, TableView, TrackPlay } from './task';

/** Ruling: at a safe speed, a check for control is as hard as the gentlest corner that needs one. */
const EASIEST_CHECK = 10;

/** The conditions that name no row of the track. */
const LOOKS_HURT: Record<string, number> = { Stunned: 0.25, Damaged: 0.25, Wounded: 0.5 };

export function howHurt(sheet: Sheet | PublicSheet): number {
  const { damage, stuns, boxes } = likelyBody(sheet);
  const looks = sheet.kind === 'public' ? LOOKS_HURT[sheet.condition] : undefined;
  return looks ?? Math.max(damage, stuns) / boxes;
}

export const speedOf = ({ scene }: TableView, { sheet }: Unit<Sheet>): number =>
  sheet.kind === 'vehicle' ? cellsAt(scene, sheet.speed) : 0;

function setSpeed(play: TrackPlay, { unit: id, cells }: { unit: string; cells: number }): void {
  const unit = play.update(id, 'vehicle', ({ sheet }) => {
    sheet.speed = speedAfter(play.scene, sheet, cells);
    sheet.reversing = false;
  });
  play.log({ says: [nameOf(unit), ` is set to ${unit.sheet.speed} km/h`] });
}

/** The middle of the band. */
export function setStartingSpeed(play: TrackPlay, { unit, band }: ActionOf<'speed'>): void {
  const { min = 0, max = 0 } =
    bandsOf(play.scene, play.unit(unit, 'vehicle').sheet).find(({ id }) => id === band) ?? {};
  setSpeed(play, { unit, cells: Math.min(max, Math.round((min + max) / 2)) });
}

/** Ruling: as after a failed corner it goes straight on, and that is its move for the round. */
function loseControl(play: TrackPlay, { unit: id, cause }: { unit: string; cause: string }): void {
  const unit = play.unit(id, 'vehicle');
  const steps = coastOf(play, unit);
  play.update(id, ({ sheet }) => Object.assign(sheet.turn, { moved: true, paused: undefined }));
  play.log({
    says: [nameOf(unit), ` loses control from ${cause}`],
    verdict: { text: 'Goes straight on', tone: 'risk' },
  });
  if (!goStraightOn(play, id)) play.queue({ kind: 'travel', unit: id, steps, adrift: true });
}

function controlTest({ scene }: TableView, sheet: Vehicle, added: Term[]): Test {
  const test = driveTest(sheet, [{ label: 'control', value: cornerTarget(scene, sheet) ?? EASIEST_CHECK }]);
  return { ...test, terms: [...test.terms, ...added] };
}

const kmh = (sheet: Sheet): number => (sheet.kind === 'vehicle' ? sheet.speed : 0);

export const CONTROL: ControlRules<TableView, Sheet> = {
  odds: (view, { sheet }, against) =>
    sheet.kind === 'vehicle' ? { chance: chanceOf(controlTest(view, sheet, controlTerms(against))) } : null,
  failure: () => 'A Drive test. Fail, and it goes straight on.',
  // Ruling: shedding no more than a crawl is only easing off.
  brakes: (before, after) => kmh(before) - kmh(after) > CRAWL,
};

export const VERBS: Handlers<TrackPlay, Verb & { unit: string }> = {
  // Ruling: the amount is a damage roll on the unit's own scale. Armour is the same all round, and is part of soak.
  damage(play, { unit: id, amount, ignoresArmour, cause }) {
    const unit = play.unit(id);
    if (isOut(unit)) return;
    const body = bodyOf(unit.sheet);
    const type = body.scale === 'vehicle' ? 'major' : 'wounds';
    const levels = levelsOf(amount, { type, halved: false, ignoresSoak: ignoresArmour }, body);
    const soak = ignoresArmour ? [] : [{ label: 'soak', value: 0 - body.soak, subtracted: true }];
    const terms = [{ label: 'damage', value: amount }, ...soak];
    const sums = [{ terms, total: { label: 'over', value: totalOf(terms) } }];
    play.log({ says: [nameOf(unit), ` is struck by ${cause}`], ...mark(play, id, type, levels, true), sums });
  },
  // The amount is in boxes. Lost systems stay lost.
  heal(play, { unit: id, amount }) {
    const unit = play.update(id, ({ sheet }) => {
      for (const track of ['damage', 'stuns'] as const) sheet[track] = Math.max(0, sheet[track] - amount);
    });
    play.log({ says: [nameOf(unit), unit.sheet.kind === 'vehicle' ? ' is repaired' : ' is healed'] });
  },
  'set-speed': setSpeed,
  'test-control'(play, verb) {
    const unit = play.unit(verb.unit, 'vehicle');
    const { passed, shown } = rollTest(play, unit, 'control', controlTest(play, unit.sheet, controlTerms(verb)));
    play.log({ says: [nameOf(unit), ` fights for control against ${verb.cause}`], ...shown });
    if (!passed) loseControl(play, verb);
  },
  'lose-control': loseControl,
};
