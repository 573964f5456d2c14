import { type Facing, nameOf, type Phrase, showsNumbers, totalOf, type Unit } from '../../kit';
import { getsThrough, isFurious, type Rolled, soakSum } from '../damage';
import { conditionLabel } from '../public-sheet';
import type { Harm, Vehicle } from '../sheet';
import { armourOf, integrityOf, toughnessBonusOf } from '../sheet/numbers';
import type { BandPlay, Critical } from '../task';
import { wound } from './people';

export const LAST_ROW = 10;

/** Where a blow lands, and whether it came from an attack. Only an attack can bring Righteous Fury. */
export interface Where extends Pick<Critical, 'location' | 'hardpoint' | 'facing'> {
  attack?: 'ranged' | 'melee';
}

export const onHull = (facing: Facing): Where => ({ location: 'hull', facing });

export function changeHarm(play: BandPlay, id: string, change: Partial<Harm>): void {
  play.update(id, 'vehicle', ({ sheet }) => Object.assign(sheet.harm, change));
}

export const logHarm = (play: BandPlay, unit: Unit<Vehicle>, words: string, verdict: string): void =>
  play.log({ says: [nameOf(unit), words], verdict: { text: verdict, tone: 'harm' } }, unit);

/** Applies a blow to a unit, logs it, and queues any critical. Gives the damage that got through. */
export function harmUnit(
  play: BandPlay,
  id: string,
  { attack, ...where }: Where,
  rolled: Rolled,
  says: Phrase,
): number {
  const before = play.unit(id);
  const fury = attack !== undefined && isFurious(rolled);
  if (before.sheet.kind === 'figure') return wound(play, id, [0], [rolled], says, fury)[0] ?? 0;

  const { sheet } = before;
  const soak = {
    armour: armourOf(sheet)[where.location === 'turret' ? 'front' : where.facing],
    toughness: toughnessBonusOf(sheet),
  };
  const arithmetic = soakSum(rolled, soak, !showsNumbers(before), fury);
  const damage = arithmetic.total.value;
  const excess = Math.max(0, sheet.lost + damage - integrityOf(sheet));
  const after = play.update(id, 'vehicle', ({ sheet }) => {
    sheet.lost += damage - excess;
    sheet.critical = Math.min(9999, sheet.critical + excess);
    sheet.lastHit = where.facing;
  });

  const words = excess > 0 && showsNumbers(after) ? `Critical Damage ${after.sheet.critical}` : undefined;
  play.land(id, { facing: where.facing, harmless: damage === 0, words });
  const exact = { text: damage > 0 ? `${damage} damage` : 'No damage', tone: damage > 0 ? 'harm' : 'plain' } as const;
  const verdict = showsNumbers(after) || damage === 0 ? exact : { ...exact, text: conditionLabel(after) };
  play.log({ says, verdict, gmVerdict: exact, sums: [arithmetic] }, after);

  const critical = {
    kind: 'critical',
    unit: id,
    ...where,
    ...(attack === 'ranged' && { ranged: totalOf(rolled.terms) }),
  } as const;
  if (excess > 0) play.queue({ ...critical, row: Math.min(LAST_ROW, after.sheet.critical) });
  if (fury && getsThrough(rolled, soak) && !sheet.harm.destroyed) {
    const [row = 1] = play.roll({
      key: 'fury',
      unit: null,
      title: `Righteous Fury on ${after.name}`,
      detail: '',
      dice: [5],
    });
    play.log({ says: ['Righteous Fury on ', nameOf(after)], verdict: { text: `1d5: ${row}`, tone: 'harm' } }, after);
    play.queue({ ...critical, row });
  }
  return damage;
}

/** Critical Damage that is dealt directly, as by a crash. */
export function addCriticalDamage(play: BandPlay, id: string, points: number): void {
  const { sheet } = play.update(id, 'vehicle', (unit) => {
    unit.sheet.critical = Math.min(9999, unit.sheet.critical + points);
  });
  play.queue({ kind: 'critical', unit: id, ...onHull('rear'), row: Math.min(LAST_ROW, sheet.critical) });
}
