import {
  capitalised,
  nameOf,
  queueExtra,
  type Sum,
  showsNumbers,
  sideStruck,
  totalOf,
  type Unit,
  type Verdict,
} from '../kit';
import { rollDie } from './pool';
import { publicSheetOf } from './public-sheet';
import type { Vehicle } from './sheet';
import { berthsOf, hullLeft, partsOf } from './sheet/design';
import type { InjuryRow } from './sheet/house';
import { isRoom, type Part } from './sheet/parts';
import { isDown, type Person, vigourOf } from './sheet/person';
import type { SegmentPlay, TaskOf } from './task';

const MAX_VIGOUR_LOST = 999;

/** The faces of a d6 that pick one of so many things, counted from 1. Any that are left over are rolled again. */
export function facesOf(nth: number, count: number): string {
  const each = Math.floor(6 / count);
  return each === 1 ? `${nth}` : `${(nth - 1) * each + 1}–${nth * each}`;
}

/** Picks one of a list with a d6, passing over those with no name. Where there is only one, nothing is rolled. */
function rollAmong(
  play: SegmentPlay,
  roller: string,
  names: (string | false)[],
  what: 'segment' | 'part',
  of: string,
): { index: number; faces: number[] } {
  const open = names.flatMap((name, index) => (name ? index : []));
  const detail = open.map((index) => `${facesOf(index + 1, names.length)}: ${names[index]}`).join(', ');
  const faces: number[] = [];
  let index = open.length > 1 ? -1 : (open[0] ?? 0);
  while (open.length > 1 && !open.includes(index)) {
    const title = `${faces.length > 0 ? 'roll again for a' : 'which'} ${what} of ${of}`;
    faces.push(rollDie(play, roller, `${what} ${faces.length}`, title, detail));
    index = Math.ceil((faces.at(-1) as number) / Math.floor(6 / names.length)) - 1;
  }
  return { index, faces };
}

function rollSegment(
  play: SegmentPlay,
  roller: string,
  { name, sheet }: Unit<Vehicle>,
  counts: (segment: number) => boolean = () => true,
): { segment: number; faces: number[] } {
  const names = hullLeft(sheet).map((points, index) => points > 0 && counts(index + 1) && `segment ${index + 1}`);
  const { index, faces } = rollAmong(play, roller, names, 'segment', name);
  return { segment: index + 1, faces };
}

const onDice = (faces: number[]): string => (faces.length > 0 ? ` (d6: ${faces.join(', then ')})` : '');

/** Who is in a segment, by their indexes in the list. */
function occupantsOf(vehicle: Vehicle, segment: number): number[] {
  const berths = berthsOf(vehicle);
  return vehicle.crew.flatMap((person, member) => ((berths[member] ?? person).segment === segment ? member : []));
}

/** Makes a sheet true to its damage: a lost segment takes its contents with it, and a lost room its occupants. */
export function spreadRuin(vehicle: Vehicle): void {
  const left = hullLeft(vehicle);
  const isLost = ({ segment }: { segment: number }): boolean => (left[segment - 1] ?? 1) <= 0;
  const berths = berthsOf(vehicle);
  for (const part of partsOf(vehicle)) part.destroyed ||= isLost(part);
  for (const [member, person] of vehicle.crew.entries()) {
    const berth = berths[member];
    person.crushed ||= isLost(berth ?? person) || (berth !== undefined && isRoom(berth) && berth.destroyed);
  }
}

function changeVehicle(play: SegmentPlay, id: string, change: (vehicle: Vehicle) => void): void {
  const before = play.unit(id, 'vehicle').sheet.crew;
  const unit = play.update(id, 'vehicle', ({ sheet }) => {
    change(sheet);
    spreadRuin(sheet);
  });
  const names = unit.sheet.crew.flatMap(({ name, crushed }, member) =>
    crushed && !before[member]?.crushed ? name : [],
  );
  if (names.length > 0)
    play.log({ says: [nameOf(unit), `: ${names.join(', ')}`], verdict: { text: 'Crushed', tone: 'harm' } });
}

