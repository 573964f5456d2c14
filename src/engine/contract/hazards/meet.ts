import type { Pose } from '../../../geometry/pose';
import { coversCell, describeDamage, effectOf, type Hazard, withNumbers } from '../../../world/hazard';
import { gridOf } from '../../../world/scene';
import type { Unit } from '../../../world/unit';
import { groundingOf } from '../../space/hazards';
import { featureOf, putFeature } from '../../space/scenery';
import { diceOf, sum } from '../../store/dice';
import type { Job, JobOf } from '../../store/job';
import { nameOf } from '../../store/log';
import type { Reader } from '../../store/state';
import { MAX_AMOUNT, type Verb } from '../../store/verb';
import { isExplored, markExplored } from '../../visibility/explored';
import { isUnseen } from '../../visibility/watch';
import type { Play } from '../play';
import type { Ruleset } from '../ruleset';
import { enterHazards } from './leg';

// What a hazard does to a unit that meets it.

/** For the log, such as "a mine" or "oil". */
export const causeOf = ({ style, name }: Hazard): string =>
  style === 'mines' && /\bmine(s|field)\b/i.test(name) ? 'a mine' : name.trim().toLowerCase() || style;

/** What a unit does on entering it. */
export const meetsBy = ({ style }: Hazard): string =>
  style === 'mines' ? 'sets off' : style === 'pit' ? 'falls into' : 'runs into';

export function damageFrom(hazard: Hazard, amount: number): Verb {
  const ignoresArmour = hazard.damage?.ignoresArmour ?? false;
  const cause = causeOf(hazard);
  return { kind: 'damage', amount: Math.min(MAX_AMOUNT, amount), facing: 'front', ignoresArmour, cause };
}

/** Ruling: the whole of it shows, a minefield too. It stays hidden from players who did not see it act. */
export function revealHazard(play: Play, hazard: Hazard, unit: Unit): Hazard {
  if (isUnseen(play, unit)) return hazard;
  const { hidden, droppedBy: _, ...shown } = hazard;
  if (hidden) putFeature(play, hazard.id, shown);
  if (!isExplored(play, shown)) markExplored(play, shown);
  if (hidden)
    play.log({ says: [nameOf(unit), ' finds ', { name: hazard.name }], verdict: { text: 'Hidden', tone: 'risk' } });
  return shown;
}

function rollDamage(play: Play, unit: Unit, hazard: Hazard): number {
  const { damage } = hazard;
  if (!damage || damage.dice + damage.bonus === 0) return 0;
  const question = { key: 'hazard', unit: null, title: `${hazard.name}: damage to ${unit.name}` };
  const dice = diceOf(damage.dice, damage.sides);
  const faces = dice.length > 0 ? play.roll({ ...question, detail: describeDamage(damage), dice }) : [];
  const amount = sum(faces) + damage.bonus;
  const terms = [
    { label: 'dice', value: sum(faces), faces },
    { label: 'plus', value: damage.bonus },
  ].filter(({ value }) => value > 0);
  const says = [nameOf(unit), ` ${meetsBy(hazard)} ${causeOf(hazard)}`];
  play.log({ says, sums: [{ terms, total: { label: 'damage', value: amount } }] });
  return amount;
}

export function meetHazard(
  play: Play,
  { unit: id, hazard: hazardId, at, by, backing }: JobOf<'hazard'>,
  ruleset: Ruleset,
): Job[] {
  const [unit, stored] = [play.unit(id), featureOf(play, hazardId)];
  const grid = gridOf(play.scene);
  // The GM may have moved or erased it while a question was open.
  if (stored?.kind !== 'hazard' || !coversCell(stored, grid, grid.cellAt(at))) return [];
  const there = { ...unit, pose: { ...unit.pose, ...at } };
  const shown = revealHazard(play, stored, there);
  const hazard = withNumbers(shown, ruleset.hazardScale);
  const jobOf = (verb: Verb): Job => ({ kind: 'verb', unit: id, verb });
  if (by !== 'entering') return [jobOf({ kind: 'test-control', cause: causeOf(hazard), modifier: hazard.modifier })];
  if (effectOf(hazard) !== 'harmful') return [];

  if (hazard.style === 'mines') {
    const secret = isUnseen(play, there);
    // Once the players see the field at work, they see all its craters.
    const earlier = (shown.spent ?? []).map((crater) => (secret ? crater : { x: crater.x, y: crater.y }));
    putFeature(play, shown.id, { ...shown, spent: [...earlier, secret ? { ...at, unseen: true } : at] });
    play.events.push({ kind: 'explosion', at, radius: 0.8, secret });
  }
  const amount = rollDamage(play, unit, hazard);
  const { slows, condition } = hazard;
  const speed = ruleset.speedOf(play, unit);
  const cells = Math.ceil(speed / 2);
  return [
    // First, or it would undo any slowing that the damage does. A speed that is set is forwards, so reverse is left alone.
    ...(slows && !backing && cells < speed ? [jobOf({ kind: 'set-speed', cells })] : []),
    ...(amount > 0 ? [jobOf(damageFrom(hazard, amount))] : []),
    ...(condition ? [jobOf({ kind: 'set-condition', condition })] : []),
  ];
}

/** Whatever has come down in the course of a job enters the cell where it did. */
export function noteLandings(play: Play, before: Reader): void {
  for (const unit of play.units()) {
    const was = before.get('unit', unit.id);
    if (!was || was === unit || !unit.present) continue;
    if (groundingOf(was) !== 'passes-over' || groundingOf(unit) === 'passes-over') continue;
    const rollsOn = play.events.flatMap((event): Pose[] =>
      event.kind === 'move' && event.unit === unit.id && event.poses[0]?.altitude === 0 ? event.poses : [],
    );
    const pose = rollsOn[0] ?? unit.pose;
    enterHazards(play, { ...unit, pose }, [{ touches: [pose], flying: true, turns: false }]);
  }
}
