import { z } from 'zod';
import { actionSchemaOf } from '../../engine/contract/job-schema';
import type { AttackMode, Target } from '../../engine/contract/offer';
import type { Play } from '../../engine/contract/play';
import { isOnMap, solidOf } from '../../engine/space/scenery';
import { type SightLine, sightLine } from '../../engine/space/sight';
import { type Spot, spotAt } from '../../engine/space/spot';
import { nameOf, type Report, type Sum, type Term } from '../../engine/store/log';
import type { SightOptions } from '../../engine/store/records';
import { type Refusal, refuse } from '../../engine/store/refusal';
import type { Reader } from '../../engine/store/state';
import { isExplored } from '../../engine/visibility/explored';
import { isOnCoveredGround } from '../../engine/visibility/pointing';
import { isUnseen } from '../../engine/visibility/watch';
import type { Point } from '../../geometry/point';
import type { WeaponKind } from '../../world/drawn/weapon-kind';
import { isFuel, isRubble, type Material, type Solid } from '../../world/feature';
import { gridOf } from '../../world/scene';
import { sharesPlayersSight } from '../../world/sides';
import { pointSchema, type Unit } from '../../world/unit';
import { damageSolid, type ExplosionDamage, verdictOn } from './explosions';
import { totalOf } from './modifiers';

// Attacks on a wall, a door, a prop or the ground. None is listed as a target: one is worked out when it is pointed at.

/** A spot that the attacker has a line to. */
export interface SpotInSight extends Spot {
  sight: SightLine['sight'];
}

export interface SpotOdds extends Pick<Target, 'terms' | 'pool' | 'area'> {
  /** In percent. */
  chance: number;
  /** What one hit would take off something that is made of this. */
  damage(material: Material): [least: number, most: number];
}

/** What a ruleset says about scenery. `mode` is the id of one of the offer's attack modes. */
export interface SceneryRules<View, Table, Sheet> {
  /** The id of the offer whose attack modes can be turned on scenery. */
  offer: string;
  /** The kit has checked the fog, the line of sight and the mode's own refusal. */
  aim(view: View, unit: Unit<Sheet>, mode: string, spot: SpotInSight): SpotOdds | Refusal;
  /** Rolls an attack that `aim` allows, and uses its ammunition. */
  fire(play: Table, unit: Unit<Sheet>, mode: string, spot: SpotInSight): void;
  /** Spends the action. It is called after `fire`, and also when something unseen was in the way. */
  spend(play: Table, unit: Unit<Sheet>, mode: string): void;
  explosion: ExplosionDamage;
  /** Only such a unit opens doors. */
  isOnFoot(sheet: Sheet): boolean;
}

type AnyRules = SceneryRules<Reader, Play, unknown>;

export const spotActionSchema = actionSchemaOf({ 'attack-spot': { mode: z.string(), at: pointSchema } });

/** The fog binds those whose aim the players choose or watch. */
const isUnderFogFor = (view: Reader, unit: Unit, { solid }: Spot, at: Point): boolean =>
  (sharesPlayersSight(unit) || unit.owners.length > 0) &&
  (solid ? !isExplored(view, solid) : isOnCoveredGround(view, at));

function inSight(view: Reader, unit: Unit, spot: Spot, options?: SightOptions): SpotInSight | Refusal {
  const { sight, inTheWay } = sightLine(view, unit, spot, options);
  return sight === 'blocked' ? refuse(`Behind ${inTheWay[0]?.name ?? 'something'}`) : { ...spot, sight };
}

function describeEffect({ solid }: Spot, odds: SpotOdds): string {
  if (!solid) return odds.area ? 'strikes the area' : 'harms nothing';
  const [least, most] = odds.damage(solid.material).map((points) => Math.max(0, points)) as [number, number];
  const left = solid.material.integrity - solid.material.damage;
  const ends = isFuel(solid) ? 'sets it off' : 'destroys it';
  if (isFuel(solid) && odds.area) return ends;
  if (most === 0) return 'cannot harm it';
  if (least >= left) return ends;
  return `${least === most ? most : `${least}–${most}`} damage, ${left} ${ends}`;
}

