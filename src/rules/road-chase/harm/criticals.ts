import { nameOf, queueExtra, type Sum, showsNumbers, sum, type Term, type Unit, type Verdict } from '../../kit';
import type { Critical } from '../house';
import type { Sheet, Vehicle } from '../sheet';
import { faultsSchema, isManned } from '../sheet';
import type { RoadPlay, TaskOf } from '../task';
import { BRACED_CRITICAL, braces, changeVehicle, harmRider } from './damage';

const SHRAPNEL = 5;
const CRITICAL: Verdict = { text: 'Critical', tone: 'harm' };

const FAULTS = faultsSchema.keyof().options;

/** The d100, with all that is added to it. */
function rollCritical(play: RoadPlay, unit: Unit<Sheet>, title: string, added: Term[], byAttack: boolean): Sum {
  const { modifiers } = unit.sheet;
  const [rolled = 0] = play.roll({
    key: 'critical',
    unit: unit.id,
    title: `${unit.name}: ${title}`,
    detail: '',
    dice: [100],
  });
  const terms: Term[] = [
    { label: 'd100', value: rolled },
    ...added,
    { label: 'braced', value: byAttack && braces(play, unit) ? -BRACED_CRITICAL : 0 },
    ...modifiers.flatMap(({ adds, label, count }) => (adds === 'critical' ? { label, value: 10 * count } : [])),
  ].filter(({ value }) => value !== 0);
  play.update(unit.id, ({ sheet }) => {
    sheet.modifiers = modifiers.filter(({ adds, once }) => !(once && adds === 'critical'));
  });
  const total = { label: 'critical', value: sum(terms.map(({ value }) => value)) };
  return { terms, total, gmOnly: !showsNumbers(unit) };
}

/** The table of a rider's injuries belongs to the parent game, so the GM looks the total up. */
export function injury(play: RoadPlay, { unit: id, cause }: TaskOf<'injury'>): void {
  const unit = play.unit(id, isManned);
  const roll = rollCritical(play, unit, `critical injury from ${cause}`, [], true);
  const effect = roll.total.value > 0 ? ', for the GM to rule on' : ': it is shrugged off';
  play.log({ says: [nameOf(unit), ` takes a critical injury${effect}`], verdict: CRITICAL, sums: [roll] }, unit);
  if (roll.total.value <= 0) return;
  play.land(id, { words: 'Critical injury' });
  queueExtra(play, id, play.house.onInjury);
}

export function critical(play: RoadPlay, { unit: id, bonus, cause, byAttack, facing }: TaskOf<'critical'>): void {
  const unit = play.unit(id);
  const { vehicle, rider } = unit.sheet;
  if (!vehicle || vehicle.destroyed) return;
  const added = [
    { label: 'speed', value: bonus },
    { label: 'held', value: 10 * vehicle.criticals },
  ];
  const roll = rollCritical(play, unit, `critical from ${cause}`, added, byAttack);
  const total = roll.total.value;
  const row = play.house.criticals.toSorted((a, b) => a.from - b.from).findLast(({ from }) => from <= total);
  const effect = row ? describe(row, vehicle, rider !== null) : 'it is shrugged off';
  play.log(
    { says: [nameOf(unit), ` takes a critical from ${cause}: ${effect}`], verdict: CRITICAL, sums: [roll] },
    unit,
  );
  if (!row) return;
  play.land(id, { facing, words: 'Critical hit' });
  apply(play, id, row);
}

function describe(row: Critical, { weapons }: Vehicle, ridden: boolean): string {
  const { name, strain, ends, losesWeapon, shrapnel } = row;
  const doesMore = strain > 0 || ends !== 'no' || (losesWeapon && shrapnel) || FAULTS.some((fault) => row[fault]);
  if (doesMore) return name;
  if (losesWeapon && weapons.every(({ lost }) => lost)) return 'it has no fixed weapon to lose';
  return shrapnel && !ridden ? 'the shrapnel hits nobody' : name;
}

function apply(play: RoadPlay, id: string, row: Critical): void {
  const { strain, shrapnel, losesWeapon, ends } = row;
  queueExtra(play, id, row.extra);
  changeVehicle(play, id, (vehicle) => {
    vehicle.criticals = Math.min(99, vehicle.criticals + 1);
    vehicle.strain += strain;
    for (const fault of FAULTS) vehicle.faults[fault] ||= row[fault];
    const weapon = vehicle.weapons.find(({ lost }) => !lost);
    if (losesWeapon && weapon) weapon.lost = true;
    if (ends === 'next round') vehicle.doomedRound ||= play.fight.round + 1;
    vehicle.destroyed ||= ends === 'now';
  });
  if (shrapnel)
    harmRider(play, id, [{ label: 'shrapnel', value: SHRAPNEL }], ['Shrapnel hits ', nameOf(play.unit(id))]);
}
