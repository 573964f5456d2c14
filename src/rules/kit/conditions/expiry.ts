import type { Play } from '../../../engine/contract/play';
import type { GameEvent } from '../../../engine/store/game-event';
import { nameOf } from '../../../engine/store/log';
import type { Reader } from '../../../engine/store/state';
import type { KitTask } from '../play';
import { clearCondition, lift } from './give';
import { type Conditioned, type Held, heldOn, keyed } from './held';
import { type ConditionRules, inForce, ownNamed } from './own';

type CountDown = Extract<KitTask, { kind: 'count-down' }>;

const isTimed = ({ rounds }: Held): boolean => rounds !== undefined;

/** Rounds are counted for everyone at once, so it does not matter that a unit has no turn in one, or has two. */
export function countDownsAfter(view: Reader<Conditioned>, event: GameEvent): CountDown[] {
  const tasksFor = (at: CountDown['at'], matters: (held: Held) => boolean): CountDown[] =>
    view
      .all('unit')
      .filter(({ away, sheet }) => !away && heldOn(sheet).some(matters))
      .map(({ id }) => ({ kind: 'count-down', unit: id, at }));
  if (event.kind === 'round-began') return event.round > 1 ? tasksFor('round', isTimed) : [];
  if (event.kind === 'turn-began') return tasksFor('turn', ({ rounds }) => rounds === 0);
  return event.kind === 'fight-ended' ? tasksFor('end', isTimed) : [];
}

export function countDown<Sheet extends Conditioned>(
  play: Play<Sheet>,
  rules: ConditionRules<Sheet>,
  { unit: id, at }: CountDown,
): void {
  const { sheet } = play.update(id, (unit) => {
    unit.sheet.conditions = keyed(inForce(rules, unit.sheet).map((held) => (at === 'round' ? counted(held) : held)));
  });
  const isOver = ({ name, rounds }: Held): boolean =>
    at === 'end' ? rounds !== undefined : rounds === 0 && (at === 'turn' || !ownNamed(rules, name)?.strikesAtRoundEnd);
  for (const held of heldOn(sheet).filter(isOver)) clearCondition(play, rules, id, held, 'wears off');
}

const counted = ({ late, ...held }: Held): Held => (held.rounds && !late ? { ...held, rounds: held.rounds - 1 } : held);

/** Ruling: what is counted in rounds does not last from one encounter to the next. */
export function withoutTimed<Sheet extends Conditioned>(rules: ConditionRules<Sheet>, sheet: Sheet): Sheet {
  const copy = structuredClone(sheet);
  for (const held of heldOn(sheet).filter(isTimed)) lift(rules, copy, held);
  return copy;
}

/** Forgets the rounds and the modifier of any that the rules have ended, so that they do not pass to the next fire. */
export function dropEnded<Sheet extends Conditioned>(play: Play<Sheet>, rules: ConditionRules<Sheet>): void {
  for (const unit of play.units()) {
    const { id, sheet } = unit;
    const kept = inForce(rules, sheet);
    const ended = heldOn(sheet).filter((held) => !kept.includes(held));
    if (ended.length === 0) continue;
    play.put('unit', { ...unit, sheet: { ...sheet, conditions: keyed(kept) } }, id);
    for (const { name, person } of ended)
      if (person === undefined) play.log({ says: [nameOf(unit), `: ${name} ends`] });
  }
}
