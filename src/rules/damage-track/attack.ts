import type { AttackMode, FirePreview, Offer, Pose, Refusal, Shot, Target, Unit } from '../kit';
import {
  attackWith,
  bestShot,
  firstOf,
  modeAt,
  modifierTerms,
  nameOf,
  queueExtra,
  sheetIfKnown,
  sideStruck,
  targetFor,
  type WeaponKind,
  weaponKindOf,
} from '../kit';
import { type Aim, aimOf, arcOf, type Line, lineBetween } from './aim';
import { ownerOf, whyNotAct } from './crew';
import { chanceOf, rollTest, weaponTest } from './d20';
import { type Blow, describeBoxes, describeEffect, forecastOf } from './harm/scale';
import { armsOf, canAct, enemiesOf, likelyBody, publicSheetOf } from './public-sheet';
import type { Arm, Sheet, Weapon } from './sheet';
import type { ActionOf, SeenUnit, TableView, TrackPlay } from './task';

/** What is assumed of a shooter whose numbers are hidden. */
const USUAL = { skill: 12, damage: 20 };

export const blowOf = ({ deals, size, damage }: Pick<Weapon, 'deals' | 'size' | 'damage'>): Blow => ({
  deals,
  size,
  terms: [{ label: 'weapon', value: damage }],
});

export const kindOf = (weapon: Weapon): WeaponKind =>
  weaponKindOf(weapon, { melee: weapon.range <= 2, heavy: weapon.deals === 'major' });

interface Odds {
  chance: number;
  note: string;
  worth: number;
}

/** The odds of a shot with a unit's weapon of this number. */
function weigh(shooter: SeenUnit, index: number, arm: Arm, target: SeenUnit, { against, effect }: Aim): Odds {
  const sheet = sheetIfKnown(shooter);
  const test = sheet ? weaponTest(sheet, against) : { terms: [{ label: 'skill', value: USUAL.skill }], against };
  const blow = blowOf({ ...arm, damage: sheet?.weapons[index]?.damage ?? USUAL.damage });
  blow.terms.push(...(sheet ? modifierTerms(sheet, ['damage']) : []));
  const [chance, forecast] = [chanceOf(test), forecastOf(blow, likelyBody(target.sheet))];
  const note = [`${chance}%`, describeEffect(effect), ...(sheetIfKnown(target) ? [describeBoxes(forecast)] : [])];
  const worth = canAct(target) ? (chance / 100) * forecast.worth : 0;
  return { chance, note: note.join(' · '), worth };
}

const linesFrom = (view: TableView, unit: SeenUnit): { enemy: SeenUnit; line: Line }[] =>
  enemiesOf(view, unit).map((enemy) => ({ enemy, line: lineBetween(view, unit, enemy) }));

export function attackOffer(view: TableView, unit: Unit<Sheet>): Offer {
  const { sheet } = unit;
  const arms = armsOf(sheet);
  const refusal = firstOf(
    arms.length === 0 && 'Unarmed',
    whyNotAct(view, unit, 'gunner'),
    sheet.turn.attacked && 'Action spent',
    arms.every(({ lost }) => lost) && 'No weapon left',
  );
  const attackModes = arms.map(
    (arm, index): AttackMode => ({
      ...modeAt(arms, index),
      arc: arcOf(view, unit, arm),
      refusal: firstOf(arm.lost && 'Lost'),
    }),
  );
  const lines = refusal ? [] : linesFrom(view, unit);
  let best = -1;
  const targets = arms.flatMap((arm, index) =>
    lines.map(({ enemy, line }): Target => {
      const target = (shot: Shot | Refusal): Target => targetFor(`${index}`, { weapon: index }, enemy, shot);
      const aim = arm.lost ? { refused: 'Lost' } : aimOf(view, unit, arm, enemy, line);
      if ('refused' in aim) return target(aim);
      const { chance, note, worth } = weigh(unit, index, arm, enemy, aim);
      best = Math.max(best, chance);
      return target({ note, worth, terms: aim.against });
    }),
  );
  const note = best < 0 ? 'No target' : `Up to ${best}%`;
  return { ...attackWith(attackModes, targets), note, owner: ownerOf(sheet, 'gunner'), refusal };
}

