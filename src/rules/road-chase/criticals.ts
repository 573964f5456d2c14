import { nameOf, type Sum, showsNumbers, sum, type Term, type Unit, type Verdict } from '../kit';
import { BRACED_CRITICAL, braces, changeVehicle, harmRider } from './damage';
import type { Sheet, Vehicle } from './sheet';
import { isManned } from './sheet';
import type { RoadPlay, TaskOf } from './task';

const SHRAPNEL = 5;
const CRITICAL: Verdict = { text: 'Critical', tone: 'harm' };

interface Row {
  upTo: number;
  name: string;
  faults?: (keyof Vehicle['faults'])[];
  strain?: number;
  shrapnel?: boolean;
  losesWeapon?: boolean;
  ends?: 'next round' | 'now';
}

// biome-ignore format: a table
const CRITICALS: Row[] = [
  { upTo: 18,       name: '3 system strain',                strain: 3 },
  { upTo: 36,       name: 'shrapnel hits the rider',        shrapnel: true },
  { upTo: 54,       name: 'armour is stripped',             faults: ['armour'] },
  { upTo: 63,       name: 'handling is −3',                 faults: ['handling'] },
  { upTo: 72,       name: 'the engine is failing',          faults: ['engine'] },
  { upTo: 81,       name: 'defence is gone',                faults: ['defence'] },
  { upTo: 108,      name: 'a fixed weapon is lost',         losesWeapon: true },
  { upTo: 126,      name: 'the brakes are gone',            faults: ['brakes'] },
  { upTo: 138,      name: 'every system fails',             faults: ['armour', 'handling', 'engine', 'defence', 'brakes'], losesWeapon: true, strain: 3, shrapnel: true },
  { upTo: 144,      name: 'it catches fire',                faults: ['fire'] },
  { upTo: 153,      name: 'it breaks up after next round',  ends: 'next round' },
  { upTo: Infinity, name: 'it is destroyed',                ends: 'now' },
];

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
}

export function critical(play: RoadPlay, { unit: id, bonus, cause, byAttack }: TaskOf<'critical'>): void {
  const unit = play.unit(id);
  const { vehicle, rider } = unit.sheet;
  if (!vehicle || vehicle.destroyed) return;
  const added = [
    { label: 'speed', value: bonus },
    { label: 'held', value: 10 * vehicle.criticals },
  ];
  const roll = rollCritical(play, unit, `critical from ${cause}`, added, byAttack);
  const total = roll.total.value;
  const row = total > 0 ? CRITICALS.find(({ upTo }) => total <= upTo) : undefined;
  const effect = row ? describe(row, vehicle, rider !== null) : 'it is shrugged off';
  play.log(
    { says: [nameOf(unit), ` takes a critical from ${cause}: ${effect}`], verdict: CRITICAL, sums: [roll] },
    unit,
  );
  if (row) apply(play, id, row);
}

function describe({ name, faults, losesWeapon, shrapnel }: Row, { weapons }: Vehicle, ridden: boolean): string {
  if (faults) return name;
  if (losesWeapon && weapons.every(({ lost }) => lost)) return 'it has no fixed weapon to lose';
  return shrapnel && !ridden ? 'the shrapnel hits nobody' : name;
}

function apply(play: RoadPlay, id: string, { faults = [], strain = 0, shrapnel, losesWeapon, ends }: Row): void {
  changeVehicle(play, id, (vehicle) => {
    vehicle.criticals = Math.min(99, vehicle.criticals + 1);
    vehicle.strain += strain;
    for (const fault of faults) vehicle.faults[fault] = true;
    const weapon = vehicle.weapons.find(({ lost }) => !lost);
    if (losesWeapon && weapon) weapon.lost = true;
    if (ends === 'next round') vehicle.doomedRound ||= play.fight.round + 1;
    vehicle.destroyed ||= ends === 'now';
  });
  if (shrapnel)
    harmRider(play, id, [{ label: 'shrapnel', value: SHRAPNEL }], ['Shrapnel hits ', nameOf(play.unit(id))]);
}
