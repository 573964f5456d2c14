import type { ImpactPreview, Pose, Region, Target, Unit } from '../../kit';
import {
  barrierBefore,
  bearing,
  destinationOf,
  distanceTo,
  extraAt,
  firstOf,
  gridOf,
  inTheWay,
  isCutOff,
  nameOf,
  percent,
  regionAt,
  revealStruck,
  roomFor,
  SIZES,
  snapped,
  tollAt,
  totalOf,
  toward,
  turnBetween,
  unitsInSight,
} from '../../kit';
import { isDisabled, moverOf } from '../crew';
import { testOf } from '../d100';
import { isImmediate, isWalledOff, mapOf, regionsOf } from '../movement/reach';
import { countMove, travel, travelUntilBarred } from '../movement/travel';
import { isKnown, sizedUp } from '../public-sheet';
import type { Sheet, Size, Vehicle } from '../sheet';
import type { ActionOf, SeenUnit, TableView, TaskOf, ZonePlay } from '../task';
import { armourOn, type Contest, damageTerms, dodgeOf, facingStruck, forecast, lossFrom } from './aim';
import { spendAction, strike } from './resolve';
import { forecastSpread } from './spread';

export const RAM_DAMAGE: Record<Size, number> = {
  tiny: 0,
  small: 1,
  medium: 5,
  large: 10,
  enormous: 15,
  monstrous: 20,
};

export const ramSpreads = (size: Size): boolean => SIZES.indexOf(size) >= SIZES.indexOf('large');

const contestOf = (sheet: Sheet, target: Sheet): Contest => ({
  test: testOf(sheet, moverOf(sheet) ?? 0, 'pilot'),
  defence: dodgeOf(target),
  evasion: 0,
});

/** Ruling: the run-up is the vehicle's Move, with no Run. Once that is spent, it can ram only in its own zone. */
const mayEndIn = (region: Region | undefined): boolean => region !== undefined && !region.refusal && !region.extra;

/** Where it would stop, nose to the target, on the nearest side that has room and a way to it. Or why it cannot. */
function approachOf(view: TableView, unit: Unit<Sheet>, regions: readonly Region[], target: SeenUnit): Pose | string {
  const { id } = mapOf(view).at(target.pose);
  const region = regions.find((each) => each.id === id) as Region;
  const barred = (): string | false =>
    isCutOff(view, unit, regions, target.pose) &&
    (tollAt(view, unit, regions, target.pose)?.tooFar
      ? 'Too far over slow ground'
      : inTheWay(barrierBefore(view, unit, regions, target.pose)));
  if (region.refusal && region.via.length === 0) return 'Cannot enter its zone';
  if (!mayEndIn(region))
    return barred() || (unit.sheet.turn.moved ? 'In another zone, and the Move is spent' : 'Too far');
  if (unit.pose.altitude !== target.pose.altitude) return 'At another height';
  const fits = roomFor(view, unit, [...unitsInSight(view), target]);
  const off = (heading: number): number => Math.abs(turnBetween(heading, bearing(unit.pose, target.pose)));
  const headings = gridOf(view.scene).directions.map(({ degrees }) => degrees);
  for (const heading of headings.sort((a, b) => off(a) - off(b))) {
    let nose = toward(target.pose, heading, 0);
    while (distanceTo(target.footprint, target.pose, nose) < 0) nose = toward(nose, heading, -0.25);
    const pose = [0, 0.5, 1, 1.5, 2]
      .map((back) => snapped(view, unit, { ...toward(nose, heading, -unit.footprint.length / 2 - back), heading }))
      .find((each) => fits(each) && mayEndIn(regionAt(regions, each)));
    if (!pose || !isImmediate({ ...unit, pose }, target) || isCutOff(view, unit, regions, pose)) continue;
    if (extraAt(view, unit, regions, pose)) return 'Too far over slow ground';
    if (pose.altitude > 0 || !isWalledOff(view, pose, target.pose)) return pose;
  }
  return barred() || 'No room for a run at it';
}