/** The weapon with which a unit would do the most to a target, if it can hit it with any. */
export function bestWeaponAgainst(view: TableView, unit: Unit<Sheet>, target: SeenUnit): number | undefined {
  const line = lineBetween(view, unit, target);
  const shots = armsOf(unit.sheet).flatMap((arm, index) => {
    const aim = aimOf(view, unit, arm, target, line);
    return arm.lost || 'refused' in aim ? [] : { index, ...weigh(unit, index, arm, target, aim) };
  });
  return shots.filter(({ chance }) => chance > 0).sort((a, b) => b.worth - a.worth)[0]?.index;
}

/** With a `pose`, the target is fired at as it was there. */
export function attack(play: TrackPlay, action: ActionOf<'attack'> & { pose?: Pose }): void {
  const { unit: id, weapon: index, target: victim, pose } = action;
  const [unit, target] = [play.unit(id), { ...play.unit(victim), ...(pose && { pose }) }];
  const [arm, weapon] = [armsOf(unit.sheet)[index], unit.sheet.weapons[index]];
  if (!arm || !weapon || arm.lost) return;
  const aim = aimOf(play, unit, arm, target, lineBetween(play, unit, target));
  play.update(id, ({ sheet }) => Object.assign(sheet.turn, { attacked: true }));
  const says = [nameOf(unit), ` ${arm.range > 2 ? 'fires' : 'swings'} its ${arm.name} at `, nameOf(target)];
  // Something that the shooter could not see may be in the way.
  if ('refused' in aim) {
    play.log({ says, verdict: { text: 'No clear shot', tone: 'plain' } });
    return;
  }
  const { passed, shown } = rollTest(play, unit, 'attack', weaponTest(unit.sheet, aim.against), ['Hit', 'Miss']);
  play.log({ says, ...shown });
  play.show({ kind: 'shot', unit: id, weapon: kindOf(weapon), target: target.id, hit: passed });
  if (!passed) return;
  const facing = sideStruck(play, target, unit);
  play.queue({
    kind: 'hit',
    unit: target.id,
    by: id,
    post: 'gunner',
    from: `the ${arm.name}`,
    blow: blowOf(weapon),
    ...(facing && { facing }),
  });
  queueExtra(play, target.id, weapon.onHit);
}

/** What a unit could shoot at from a pose, and who could shoot at it there. `wanted` is the weapon last looked at. */
export function previewFire(view: TableView, unit: Unit<Sheet>, wanted: string | null): FirePreview {
  const shotWith = (from: SeenUnit, index: number, arm: Arm, at: SeenUnit, line: Line): Odds | Refusal => {
    const aim = arm.lost ? { refused: 'Lost' } : aimOf(view, from, arm, at, line);
    return 'refused' in aim ? aim : weigh(from, index, arm, at, aim);
  };
  const best = (from: SeenUnit, at: SeenUnit, line: Line, only = -1): Odds | undefined => {
    const shots = publicSheetOf(from).arms.map((arm, index) => shotWith(from, index, arm, at, line));
    return bestShot(only < 0 ? shots : shots.slice(only, only + 1));
  };

  const arms = armsOf(unit.sheet);
  const picked = arms.findIndex(({ lost }, index) => !lost && `${index}` === wanted);
  const arm = arms[picked] ?? arms.find(({ lost }) => !lost);
  const lines = linesFrom(view, unit);
  const shots = lines.flatMap(({ enemy, line }) => {
    const shot = best(unit, enemy, line, picked);
    return shot && shot.chance > 0 ? { unit: enemy.id, note: shot.note, worth: shot.worth } : [];
  });
  const threats = lines.flatMap(({ enemy, line }) => {
    const shot = best(enemy, unit, line);
    const harmless = shot?.worth === 0 && sheetIfKnown(enemy) !== null;
    return shot && !harmless ? { unit: enemy.id, worth: shot.worth } : [];
  });
  return { arc: arm ? arcOf(view, unit, arm) : null, shots, threats };
}
