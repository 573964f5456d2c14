import type { TableCommand } from '../engine/commands/command';
import { isStillPlayed } from '../engine/commands/play-on';
import type { Ruleset } from '../engine/contract/ruleset';
import { type Answer, automaticOptions, type Option, type Question } from '../engine/store/prompt';
import { autopilotFor, type Seat } from '../engine/store/seat';
import type { Reader } from '../engine/store/state';
import { fogOf } from '../engine/visibility/fog';
import { whyNotSwitch } from '../engine/visibility/headlights';
import type { Order, Unit } from '../world/unit';
import { advise } from './advise';
import { best } from './weigh';

/** More than any crew has actions for. It ends a turn in which the rules keep offering something. */
const MAX_STEPS_A_TURN = 40;

export function answerTo(question: Question): Answer {
  if (question.kind === 'roll' || question.kind === 'rolls') return { rollForMe: true };
  const first = best<Option>(question.options)?.id ?? '';
  return { option: question.kind === 'tile' ? (question.proposed ?? first) : first };
}

/** The unit that the game is waiting for. There is none for a question to the GM. */
export function awaitedUnit(state: Reader): Unit | undefined {
  const prompt = state.get('prompt');
  return state.get('unit', (prompt ? prompt.unit : state.fight.active) ?? '');
}

/** Whether a live table waits for the autopilot. It answers for its units, but their free moves are the GM's to plan. */
export function waitsForPilot(state: Reader, ruleset: Ruleset): boolean {
  if (awaitedUnit(state)?.order === undefined) return false;
  return state.get('prompt') !== undefined || (!state.fight.freeMove && isStillPlayed(state, ruleset));
}

/** Under any other order, a unit's lights stay as the GM left them. */
const hides = (state: Reader, { kind, holdsFire }: Order): boolean =>
  fogOf(state).mode === 'sight' && (kind === 'flee' || (kind === 'hold' && holdsFire === true));

/** Plays units one command at a time, so that it can be stopped between any two. */
export class Pilot {
  private turn = { key: '', steps: 0 };

  constructor(private readonly ruleset: Ruleset) {}

  /** The next command for the unit that the game is waiting for. */
  next(state: Reader, unit: Unit, order: Order): { seat: Seat; command: TableCommand } | null {
    const seat = autopilotFor(unit.side);
    const prompt = state.get('prompt');
    if (prompt?.question) {
      const { question } = prompt;
      const narrowed =
        question.kind === 'choice' ? { ...question, options: automaticOptions({ order }, question.options) } : question;
      return { seat, command: { type: 'answer', prompt: prompt.id, answer: answerTo(narrowed) } };
    }
    if (hides(state, order) && !unit.dark && !whyNotSwitch(state, this.ruleset, seat, unit, false))
      return { seat, command: { type: 'lights', units: [unit.id], on: false } };
    const key = `${state.fight.round} ${state.fight.done.length} ${unit.id}`;
    this.turn = { key, steps: key === this.turn.key ? this.turn.steps + 1 : 0 };
    const advice = advise(state, this.ruleset, unit.id, order, this.turn.steps >= MAX_STEPS_A_TURN);
    return advice
      ? { seat, command: { type: 'act', unit: unit.id, offer: advice.offer.id, choice: advice.choice } }
      : null;
  }
}
