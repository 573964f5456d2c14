import type { ImpactPreview, MovePreview, Solid, Step, Stride, Unit } from '../../kit';
import {
  areEnemies,
  contactsAlong,
  gridOf,
  isUnit,
  percent,
  sheetIfKnown,
  solidOf,
  stridesFrom,
  sum,
  surroundingsOf,
} from '../../kit';
import { shiftBand } from '../bands';
import { collisionOf, rammingBlow, returnBlow } from '../collision';
import { damageOdds, describeBlow, withModifiers } from '../damage';
import { setGear } from '../motion';
import type { SeenUnit } from '../public-sheet';
import { isOut, publicSheetOf } from '../public-sheet';
import type { Vehicle } from '../sheet';
import { armourOf, holderOf, toughnessBonusOf } from '../sheet/numbers';
import type { TableView } from '../task';
import { meanOf, shareOf } from '../worth';
import { isMovable } from './shove';

/** What any crash costs beyond its damage, in speed and in shaken crew. */
const JOLT = 0.08;

/** `passes` is the chance of striking with full force, from 0 to 1. */
export function previewImpacts(
  view: TableView,
  unit: Unit<Vehicle>,
  steps: Step[],
  passes: number,
): Pick<MovePreview, 'impacts' | 'cutShort'> {
  const rammer = { ...unit, sheet: { ...unit.sheet } };
  const strides = stridesFrom(view.scene, unit, steps);
  const impacts: ImpactPreview[] = [];
  for (const { obstacle, index } of contactsAlong(surroundingsOf(view, unit), strides)) {
    const target = view.get('unit', obstacle.id) ?? (solidOf(view, obstacle.id) as Solid);
    const { stops, hitsBack, ...shown } = previewImpact(view, rammer, strides[index] as Stride, target, passes);
    impacts.push({ step: index, obstacle: obstacle.id, ...shown });
    if (stops) return { impacts, cutShort: index };
    if (hitsBack) setGear(rammer.sheet, shiftBand(rammer.sheet.motion.band, -1) ?? 'stationary');
  }
  return { impacts, cutShort: null };
}

const chanceOfAtLeast = (odds: number[], damage: number): number => sum(odds.slice(damage));

function describeOdds(odds: number[]): string {
  if (odds.length === 1) return 'no damage';
  return `about ${Math.round(meanOf(odds))} damage (${odds.findIndex((chance) => chance > 0)}–${odds.length - 1})`;
}

function previewImpact(
  view: TableView,
  rammer: Unit<Vehicle>,
  stride: Stride,
  target: SeenUnit | Solid,
  passes: number,
): Pick<ImpactPreview, 'title' | 'lines' | 'worth'> & { stops: boolean; hitsBack: boolean } {
  const { sheet } = rammer;
  const collision = collisionOf(gridOf(view.scene), rammer, stride, target);
  const known = isUnit(target) && sheetIfKnown(target);
  const toughness = isUnit(target) ? known && toughnessBonusOf(known) : target.material.toughness;
  const soak = { armour: collision.targetArmour, toughness: toughness || 0 };
  const less = toughness === null ? ', less its unknown Toughness' : '';

  const blow = (failed: boolean): ReturnType<typeof rammingBlow> =>
    withModifiers(rammingBlow(sheet, collision, failed), sheet, holderOf(sheet, 'operator'));
  const [good, poor] = [damageOdds(blow(false), soak), damageOdds(blow(true), soak)];
  const lines: ImpactPreview['lines'] = [
    { text: `${describeBlow(blow(passes === 0))}: ${describeOdds(passes === 0 ? poor : good)}${less}`, tone: 'harm' },
  ];
  if (passes > 0 && passes < 1) {
    lines.push({ text: `If the test fails (${percent(1 - passes)}%): ${describeOdds(poor)}`, tone: 'plain' });
  }

  const ownSoak = { armour: armourOf(sheet)[collision.leading], toughness: toughnessBonusOf(sheet) };
  const back = collision.hitsBack
    ? damageOdds(returnBlow(sheet.motion.band, target, collision, soak.toughness), ownSoak)
    : [1];
  if (collision.hitsBack) lines.push({ text: `${rammer.name} takes ${describeOdds(back)}`, tone: 'risk' });

  const { hitsBack } = collision;
  const cost = JOLT + shareOf(meanOf(back), rammer);
  if (isUnit(target)) {
    lines.push({ text: hitsBack ? 'The move ends there, unless it dodges' : 'It is shoved aside', tone: 'plain' });
    const where = publicSheetOf(target).drive === 'on foot' ? '' : `, ${collision.struck}`;
    const dealt = isOut(target) ? 0 : shareOf(passes * meanOf(good) + (1 - passes) * meanOf(poor), target);
    // About half of those who are rammed get out of the way.
    const worth = (areEnemies(view, rammer, target) ? dealt / 2 : -dealt) - cost;
    return { title: `Hits ${target.name}${where}`, lines, worth, stops: hitsBack, hitsBack };
  }
  if (!hitsBack) {
    lines.push({ text: isMovable(target) ? 'It is shoved aside' : 'Drives on through it', tone: 'plain' });
    return { title: `Hits ${target.name}`, lines, worth: -cost, stops: false, hitsBack };
  }
  const left = target.material.integrity - target.material.damage;
  const breaks = passes * chanceOfAtLeast(good, left) + (1 - passes) * chanceOfAtLeast(poor, left);
  const through = breaks * (back[0] ?? 0);
  const ending = through > 0 ? `${percent(through)}% to drive on through it` : 'The move ends there';
  lines.push({ text: ending, tone: 'plain' });
  return { title: `Hits ${target.name}`, lines, worth: -cost, stops: through === 0, hitsBack };
}
