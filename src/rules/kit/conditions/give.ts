import type { Play } from '../../../engine/contract/play';
import { isInTurn } from '../../../engine/contract/turns';
import { nameOf, type Verdict } from '../../../engine/store/log';
import { showsNumbers } from '../../../engine/store/seat';
import { plural, signed } from '../../../engine/store/words';
import { type Condition, type ExtraEffect, MAX_CONDITIONS } from '../../../world/condition';
import { bearerOf, type Conditioned, type Held, keyed, keyOf } from './held';
import { type ConditionRules, inForce, labelOf, ownNamed } from './own';

/** It replaces one of the same name. */
export function giveCondition<Sheet extends Conditioned>(
  play: Play<Sheet>,
  rules: ConditionRules<Sheet>,
  id: string,
  condition: Condition,
): void {
  const unit = play.unit(id);
  const own = ownNamed(rules, condition.name);
  const { name, icon } = own ?? condition;
  const { modifier, rounds } = condition;
  const { on, done } = play.fight;
  const inTurn = isInTurn(play.fight, id);
  const others = inForce(rules, unit.sheet).filter((each) => keyOf(each) !== keyOf({ name }));
  const refusal =
    (own && !own.fits(unit.sheet, on) && ` cannot be given ${name} now`) ||
    (others.length >= MAX_CONDITIONS && ` has ${MAX_CONDITIONS} conditions, and no room for ${name}`);
  if (refusal) {
    play.log({ says: [nameOf(unit), refusal], secret: true });
    return;
  }

  const late = rounds !== undefined && !own?.strikesAtRoundEnd && (inTurn || done.includes(id));
  const held: Held = {
    name,
    icon,
    ...(modifier && { modifier }),
    ...(rounds && { rounds }),
    ...(late && { late }),
    ...(own?.onCrew && { onCrew: true }),
  };
  play.update(id, ({ sheet }) => {
    own?.give(sheet, rounds && rounds + Number(inTurn));
    sheet.conditions = keyed([...others, held]);
  });
  const verdictOf = (amount?: number): Verdict => ({
    text: [amount && signed(amount), rounds ? plural(rounds, 'round') : 'Lasting'].filter(Boolean).join(', '),
    tone: (amount ?? 0) > 0 ? 'good' : 'risk',
  });
  play.log({
    says: [nameOf(unit), ` gains ${name}`],
    verdict: verdictOf(showsNumbers(unit) ? modifier : undefined),
    gmVerdict: verdictOf(modifier),
  });
}

/** Takes it off a sheet, along with its effect in the rules. */
export function lift<Sheet extends Conditioned>(rules: ConditionRules<Sheet>, sheet: Sheet, held: Held): void {
  ownNamed(rules, held.name)?.clear(sheet, bearerOf(sheet, held)?.member);
  delete sheet.conditions?.[keyOf(held)];
}

/** `how` follows its name in the log. Nothing happens if the unit does not have it. */
export function clearCondition<Sheet extends Conditioned>(
  play: Play<Sheet>,
  rules: ConditionRules<Sheet>,
  id: string,
  { name, person }: Pick<Held, 'name' | 'person'>,
  how = 'ends',
): void {
  const unit = play.unit(id);
  const own = ownNamed(rules, name);
  const given = inForce(rules, unit.sheet).find((each) => keyOf(each) === keyOf({ name: own?.name ?? name, person }));
  const held = given ?? (person === undefined && own?.has(unit.sheet) && { name: own.name, icon: own.icon });
  if (!held) return;
  play.update(id, ({ sheet }) => lift(rules, sheet, held));
  // Players cannot see into a foe's vehicle, nor all that play has done to it.
  const secret = !showsNumbers(unit) && (!given || person !== undefined);
  play.log({ says: [nameOf(unit), `: ${labelOf(unit.sheet, held)} ${how}`], secret });
}

/** Ruling: a hit never cuts short a condition that the unit already has. */
export function sufferExtra<Sheet extends Conditioned>(
  play: Play<Sheet>,
  rules: ConditionRules<Sheet>,
  id: string,
  { text, condition }: ExtraEffect,
): void {
  const unit = play.unit(id);
  if (text) play.log({ says: [nameOf(unit), `: ${text}`] });
  if (!condition) return;
  const own = ownNamed(rules, condition.name);
  const had = inForce(rules, unit.sheet).find((each) => keyOf(each) === keyOf(own ?? condition));
  const left = had || own?.has(unit.sheet) ? (had?.rounds ?? Infinity) : 0;
  if (left === Infinity || left > (condition.rounds ?? Infinity)) return;
  giveCondition(play, rules, id, condition);
}
