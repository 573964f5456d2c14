import { diceOf, nameOf, personAt, showsNumbers, sum, type Unit } from '../../kit';
import { facingStruck } from '../attack/aim';
import { metresBetween } from '../attack/arcs';
import { BOARDING } from '../crew/boarding';
import { personalDodge, rollTests } from '../d100';
import { blowOf, rollDice } from '../damage';
import type { Vehicle } from '../sheet';
import type { HullRow } from '../sheet/house';
import { armourOf, isOpenTopped, livingOf } from '../sheet/numbers';
import { isAble } from '../sheet/person';
import type { BandPlay, Critical } from '../task';
import { wreck, wreckUnderWay } from './crash';
import { catchFire, testOrIgnite } from './fire';
import { changePeople, logCrew, namesOf, randomMember, testOrStun, wound, woundEach } from './people';
import { changeHarm } from './vehicle';

const SMALL_BLAST = blowOf(1, 6);
/** "Until the end of the next round": the count drops as each round begins. */
export const THROUGH_NEXT_ROUND = 2;

type Effect = (play: BandPlay, unit: Unit<Vehicle>, critical: Critical) => void;

/** What each of the Hull's results does. The house rules say which row has which. */
export const HULL_CRITICALS: Record<HullRow['effect'], [name: string, Effect]> = {
  'heavy jolt': ['a heavy jolt', (play, unit) => testOrStun(play, unit.id, unsecured(unit), 10)],
  'gas leak': [
    'fumes fill the cabin, for −20 until the leak is sealed',
    (play, { id }) => changeHarm(play, id, { leak: true }),
  ],
  'thrown about': ['thrown about, for −10 to shooting until next round ends', thrownAbout],
  'live cable': [
    'a live cable whips loose',
    (play, { id }) => scorch(play, id, randomMember(play, id), 'a live cable'),
  ],
  'plating lost': ['plating falls away', shedPlating],
  'blast inside': ['a blast inside', blastInside],
  'torn open': ['torn open', tearOpen],
  'torn open and alight': ['torn open and alight', tearOpenAndBurn],
  gutted: ['gutted by an explosion', gut],
  'blown apart': ['it blows apart', explode],
  nothing: ['a blow to the hull', () => {}],
};

const unsecured = ({ sheet }: Unit<Vehicle>): number[] =>
  livingOf(sheet).filter((member) => !personAt(sheet, member).strappedIn);

function thrownAbout(play: BandPlay, unit: Unit<Vehicle>): void {
  changeHarm(play, unit.id, { shaken: THROUGH_NEXT_ROUND });
  testOrStun(play, unit.id, unsecured(unit), 10, 5);
}

/** A level of Fatigue and 1d10+6 each. */
export function scorch(play: BandPlay, id: string, members: number[], cause: string): void {
  woundEach(play, id, members, cause, SMALL_BLAST);
  changePeople(play, id, members, ({ state }) => {
    state.fatigue = Math.min(99, state.fatigue + 1);
  });
  logCrew(play, id, members, '', 'Fatigue');
}

function loseArmour(play: BandPlay, unit: Unit<Vehicle>, { facing }: Critical, wanted: number): void {
  const points = Math.min(wanted, armourOf(unit.sheet)[facing]);
  const { armourLost } = unit.sheet.harm;
  changeHarm(play, unit.id, { armourLost: { ...armourLost, [facing]: Math.min(200, armourLost[facing] + points) } });
  play.log({ says: [nameOf(unit), ` loses ${points} ${facing} armour`] }, unit);
}

function shedPlating(play: BandPlay, unit: Unit<Vehicle>, critical: Critical): void {
  const [points = 0] = rollDice(play, unit, 'plating', 'armour lost', [10]);
  loseArmour(play, unit, critical, points);
}

/** The page leaves the affected section to the GM. */
function affectedSection(play: BandPlay, unit: Unit<Vehicle>): number[] {
  const living = livingOf(unit.sheet);
  const at = (...posts: ('operator' | 'assistant' | 'commander' | 'gunner' | 'loader')[]): number[] =>
    living.filter((member) => posts.some((post) => personAt(unit.sheet, member).posts[post]));
  const [cab, guns] = [at('operator', 'assistant'), at('commander', 'gunner', 'loader')];
  const rest = living.filter((member) => !cab.includes(member) && !guns.includes(member));
  const sections = Object.entries({ 'All of it': living, 'The cab': cab, 'The guns': guns, 'The hold': rest });
  const distinct = sections.filter(
    ([, members], index) => members.length > 0 && (index === 0 || members.length < living.length),
  );
  if (distinct.length === 0) return [];
  const options = distinct.map(([label, members]) => ({ id: label, label, note: namesOf(unit, members) }));
  const chosen = play.choose({
    key: 'section',
    unit: null,
    title: `A blast inside ${unit.name}`,
    detail: 'Which section does it catch?',
    options,
  });
  return distinct.find(([label]) => label === chosen)?.[1] ?? living;
}

