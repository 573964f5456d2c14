import type { Unit } from '../../world/unit';
import type { Input, Target } from '../contract/offer';
import { aimedAt, type Ruleset } from '../contract/ruleset';
import { explainError } from '../contract/schema-errors';
import { errorInDestination } from '../space/destination';
import { asFarAsPlanned } from '../space/footing';
import { errorInMove } from '../space/move';
import type { Choice } from '../store/choice';
import { errorInFaces } from '../store/dice';
import { type Answer, isSecret, type Question, type RollsQuestion, type TypedRolls } from '../store/prompt';
import { type Refusal, refuse } from '../store/refusal';
import { schedule } from '../store/schedule';
import { mayAnswer, mayPlay, maySee, type Owned, owns, type Seat } from '../store/seat';
import type { Reader, Transaction } from '../store/state';
import { planningView, viewOf } from '../visibility/projection';
import type { CommandOf } from './command';
import type { Handled, Sender } from './sender';

/** The unit, if the seat may play it. A hidden unit gets the same refusal as one that does not exist. */
export function playable(state: Reader, seat: Seat, id: string): Unit | Refusal {
  const unit = state.get('unit', id);
  if (!unit || !maySee(seat, unit)) return refuse('That unit is not on the table.');
  return mayPlay(seat, unit) ? unit : refuse(`${unit.name} is not yours to play.`);
}

export function act(transaction: Transaction, { seat, ruleset }: Sender, command: CommandOf<'act'>): Handled {
  const unit = playable(transaction, seat, command.unit);
  if ('refused' in unit) return unit;
  const view = viewOf({ seat, ruleset, state: transaction });
  const listed = ruleset.offers(view, unit, command.offer).find(({ id }) => id === command.offer);
  if (!listed) return refuse(`${unit.name} cannot do that now.`);
  const { choice } = command;
  const offer =
    choice.kind === 'target' && choice.at ? aimedAt(ruleset, view, unit, listed, choice.target, choice.at) : listed;
  if (offer.slot === 'gm' && seat.role !== 'gm') return refuse('Only the GM can do that.');
  if (offer.slot !== 'gm' && transaction.get('prompt')) return refuse('The table is waiting for an answer.');
  if (![offer, modeOf(offer.input, command.choice)].every((part) => owns(seat, part)))
    return refuse('That is another player’s to do.');
  const errorOn = (known: Reader): string | null => errorInChoice(known, unit, offer.input, command.choice);
  // The GM's move of the party may have been planned without what only the GM knows.
  if (offer.refusal !== undefined) return refuse(offer.refusal);
  const planned = errorOn(view) ? planningView({ seat, ruleset, state: view }, unit) : null;
  const error = planned && errorOn(planned);
  if (error) return refuse(error);
  const made =
    choice.kind === 'move'
      ? { ...choice, steps: asFarAsPlanned(transaction, planned ?? view, unit, choice.steps) }
      : choice;
  const action = ruleset.actionSchema.parse({
    kind: offer.id,
    ...offer.action,
    ...argumentsOf(offer.input, made),
    unit: unit.id,
  });
  schedule(transaction, { kind: 'act', action }, 'first');
  return { label: `${unit.name}: ${offer.label}` };
}

function argumentsOf(input: Input, choice: Choice): object {
  if (choice.kind === 'move') return { gait: choice.gait, steps: choice.steps };
  if (choice.kind === 'destination') return { at: choice.at };
  if (choice.kind === 'form') return { values: choice.values };
  const target = targetOf(input, choice);
  return target ? { target: target.unit, ...target.args } : {};
}

const targetOf = (input: Input, choice: Choice): Target | undefined =>
  input.kind === 'target' && choice.kind === 'target'
    ? input.targets.find(({ id }) => id === choice.target)
    : undefined;

function modeOf(input: Input, choice: Choice): Owned {
  const target = targetOf(input, choice);
  return (input.kind === 'target' && input.attackModes.find(({ id }) => id === target?.attackMode)) || {};
}

function errorInChoice(view: Reader, unit: Unit, input: Input, choice: Choice): string | null {
  if (input.kind === 'move' && choice.kind === 'move') return errorInMove(view, unit, input, choice);
  if (input.kind === 'destination' && choice.kind === 'destination')
    return errorInDestination(view, unit, input.regions, choice.at);
  if (input.kind === 'target' && choice.kind === 'target') {
    const target = targetOf(input, choice);
    return target ? (target.refusal ?? null) : 'That is not a target.';
  }
  if (input.kind === 'form' && choice.kind === 'form') {
    const { error } = input.schema.safeParse(choice.values);
    return error ? explainError(error, input.schema, choice.values) : null;
  }
  const needs = input.kind === 'gamble' ? 'none' : input.kind;
  return choice.kind === needs ? null : `That action takes ${needs === 'none' ? 'no input' : `a ${needs}`}.`;
}

export function answer(transaction: Transaction, { seat, ruleset }: Sender, command: CommandOf<'answer'>): Handled {
  const prompt = transaction.get('prompt');
  const [waiting, ...later] = transaction.get('agenda') ?? [];
  if (!prompt?.question || !waiting || prompt.id !== command.prompt) return refuse('That has already been answered.');
  const { question } = prompt;
  const unit = prompt.unit === null ? undefined : transaction.get('unit', prompt.unit);
  if (!mayAnswer(seat, isSecret(question) ? undefined : unit, question)) return refuse('That is not yours to answer.');
  const given = answersIn(question, command.answer, ruleset);
  if (typeof given === 'string') return refuse(given);
  transaction.put('agenda', [{ ...waiting, answers: { ...waiting.answers, ...given } }, ...later]);
  transaction.put('prompt', null);
  return { label: question.title };
}

/** The answers to save, under their questions' keys, or what is wrong with them. */
function answersIn(question: Question, given: Answer | TypedRolls, ruleset: Ruleset): Record<string, Answer> | string {
  if (question.kind === 'rolls') return answersOnForm(question, given);
  if ('rolls' in given) return 'This takes one answer.';
  return errorInAnswer(question, given, ruleset) ?? { [question.key]: given };
}

function answersOnForm({ rolls }: RollsQuestion, given: Answer | TypedRolls): Record<string, Answer> | string {
  if (!('rolls' in given || 'rollForMe' in given)) return 'This needs a roll for each unit.';
  const typed = 'rolls' in given ? given.rolls : [];
  if (typed.some(({ key }) => !rolls.some((roll) => roll.key === key))) return 'That roll is not on the form.';
  const answers: Record<string, Answer> = {};
  for (const { key, title, dice, player } of rolls) {
    const faces = typed.find((each) => each.key === key)?.faces;
    const error = faces && errorInFaces(dice, faces);
    if (error) return `${title}. ${error}`;
    if (faces || !player) answers[key] = faces ? { faces } : { rollForMe: true };
  }
  return answers;
}

function errorInAnswer(
  question: Exclude<Question, { kind: 'rolls' }>,
  given: Answer,
  { roads }: Ruleset,
): string | null {
  if (question.kind !== 'roll') {
    if (!('option' in given) || !question.options.some(({ id }) => id === given.option))
      return 'That is not an option.';
    if (!given.extras?.length) return null;
    return question.kind === 'tile' && roads ? roads.errorInExtras(question, given.extras) : 'That takes no extras.';
  }
  if ('option' in given) return 'This needs a roll.';
  return 'faces' in given ? errorInFaces(question.dice, given.faces) : null;
}
