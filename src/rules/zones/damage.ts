import type { Facing, Sum, Term, Unit, Verdict } from '../kit';
import { capitalised, diceOf, nameOf, ownerOf, personAt, plural, queueExtra, showsNumbers, sum, totalOf } from '../kit';
import { armourOn, coverOf, facingsStruck } from './attack/aim';
import { forgetRuling } from './attack/resolve';
import { roleOf } from './crew';
import { sizedUpRider } from './public-sheet';
import { isAble, type Person, type Sheet, type Vehicle } from './sheet';
import type { Blow, TaskOf, ZonePlay } from './task';

// biome-ignore format: by the face of a d10
const LOCATIONS: [name: string, armour: keyof Person['armour']][] = [
  ['head', 'head'], ['left arm', 'arms'], ['right arm', 'arms'], ['left leg', 'legs'], ['right leg', 'legs'],
];

const locationOf = (digit: number): (typeof LOCATIONS)[number] => LOCATIONS[digit - 1] ?? ['body', 'body'];

/** Armour and cover come off, and Penetrating gives back as much of them as it can. */
export function soaked(damage: Term[], armour: Term, cover: number, penetration: number): Term[] {
  const others = [
    { label: 'cover', value: -cover },
    { label: 'penetrating', value: Math.min(penetration, armour.value + cover) },
  ];
  return [
    ...damage,
    { ...armour, value: -armour.value, subtracted: true },
    ...others.filter(({ value }) => value !== 0),
  ];
}

export function takeBlow(play: ZonePlay, { unit: id, blow }: TaskOf<'blow'>): void {
  const unit = play.unit(id);
  const { sheet } = unit;
  queueExtra(play, id, blow.onHit);
  const cover = blow.ranged ? coverOf(play, blow.rider === undefined ? unit : sizedUpRider(unit, blow.rider)) : 0;
  if (sheet.kind === 'vehicle' && blow.rider === undefined) {
    strikeVehicle(play, { ...unit, sheet }, blow, cover);
    return;
  }
  const member = blow.rider ?? 0;
  const [location, worn] = locationOf(blow.digit);
  const armour = { label: 'armour', value: personAt(sheet, member).armour[worn] };
  const terms = soaked(blow.terms, armour, cover, blow.penetration);
  wound(play, unit, member, ` is hit in the ${location}`, terms, blow.guarded);
}

/** If there is doubt as to where an attack hits, and it matters, the GM decides. */
function facingHit(play: ZonePlay, unit: Unit<Vehicle>, blow: Blow, excessOn: (facing: Facing) => number): Facing {
  const facings = facingsStruck(unit, blow.from);
  if (new Set(facings.map(excessOn)).size === 1) return facings[0] as Facing;
  return play.choose({
    key: 'facing',
    unit: null,
    title: `Where is ${unit.name} hit?`,
    detail: 'The attack comes from exactly between two facings.',
    options: facings.map((id) => ({ id, label: `The ${id}`, note: `Armour ${armourOn(unit.sheet, id)}` })),
  }) as Facing;
}

function strikeVehicle(play: ZonePlay, unit: Unit<Vehicle>, blow: Blow, cover: number): void {
  if (unit.sheet.harm.wrecked) return;
  const termsOn = (facing: Facing): Term[] =>
    soaked(blow.terms, { label: `${facing} armour`, value: armourOn(unit.sheet, facing) }, cover, blow.penetration);
  const excessOn = (facing: Facing): number => Math.max(0, totalOf(termsOn(facing)));
  const facing = blow.onFront ? 'front' : facingHit(play, unit, blow, excessOn);
  if (!blow.onFront) forgetRuling(play, unit.id);
  hitFacing(play, unit, facing, termsOn(facing), blow);
}

/** `terms` are the damage, less the armour. */
export function hitFacing(
  play: ZonePlay,
  unit: Unit<Vehicle>,
  facing: Facing,
  terms: Term[],
  { by, guarded, cause }: { by?: string; guarded: boolean; cause?: string },
): void {
  const excess = totalOf(terms);
  play.update(unit.id, 'vehicle', ({ sheet }) => Object.assign(sheet.harm, { lastHit: facing }));
  play.land(unit.id, { facing, harmless: excess <= 0, words: 'Penetrated' });
  play.log(
    {
      says: [nameOf(unit), ` is struck on the ${facing}${cause ? ` by ${cause}` : ''}`],
      verdict: excess > 0 ? { text: 'Penetrated', tone: 'harm' } : { text: 'Armour holds', tone: 'plain' },
      sums: [{ terms, total: { label: 'above armour', value: excess }, gmOnly: guarded }],
    },
    // A vehicle's armour is no secret, so an attacker whose numbers are open may see the sum.
    ...[play.get('unit', by ?? '') ?? []].flat().filter(showsNumbers),
  );
  if (excess > 0)
    play.queue({ kind: 'critical', unit: unit.id, bonus: { label: 'above armour', value: excess }, guarded });
}

export function wound(
  play: ZonePlay,
  unit: Unit<Sheet>,
  member: number,
  how: string,
  terms: Term[],
  guarded: boolean,
): void {
  const wounds = Math.max(0, totalOf(terms));
  const { sheet } = play.update(unit.id, (each) => {
    const person = personAt(each.sheet, member);
    person.taken = Math.min(person.wounds, person.taken + wounds);
  });
  const person = personAt(sheet, member);
  const words =
    sheet.kind === 'vehicle' ? `${capitalised(roleOf(person))} ${isAble(person) ? 'hit' : 'down'}` : undefined;
  play.land(unit.id, { harmless: wounds === 0, words });
  const hurt: Verdict = isAble(person) ? { text: 'Wounded', tone: 'risk' } : { text: 'Down', tone: 'harm' };
  const plain: Verdict = wounds > 0 ? hurt : { text: 'No harm', tone: 'plain' };
  const full = wounds > 0 && isAble(person) ? { ...plain, text: plural(wounds, 'wound') } : plain;
  const total: Sum = {
    terms,
    total: { label: 'wounds', value: totalOf(terms) },
    gmOnly: guarded || !showsNumbers(unit),
  };
  const who = sheet.kind === 'figure' ? [nameOf(unit)] : [nameOf(person), ' in ', nameOf(unit)];
  play.log({ says: [...who, how], verdict: showsNumbers(unit) ? full : plain, gmVerdict: full, sums: [total] });
}

/** Ruling: a hit on someone aboard is reduced by their own armour, and not the vehicle's. */
export function hurt(play: ZonePlay, { unit: id, member, dice, cause }: TaskOf<'hurt'>): void {
  const unit = play.unit(id);
  const person = unit.sheet.crew[member];
  if (!person || !isAble(person)) return;
  const rolled = play.roll({
    key: 'hurt',
    unit: id,
    owner: ownerOf(unit.sheet, member),
    title: `${person.name}: hurt by ${cause}`,
    detail: 'The last die is the hit location, and the rest is damage.',
    dice: diceOf(dice + 1, 10),
  });
  const faces = rolled.slice(0, dice);
  const [location, worn] = locationOf(rolled[dice] ?? 10);
  const damage = [{ label: `${dice}d10`, value: sum(faces), faces }];
  const terms = soaked(damage, { label: 'armour', value: person.armour[worn] }, 0, 0);
  wound(play, unit, member, ` is hit in the ${location} by ${cause}`, terms, false);
}