function blastInside(play: BandPlay, unit: Unit<Vehicle>): void {
  const members = affectedSection(play, unit);
  scorch(play, unit.id, members, 'the blast');
  testOrIgnite(play, unit.id, members);
}

function tearOpen(play: BandPlay, unit: Unit<Vehicle>, critical: Critical): void {
  loseArmour(play, unit, critical, Math.ceil(armourOf(unit.sheet)[critical.facing] / 2));
  changeHarm(play, unit.id, { tornOpen: true });
  const living = livingOf(unit.sheet);
  if (critical.ranged === undefined || living.length === 0) return;
  const detail = `${namesOf(unit, living)}: each is hit on 1 or 2.`;
  const faces = rollDice(play, unit, 'fragments', 'fragments', diceOf(living.length, 10), detail);
  const struck = living.filter((_, index) => (faces[index] ?? 10) <= 2);
  const terms = [{ label: `¼ of ${critical.ranged}`, value: Math.ceil(critical.ranged / 4) }];
  const blows = struck.map(() => ({ terms, penetration: 0, gmOnly: !showsNumbers(unit) }));
  wound(play, unit.id, struck, blows, [nameOf(unit), `: fragments hit ${namesOf(unit, struck)}`]);
}

function tearOpenAndBurn(play: BandPlay, unit: Unit<Vehicle>, critical: Critical): void {
  tearOpen(play, unit, critical);
  catchFire(play, unit.id);
}

function gut(play: BandPlay, unit: Unit<Vehicle>): void {
  const left = unit.sheet.hardpoints.flatMap(({ state, weapon }, index) =>
    state === 'destroyed' ? [] : { index, name: weapon.name },
  );
  const detail = `${left.map(({ name }) => name).join(', ')}: each is destroyed on 5 or less.`;
  const faces = left.length === 0 ? [] : rollDice(play, unit, 'weapons', 'weapons', diceOf(left.length, 10), detail);
  const lost = left.filter((_, die) => (faces[die] ?? 10) <= 5);
  play.update(unit.id, 'vehicle', ({ sheet }) => {
    for (const [index, hardpoint] of sheet.hardpoints.entries())
      if (lost.some((each) => each.index === index)) hardpoint.state = 'destroyed';
  });
  if (lost.length > 0)
    play.log({ says: [nameOf(unit), ` loses its ${lost.map(({ name }) => name).join(' and ')}`] }, unit);
  woundEach(play, unit.id, livingOf(unit.sheet), 'the explosion', SMALL_BLAST);
  testOrStun(play, unit.id, livingOf(unit.sheet), -10, 10);
  wreckUnderWay(play, unit.id);
}

function explode(play: BandPlay, unit: Unit<Vehicle>): void {
  const { id, sheet } = unit;
  const living = livingOf(sheet);
  const able = living.filter((member) => isOpenTopped(sheet) && isAble(personAt(sheet, member)));
  const dodges = able.map((member) => personalDodge(sheet, member));
  const results = rollTests(play, unit, 'Dodge, to bail out', dodges);
  const clear = able.filter((_, index) => results[index]?.passed);
  if (results.length > 0) {
    const verdict = { text: `${clear.length} of ${living.length}`, tone: clear.length > 0 ? 'good' : 'risk' } as const;
    play.log({ says: [nameOf(unit), '’s crew try to leap clear'], verdict, sums: results.map(({ sum }) => sum) }, unit);
  }
  woundEach(
    play,
    id,
    living.filter((member) => !clear.includes(member)),
    'the fireball',
    blowOf(2, 10, 8),
  );
  woundEach(play, id, clear, 'the blast, as they leap', SMALL_BLAST);
  play.update(id, 'vehicle', ({ sheet: { harm, hardpoints } }) => {
    harm.beyondRepair = true;
    for (const hardpoint of hardpoints) hardpoint.state = 'destroyed';
  });

  const metres = sum(
    play.roll({
      key: 'radius',
      unit: null,
      title: `${unit.name}: the blast’s reach in metres`,
      detail: '',
      dice: [10, 10],
    }),
  );
  play.log({ says: [nameOf(unit), `’s blast reaches ${metres} m`] }, unit);
  for (const other of play.all('unit')) {
    if (other.id === id || !other.present || metresBetween(play, unit, other) > metres) continue;
    const facing = facingStruck(play, unit, other);
    play.queue({
      kind: 'hit',
      hit: { by: null, name: 'The blast', blow: SMALL_BLAST, ranged: false, target: other.id, facing, on: null },
    });
  }
  wreck(play, id);
  BOARDING.getOut(play, id, clear, { words: null });
}
