import { sum } from '../../engine/dice';
import { nameOf, type Term } from '../../engine/log';
import { showsNumbers } from '../../engine/seat';
import { BRACED_CRITICAL, braces, changeVehicle, harmRider } from './damage';
import type { Sheet, Vehicle } from './sheet';
import type { RoadPlay, Task } from './task';

const SHRAPNEL = 5;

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

export function critical(
  play: RoadPlay,
  { unit: id, bonus, cause, byAttack }: Extract<Task, { kind: 'critical' }>,
): void {
  const unit = play.unit<Sheet>(id);
  const { vehicle, modifiers } = unit.sheet;
  if (!vehicle || vehicle.destroyed) return;
  const [rolled = 0] = play.roll({
    key: 'critical',
    unit: id,
    title: `${unit.name}: critical from ${cause}`,
    detail: '',
    dice: [100],
  });
  const terms: Term[] = [
    { label: 'd100', value: rolled },
    { label: 'speed', value: bonus },
    { label: 'held', value: 10 * vehicle.criticals },
    { label: 'braced', value: byAttack && braces(play, unit) ? -BRACED_CRITICAL : 0 },
    ...modifiers.flatMap(({ adds, label, count }) => (adds === 'critical' ? { label, value: 10 * count } : [])),
  ].filter(({ value }) => value !== 0);
  play.update<Sheet>(id, ({ sheet }) => {
    sheet.modifiers = modifiers.filter(({ adds, once }) => !(once && adds === 'critical'));
  });

  const total = sum(terms.map(({ value }) => value));
  const row = total > 0 ? CRITICALS.find(({ upTo }) => total <= upTo) : undefined;
  const spared = row?.losesWeapon && !row.faults && vehicle.weapons.every(({ lost }) => lost);
  const effect = spared ? 'it has no fixed weapon to lose' : (row?.name ?? 'it is shrugged off');
  const says = [nameOf(unit), ` takes a critical from ${cause}: ${effect}`];
  const sums = [{ terms, total: { label: 'critical', value: total }, gmOnly: !showsNumbers(unit) }];
  play.log({ says, verdict: { text: 'Critical', tone: 'harm' }, sums }, unit);
  if (row) apply(play, id, row);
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