export function hit(play: SegmentPlay, task: TaskOf<'hit'>): void {
  const [attacker, struck] = [play.unit(task.unit), play.unit(task.target)];
  const wound = {
    kind: 'hurt',
    unit: struck.id,
    damage: task.damage,
    ignoresArmour: task.ignoresArmour,
    cause: task.weapon,
  } as const;
  if (struck.sheet.kind === 'figure') {
    play.queue({ ...wound, member: 0 });
    return;
  }
  const target = { ...struck, sheet: struck.sheet };
  const left = hullLeft(target.sheet);
  if (left.every((points) => points <= 0)) return;
  const called = task.part === null ? undefined : partsOf(target.sheet)[task.part];
  const aimed = called && (left[called.segment - 1] ?? 0) > 0 ? called : undefined;
  const { segment, faces } = aimed ? { segment: aimed.segment, faces: [] } : rollSegment(play, attacker.id, target);
  const resilience = task.ignoresArmour ? 0 : publicSheetOf(target).resilience;
  const points = Math.max(0, task.damage - resilience);
  const had = left[segment - 1] as number;
  const taken = Math.min(had, points);

  play.land(target.id, {
    facing: attacker.id === target.id ? undefined : sideStruck(play, target, attacker),
    harmless: points === 0,
    // What a lost segment had left is not in the log.
    ...(taken === had ? { words: 'Segment destroyed' } : { open: showsNumbers(attacker) }),
  });

  const harm = (amount: string): Verdict => ({ text: taken === had ? 'Segment destroyed' : amount, tone: 'harm' });
  const exact: Verdict = points === 0 ? { text: 'No damage', tone: 'plain' } : harm(`−${points} HP`);
  const terms = [
    { label: 'damage', value: task.damage },
    ...(task.ignoresArmour ? [] : [{ label: 'Resilience', value: -resilience }]),
  ];
  play.log({
    says: [`${capitalised(task.weapon)} strikes segment ${segment} of `, nameOf(target), onDice(faces)],
    verdict: points === 0 || showsNumbers(attacker) ? exact : harm('Damaged'),
    gmVerdict: exact,
    sums: [{ terms, total: { label: 'Hull Points', value: points }, gmOnly: !showsNumbers(attacker) }],
  });
  const inside = taken === had ? occupantsOf(target.sheet, segment) : [];
  changeVehicle(play, target.id, ({ damage }) => {
    damage[`s${segment}`] = (damage[`s${segment}`] ?? 0) + taken;
  });
  if (task.critical) for (const member of inside) play.queue({ ...wound, member });
  if (aimed && task.part !== null && task.last && points > 0 && taken < had)
    strikeCalled(play, target, task.part, aimed);
}

const isControl = (part: Part): boolean => 'kind' in part && part.kind === 'control';

/** Ruling: a called shot destroys what it names, except a control surface, which it only damages. */
function strikeCalled(play: SegmentPlay, unit: Unit<Vehicle>, index: number, part: Part): void {
  if (isControl(part)) {
    shakeCrew(play, unit, part);
    return;
  }
  play.log({ says: [nameOf(unit), ` loses its ${part.name}`], verdict: { text: 'Destroyed', tone: 'harm' } });
  destroyPart(play, unit.id, index);
}

function destroyPart(play: SegmentPlay, id: string, index: number): void {
  changeVehicle(play, id, (vehicle) => {
    const part = partsOf(vehicle)[index] as Part;
    part.destroyed = true;
    play.land(id, { words: `${part.name} destroyed` });
  });
}

function shakeCrew(play: SegmentPlay, { id, sheet }: Unit<Vehicle>, surface: Part): void {
  for (const [member, berth] of berthsOf(sheet).entries())
    if (berth === surface)
      play.queue({ kind: 'hurt', unit: id, member, damage: 'd6', cause: `a hit on the ${surface.name}` });
}

