import type { Job, JobOf } from '../store/job';
import { showsNumbers } from '../store/seat';
import { MAX_AMOUNT } from '../store/verb';
import { isUnseen } from '../visibility/watch';
import type { Play } from './play';
import { rollDice } from './roll-dice';

/** Rolls once for all the targets, and gives each its verb with that amount. */
export function rollForVerbs(play: Play, { dice, targets }: JobOf<'rolled-verbs'>): Job[] {
  const units = targets.flatMap(({ unit }) => play.get('unit', unit) ?? []);
  if (units.length === 0) return [];
  const seen = units.filter((unit) => !isUnseen(play, unit));
  const what = targets[0]?.verb.kind === 'heal' ? 'healing' : 'damage';
  const question = { key: what, unit: null, title: `Roll ${dice.text} for ${what}`, detail: '' };
  const { total, terms } = rollDice(play, { ...question, secret: seen.length === 0 }, dice);
  play.log({
    says: [{ name: 'The GM' }, ` rolls ${dice.text} for ${what}`],
    verdict: { text: String(total), tone: 'plain' },
    sums: [{ terms, total: { label: 'total', value: total } }],
    // Beside what it did to a foe, the total would tell of that foe's armour.
    secret: !seen.some(showsNumbers),
  });
  const amount = Math.min(MAX_AMOUNT, total);
  return amount < 1
    ? []
    : targets.map(({ unit, verb }) => ({ kind: 'verb', unit, verb: { ...verb, ...('amount' in verb && { amount }) } }));
}