export function ramTarget(view: TableView, unit: Unit<Vehicle>, regions: readonly Region[], seen: SeenUnit): Target {
  const plain = { id: seen.id, attackMode: 'ram', unit: seen.id, label: seen.name };
  const from = approachOf(view, unit, regions, seen);
  if (typeof from === 'string') return { ...plain, note: '', refusal: from };
  const { sheet } = unit;
  const target = sizedUp(seen);
  const contest = contestOf(sheet, target.sheet);
  const terms = damageTerms(sheet, 'size', RAM_DAMAGE[sheet.size]);
  const blow = { from, terms, penetration: 0, ranged: false };
  const odds = forecast(view, contest, blow, target);
  const facing = facingStruck(target, from);
  const recoil = facing ? RAM_DAMAGE[target.sheet.size] - sheet.armour.front : 0;
  const spread = ramSpreads(sheet.size) ? forecastSpread(view, unit, seen, blow) : undefined;
  const caught = spread?.others ?? [];
  const worth = odds.worth + odds.hit * ((spread?.worth ?? 0) - lossFrom(sheet, recoil));

  const against = contest.defence ? `against its ${facing ? 'Pilot' : 'Dodge'}` : 'unopposed';
  const note =
    isKnown(seen) || !contest.defence ? `${percent(odds.hit)}% to hit, ${against}` : `Odds unknown, ${against}`;
  const armour = target.sheet.kind === 'vehicle' && facing && armourOn(target.sheet, facing);
  const takes = `Takes ${RAM_DAMAGE[target.sheet.size]} on its own front armour of ${sheet.armour.front}`;
  const lines: (ImpactPreview['lines'][number] | undefined | false)[] = [
    { text: note, tone: 'plain' },
    { text: `Deals ${totalOf(terms)} + SL${facing ? ` to ${facing} armour of ${armour}` : ''}`, tone: 'good' },
    facing && {
      text: recoil > 0 ? `${takes}: a critical at +${recoil}` : `${takes}: no harm`,
      tone: recoil > 0 ? 'harm' : 'plain',
    },
    caught.length > 0 && { text: `Spread catches ${caught.map(({ name }) => name).join(', ')}`, tone: 'risk' },
  ];
  const impact = {
    step: 0,
    obstacle: seen.id,
    title: `Ram ${seen.name}`,
    lines: lines.filter((line) => !!line),
    worth,
  };
  const short = firstOf(!isKnown(seen) && contest.defence && 'Odds unknown') ?? `${percent(odds.hit)}% hit`;
  return {
    ...plain,
    note: short,
    facing,
    terms: contest.test.terms,
    approach: destinationOf(from),
    impact,
    area: spread?.area,
    worth,
  };
}

/** The run-up is a task apart from the blow, so that the table sees it while any dice are rolled. */
export function runUp(play: ZonePlay, { unit: id, target: targetId }: ActionOf<'ram'>): void {
  const [unit, target] = [play.unit(id), play.unit(targetId)];
  const regions = regionsOf(play, unit);
  const to = approachOf(play, unit, regions, target);
  const { end, arrived } =
    typeof to === 'string'
      ? travelUntilBarred(play, id, regions, { ...target.pose, heading: bearing(unit.pose, target.pose) })
      : travel(play, id, regions, to);
  if (!unit.sheet.turn.moved) countMove(play, unit, regions, end);
  if (arrived) {
    spendAction(play, id, moverOf(unit.sheet) ?? 0);
    revealStruck(play, targetId, id);
    play.queue({ kind: 'ram', unit: id, target: targetId });
  } else
    play.log({
      says: [nameOf(unit), ' cannot reach ', nameOf(target)],
      verdict: { text: 'Stopped short', tone: 'risk' },
    });
}

export function ram(play: ZonePlay, { unit: id, target: targetId }: TaskOf<'ram'>): void {
  const [unit, target] = [play.unit(id), play.unit(targetId)];
  // An area on the way may have stopped it.
  if (moverOf(unit.sheet) === undefined || isDisabled(unit.sheet) || !isImmediate(unit, target)) return;
  const blow = strike(play, unit, target, {
    title: 'Ram',
    says: [nameOf(unit), ' rams ', nameOf(target)],
    contest: contestOf(unit.sheet, target.sheet),
    damage: damageTerms(unit.sheet, `${unit.sheet.size} ram`, RAM_DAMAGE[unit.sheet.size]),
    penetration: 0,
    ranged: false,
    looks: RAM_DAMAGE[unit.sheet.size] / RAM_DAMAGE.monstrous,
    spread: ramSpreads(unit.sheet.size),
  });
  if (!blow || target.sheet.kind === 'figure') return;
  // Ruling: the rammer takes the value of its target's size.
  const terms = [{ label: `${target.sheet.size} target`, value: RAM_DAMAGE[target.sheet.size] }];
  play.queue({ kind: 'blow', unit: id, blow: { ...blow, by: targetId, terms, guarded: false, onFront: true } });
}