/** A random segment that has a part left, and then a d6 among those parts. */
export function critical(play: SegmentPlay, { unit: id }: TaskOf<'critical'>): void {
  const unit = play.unit(id, 'vehicle');
  if (publicSheetOf(unit).parts.every(({ destroyed }) => destroyed)) return;
  const parts = partsOf(unit.sheet);
  const intactIn = (segment: number): Part[] => parts.filter((part) => part.segment === segment && !part.destroyed);
  const { segment, faces } = rollSegment(play, id, unit, (each) => intactIn(each).length > 0);
  const names = intactIn(segment).map(({ name }) => name);
  const picked = rollAmong(play, id, names, 'part', `segment ${segment}`);
  const lost = intactIn(segment)[picked.index] as Part;
  play.log({
    says: ['A critical on ', nameOf(unit), `: segment ${segment}${onDice(faces)}, ${lost.name}${onDice(picked.faces)}`],
    verdict: { text: `${lost.name} destroyed`, tone: 'harm' },
  });
  destroyPart(play, id, parts.indexOf(lost));
  queueExtra(play, id, lost.whenLost);
  shakeCrew(play, unit, lost);
}

/** A d6 comes straight off Vigour. An attack's damage meets the person's Resilience first. */
export function hurt(play: SegmentPlay, { unit: id, member, damage, ignoresArmour, cause }: TaskOf<'hurt'>): void {
  const unit = play.unit(id);
  const before = unit.sheet.crew[member];
  if (!before) return;
  const amount =
    damage === 'd6' ? rollDie(play, id, 'vigour', `Vigour lost by ${before.name}`, capitalised(cause)) : damage;
  const terms = [
    { label: damage === 'd6' ? 'd6' : 'damage', value: amount },
    ...(damage === 'd6' || ignoresArmour ? [] : [{ label: 'Resilience', value: -before.resilience }]),
  ];
  const points = Math.max(0, totalOf(terms));
  const after: Person = { ...before, lost: Math.min(MAX_VIGOUR_LOST, before.lost + points) };
  const row = points > 0 && vigourOf(after) < 0 && !isDown(after) ? rollInjury(play, id, after) : undefined;
  const condition = row?.effect === 'unharmed' ? undefined : row?.effect;
  queueExtra(play, id, row?.extra);
  if (condition) after[condition] = true;
  play.update(id, ({ sheet }) => sheet.crew.splice(member, 1, after));

  const outcome = isDown(after) && !isDown(before) ? 'Down' : condition && capitalised(condition);
  const words = unit.sheet.kind === 'figure' ? outcome : `${before.name} ${outcome?.toLowerCase() ?? 'hit'}`;
  play.land(id, { harmless: points === 0, words });
  const tone = points > 0 ? 'harm' : 'plain';
  const exact: Verdict = { text: [`−${points} Vigour`, outcome].filter(Boolean).join(', '), tone };
  const sums: Sum[] = [{ terms, total: { label: 'Vigour', value: points }, gmOnly: !showsNumbers(unit) }];
  const who = unit.sheet.kind === 'figure' ? '' : `: ${before.name}`;
  const verdict = showsNumbers(unit) ? exact : ({ text: outcome ?? (points > 0 ? 'Hurt' : 'Unhurt'), tone } as const);
  play.log({ says: [nameOf(unit), `${who} is hurt by ${cause}`], verdict, gmVerdict: exact, sums });
}

/** Such as "1–2 Rattled, 3 Wounded". */
function describeInjuries(rows: readonly InjuryRow[]): string {
  const starts = [...rows.keys()].filter((index) => rows[index]?.effect !== rows[index - 1]?.effect);
  const runs = starts.map((start, run) => {
    const end = starts[run + 1] ?? rows.length;
    return `${end > start + 1 ? `${start + 1}–` : ''}${end} ${capitalised(rows[start]?.effect ?? '')}`;
  });
  return runs.join(', ');
}

/** Ruling: a d6 picks it. One that they already have passes to the next. */
function rollInjury(play: SegmentPlay, id: string, person: Person): InjuryRow | undefined {
  const { injuries } = play.house;
  const isNew = ({ effect }: InjuryRow): boolean => effect === 'unharmed' || !person[effect];
  if (!injuries.some(isNew)) return undefined;
  const face = rollDie(play, id, 'condition', `a condition for ${person.name}`, describeInjuries(injuries));
  return [...injuries, ...injuries].slice(face - 1).find(isNew);
}
