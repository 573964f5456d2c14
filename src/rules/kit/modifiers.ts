import { z } from 'zod';
import { choice, flag, text, whole } from '../../engine/contract/fields';
import type { Play } from '../../engine/contract/play';
import { sum } from '../../engine/store/dice';
import { nameOf, type Term } from '../../engine/store/log';
import { showsNumbers } from '../../engine/store/seat';
import { signed } from '../../engine/store/words';
import type { Unit } from '../../world/unit';

// Labelled numbers on a sheet, for rules that add up their modifiers: a talent that stands, or a GM's ruling for one roll.

export const MAX_MODIFIERS = 20;

export interface Modifier<Roll extends string = string> {
  label: string;
  amount: number;
  roll: Roll;
  once: boolean;
}

export interface Modified {
  modifiers: Modifier[];
}

/** `example` is what a new one starts as, and `most` bounds the amount either way. */
export function modifierSchemaOf<const Roll extends string>(
  rolls: readonly Roll[],
  most: number,
  example: Modifier<NoInfer<Roll>>,
  labels?: Partial<Record<Roll, string>>,
): z.ZodType<Modifier<Roll>> {
  const fields = {
    label: text('Label'),
    amount: whole('Amount', -most, most),
    roll: choice('Applies to', rolls, labels),
    once: flag('Next roll only'),
  };
  return z.strictObject(fields).meta({ examples: [example] }) as z.ZodType<Modifier<Roll>>;
}

/** `rolls` are all the kinds that one roll counts as, such as an attack and any test. */
export const modifierTerms = ({ modifiers }: Modified, rolls: readonly string[]): Term[] =>
  modifiers.filter(({ roll }) => rolls.includes(roll)).map(({ label, amount }) => ({ label, value: amount }));

export const totalOf = (terms: readonly Term[]): number => sum(terms.map(({ value }) => value));

/** Takes off those that were for this roll only. */
export function spendModifiers(play: Play<Modified>, id: string, rolls: readonly string[]): void {
  const isSpent = ({ once, roll }: Modifier): boolean => once && rolls.includes(roll);
  if (!play.unit(id).sheet.modifiers.some(isSpent)) return;
  play.update(id, ({ sheet }) => {
    sheet.modifiers = sheet.modifiers.filter((each) => !isSpent(each));
  });
}

export function addModifier(
  play: Play<Modified>,
  { unit: id, values: modifier }: { unit: string; values: Modifier },
): void {
  const unit: Unit = play.update(id, ({ sheet }) => sheet.modifiers.push(modifier));
  const says = [nameOf(unit), ` takes ${signed(modifier.amount)} on ${modifier.roll}: ${modifier.label}`];
  play.log({ says, secret: !showsNumbers(unit) });
}
