import {
  type Sight,
  type SightOptions,
  sheetIfKnown,
  sightLine,
  spanBetween,
  sum,
  type Term,
  type WeaponKind,
  weaponKindOf,
} from '../../kit';
import { chanceOf, difficultyOf, nonZero, USUAL_DICE } from '../pool';
import { isWithinReach, publicSheetOf } from '../public-sheet';
import type { Sheet } from '../sheet';
import { hullLeft, working } from '../sheet/design';
import type { Gun } from '../sheet/parts';
import { isCapital, isVessel } from '../sheet/types';
import type { SeenUnit, TableView } from '../task';

/** An aircraft flies well above the rocks and roofs. */
export const SIGHT: SightOptions = { altitudeMetres: [0, 60, 150] };

export type Arm = Pick<Gun, 'name' | 'damage' | 'range' | 'accuracy' | 'melee' | 'looksLike' | 'onHit'> & {
  capital: boolean;
};

export function armOf(sheet: Sheet, index: number): Arm | undefined {
  const weapon = sheet.weapons[index];
  if (!weapon || sheet.kind === 'figure') return weapon && { ...weapon, capital: false };
  const mounted = sheet.weapons[index];
  return mounted && !mounted.destroyed ? { ...mounted, capital: mounted.capital || isVessel(sheet.type) } : undefined;
}

export const kindOf = (arm: Arm): WeaponKind => weaponKindOf(arm, { melee: arm.melee, heavy: arm.capital });

/** The weapons that share one roll: a group, or one weapon that attacks alone. */
export interface Battery {
  id: string;
  label: string;
  weapons: number[];
  arms: Arm[];
  melee: boolean;
  /** It counts towards a full attack. */
  grouped: boolean;
  refusal?: string;
}

export function batteriesOf(sheet: Sheet): Battery[] {
  const groupOf = (index: number): number => (sheet.kind === 'vehicle' && sheet.weapons[index]?.group) || 0;
  const idOf = (index: number): string => (groupOf(index) > 0 ? `group-${groupOf(index)}` : `weapon-${index}`);
  const intact = [...sheet.weapons.keys()].filter((index) => armOf(sheet, index));
  return [...new Set(intact.map(idOf))].sort().map((id) => {
    const all = intact.filter((index) => idOf(index) === id);
    const ready = all.filter((index) => !sheet.weapons[index]?.used);
    const weapons = ready.length > 0 ? ready : all;
    const arms = weapons.map((index) => armOf(sheet, index) as Arm);
    const [{ name, melee }] = arms as [Arm];
    const group = groupOf(all[0] as number);
    const unguided = group > 1 + working(sheet, 'group').length;
    const label = group === 0 ? name : `${group}: ${name}${arms.length > 1 ? ` + ${arms.length - 1}` : ''}`;
    const refusal = unguided ? 'No fire control' : ready.length === 0 ? 'Used this turn' : undefined;
    return { id, label, weapons, arms, melee, grouped: group > 0, refusal };
  });
}

/** How a unit stands to something. */
export interface Reach {
  hexes: number;
  sight: Sight;
  adjacent: boolean;
}

export interface Line extends Reach {
  target: SeenUnit;
}

export const lineTo = (view: TableView, unit: SeenUnit, target: SeenUnit): Line => ({
  target,
  hexes: spanBetween(view, unit, target),
  sight: sightLine(view, unit, target, SIGHT).sight,
  adjacent: isWithinReach(view, unit, target),
});

const incrementsTo = ({ hexes }: Reach, { range }: Arm): number => Math.max(1, Math.ceil(hexes / range));

export const canDamage = ({ damage }: Arm, target: SeenUnit): boolean => damage > publicSheetOf(target).resilience;

export function whyNotHit(view: TableView, line: Line, arm: Arm): string | undefined {
  if (isCapital(publicSheetOf(line.target).type) && !arm.capital) return 'Only Capital weapons harm it';
  return whyNotReach(view, line, arm);
}

