import type { Unit } from '../../world/unit';
import type { Ruleset } from '../contract/ruleset';
import type { Question } from '../store/prompt';
import type { Change } from '../store/records';
import { type CrewSlot, isOpen } from '../store/seat';
import { type Reader, Transaction } from '../store/state';
import { runAgenda } from './agenda';
import type { Context } from './sender';

/** The seat that holds each crew slot. Claims are outside undo, and one on a slot that is gone waits for its return. */
export type Claims = ReadonlyMap<string, string>;

function crewSlotsOf(ruleset: Ruleset, unit: Unit, claims: Claims): CrewSlot[] {
  if (!isOpen(unit)) return [];
  if (ruleset.crew) return ruleset.crew.crewSlotsOf(unit);
  // A vehicle that its rider has left is a unit too, but there is nobody in it to play.
  return ruleset.canAct(unit) || claims.has(unit.id) ? [{ id: unit.id, unit: unit.id, member: null }] : [];
}

export const crewSlotsAt = (ruleset: Ruleset, state: Reader, claims: Claims): CrewSlot[] =>
  state.all('unit').flatMap((unit) => crewSlotsOf(ruleset, unit, claims));

function seated(ruleset: Ruleset, unit: Unit, claims: Claims): Unit {
  const crewSlots = crewSlotsOf(ruleset, unit, claims).map(({ id }) => id);
  const holderOf = (slot: string): string | null => (crewSlots.includes(slot) && claims.get(slot)) || null;
  const owners = [...new Set(crewSlots.flatMap((slot) => holderOf(slot) ?? []))];
  return { ...unit, owners, sheet: ruleset.crew ? ruleset.crew.seated(unit, holderOf) : unit.sheet };
}

/** The open question as the rules would now put it, or null if they would not stop at it. Nothing is changed. */
function askedAgain(state: Reader, context: Context): Question | null {
  const transaction = new Transaction(state);
  const { question } = runAgenda(transaction, context);
  const open = state.get('prompt')?.question;
  const same = question?.key === open?.key && question?.unit === open?.unit;
  return same && transaction.changes().length === 0 ? question : null;
}

/** The same table, with everyone typing in their dice, so that the rules stop at every roll. */
const rollingByHand = ({ ruleset, seats }: Context): Context => ({
  ruleset,
  seats: seats.map((seat) => ({ ...seat, ownDice: true })),
});

/** What brings these units' owners, and the open question's, into line with the claims. */
export function seatingChanges(state: Reader, context: Context, claims: Claims, units: readonly Unit[]): Change[] {
  const transaction = new Transaction(state);
  for (const unit of units) transaction.put('unit', seated(context.ruleset, unit, claims), unit.id);
  const changes = transaction.changes();
  const prompt = state.get('prompt');
  if (!prompt || (changes.length === 0 && prompt.question?.owner === undefined)) return changes;
  // A roll that has been asked for stays asked for, even if its new holder lets the program roll.
  const question = askedAgain(transaction, context) ?? askedAgain(transaction, rollingByHand(context));
  if (question) transaction.put('prompt', { ...prompt, question });
  return transaction.changes();
}