export function targetAt(
  rules: AnyRules,
  view: Reader,
  unit: Unit,
  mode: AttackMode,
  at: Point,
  options?: SightOptions,
): Target {
  const plain = { id: mode.id, attackMode: mode.id, unit: '', label: 'The ground', note: '' };
  if (!isOnMap(view, gridOf(view.scene).cellAt(at))) return { ...plain, refusal: 'Off the map' };
  const spot = spotAt(view, unit.pose, at);
  if (isUnderFogFor(view, unit, spot, at)) return { ...plain, refusal: 'Under the fog' };
  const target = { ...plain, label: spot.name, spot, args: { kind: 'attack-spot', mode: mode.id, at } };
  const seen = mode.refusal ? refuse(mode.refusal) : inSight(view, unit, spot, options);
  const odds = 'refused' in seen ? seen : rules.aim(view, unit, mode.id, seen);
  if ('refused' in odds) return { ...target, refusal: odds.refused };
  const { chance, terms, pool, area } = odds;
  return { ...target, terms, pool, area, note: `${chance}% · ${describeEffect(spot, odds)}` };
}

export function attackSpot(
  rules: AnyRules,
  play: Play,
  { unit: id, mode, at }: z.infer<typeof spotActionSchema>,
  options?: SightOptions,
): void {
  const unit = play.unit(id);
  const spot = inSight(play, unit, spotAt(play, unit.pose, at), options);
  // What is in the way is not named, since the attacker could not see it.
  if ('refused' in spot || 'refused' in rules.aim(play, unit, mode, spot))
    play.log({ says: [nameOf(unit), ' takes aim'], verdict: { text: 'No clear shot', tone: 'plain' } });
  else rules.fire(play, unit, mode, spot);
  rules.spend(play, unit, mode);
}

const isSecret = (view: Reader, { solid, pose }: Spot): boolean =>
  solid ? !isExplored(view, solid) : isOnCoveredGround(view, pose);

/** Logs a roll to hit, and shows the shot on every screen that may see it. */
export function reportShot(
  play: Play,
  unit: Unit,
  weapon: string,
  spot: Spot,
  hit: boolean,
  roll: Pick<Report, 'sums' | 'pool'>,
  looks: { weapon: WeaponKind; count?: number } = { weapon: 'bullet' },
): void {
  const secret = isSecret(play, spot);
  const says = [nameOf(unit), ' attacks ', spot.solid ? { name: spot.name } : 'the ground', ` with ${weapon}`];
  play.log({ ...roll, says, verdict: hit ? { text: 'Hit', tone: 'harm' } : { text: 'Miss', tone: 'plain' }, secret });
  const at = { x: spot.pose.x, y: spot.pose.y };
  // A tracer would point back to an unseen shooter.
  const glimpses = hit && !secret ? [{ kind: 'explosion', at, radius: 0 } as const] : [];
  const unseen = secret || isUnseen(play, unit);
  play.events.push({
    kind: 'shot',
    unit: unit.id,
    ...looks,
    target: at,
    hit,
    secret: unseen,
    ...(unseen && { glimpses }),
  });
}

/** Terms as a sum of damage, which is never less than none. */
export const damageSum = (terms: Term[]): Sum => ({
  terms,
  total: { label: 'damage', value: Math.max(0, totalOf(terms)) },
});

export const armourTerm = ({ armour }: Material, penetration = 0): Term => ({
  label: 'armour',
  value: 0 - Math.max(0, armour - penetration),
  subtracted: true,
});

/** Lands one hit on what is at a spot, if anything still stands there. */
export function strikeSpot(
  play: Play,
  unit: Unit,
  weapon: string,
  spot: Spot,
  damage: (material: Material) => Sum,
): void {
  const solid = spot.solid && solidOf(play, spot.id);
  if (!solid || isRubble(solid)) return;
  strikeSolid(play, unit, weapon, solid, damage(solid.material));
}

/** Deals a sum of damage to a solid, and logs how it stands. */
export function strikeSolid(play: Play, unit: Unit, cause: string, solid: Solid, arithmetic: Sum): void {
  const verdict = verdictOn(damageSolid(play, solid, arithmetic.total.value));
  const says = [`${cause} strikes `, { name: solid.name }];
  play.log({ says, verdict, sums: [arithmetic], secret: !isExplored(play, solid) }, unit);
}