export function whyNotReach(view: TableView, line: Reach, arm: Arm): string | undefined {
  if (arm.melee && !line.adjacent) return 'Out of reach';
  if (!arm.melee && incrementsTo(line, arm) > view.house.increments) return 'Out of range';
  return line.sight === 'blocked' ? 'No line of sight' : undefined;
}

/** Each weapon of a group has its own Difficulty. */
export function difficultyTerms(view: TableView, line: Line, arm: Arm, called: boolean): Term[] {
  const { defence, state } = publicSheetOf(line.target);
  return termsAgainst(view, line, arm, { defence, prone: state.prone, held: !!state.held, called });
}

export function termsAgainst(
  { house }: TableView,
  line: Reach,
  arm: Arm,
  { defence = 0, prone = false, held = false, called = false },
): Term[] {
  return nonZero([
    { label: 'base', value: house.difficulty },
    { label: 'Defence', value: defence },
    { label: 'range', value: arm.melee ? 0 : (incrementsTo(line, arm) - 1) * house.increment },
    { label: 'cover', value: !arm.melee && line.sight === 'cover' ? house.cover : 0 },
    { label: 'prone', value: prone ? -1 : 0 },
    { label: 'held', value: held ? -1 : 0 },
    { label: 'called shot', value: called ? house.calledShot : 0 },
    { label: 'accuracy', value: -arm.accuracy },
  ]);
}

export interface Shot {
  arm: Arm;
  terms: Term[];
  chance: number;
}

/** The weapons that could hit, each with its odds. */
export function shotsAt(view: TableView, line: Line, arms: Arm[], dice: number, called: boolean): Shot[] {
  return arms.flatMap((arm) => {
    if (whyNotHit(view, line, arm)) return [];
    const terms = difficultyTerms(view, line, arm, called);
    return { arm, terms, chance: chanceOf(view.house, dice, difficultyOf(terms)) };
  });
}

const USUAL_VIGOUR = 14;
const CRITICAL_WORTH = 0.04;

/** Roughly how much damage puts a unit out: its control surface's segment, and what lands elsewhere meanwhile. */
function staminaOf(target: SeenUnit, called: boolean): number {
  const { segments, parts, weightClass, type } = publicSheetOf(target);
  if (type === 'figure') return USUAL_VIGOUR;
  const sheet = sheetIfKnown(target);
  const guessed = segments.map((state) => weightClass * { whole: 1, damaged: 0.6, lost: 0 }[state]);
  const left = sheet?.kind === 'vehicle' ? hullLeft(sheet) : guessed;
  const vital = parts.find(({ kind, destroyed }) => kind === 'control' && !destroyed);
  if (!vital) return Math.max(1, sum(left));
  const own = left[vital.segment - 1] ?? 1;
  return called ? own : own + 0.8 * (sum(left.map((points) => Math.min(points, own))) - own);
}

export function worthOf(shots: Shot[], target: SeenUnit, called: boolean): number {
  const { resilience } = publicSheetOf(target);
  const stamina = staminaOf(target, called);
  const harm = sum(
    shots.map(({ arm, chance }) => chance * Math.min(1, Math.max(0, arm.damage - resilience) / stamina)),
  );
  const best = Math.max(0, ...shots.map(({ arm, chance }) => (canDamage(arm, target) ? chance : 0)));
  return Math.min(best, harm + best * CRITICAL_WORTH);
}

const USUAL_DAMAGE = [13, 19, 25, 31];

/** What an enemy could do to a unit, judged by the size of its weapons. Null if it has no shot. */
export function threatFrom(view: TableView, line: Line, enemy: SeenUnit): number | null {
  const arms = publicSheetOf(enemy).weapons.map((each) => ({
    ...each,
    name: '',
    accuracy: 0,
    damage: USUAL_DAMAGE[each.size] ?? 0,
  }));
  const shots = shotsAt(view, line, arms, USUAL_DICE, false);
  return shots.length > 0 ? worthOf(shots, line.target, false) : null;
}
