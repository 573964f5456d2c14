import type { TableCommand } from '../engine/commands/command';
import { endingOf } from '../engine/commands/fight';
import { seatingChanges } from '../engine/commands/seating';
import { Table } from '../engine/commands/table';
import type { Ruleset } from '../engine/contract/ruleset';
import type { Applied, Journal } from '../engine/store/journal';
import type { Ending, Put } from '../engine/store/records';
import type { Seat } from '../engine/store/seat';
import { State } from '../engine/store/state';
import { isCombatant } from '../world/sides';
import type { Order, Unit } from '../world/unit';
import { answerTo, awaitedUnit, Pilot } from './pilot';

export const MAX_ROUNDS = 50;
/** Hidden combatants are revealed as this round begins. */
const AMBUSH_ROUND = 2;

const GM: Seat = { id: 'gm', role: 'gm', name: 'GM', ownDice: false };

const NO_HISTORY: Journal = {
  stepsDone: 0,
  hasApplied: () => false,
  entriesOf: () => [],
  headingOf: () => null,
  lastLineOf: () => undefined,
  commit() {},
};

/** A whole fight with every unit on autopilot. It stands in for the GM too. */
export class Game {
  readonly table: Table;
  private readonly pilot: Pilot;
  private count = 0;

  constructor(ruleset: Ruleset, records: readonly Put[], journal = NO_HISTORY) {
    const state = new State(records);
    // No player is here, so every crew slot goes back to the GM.
    const context = { ruleset, seats: [GM] };
    state.apply(seatingChanges(state, context, new Map(), state.all('unit')));
    this.table = new Table(ruleset, state, journal);
    this.pilot = new Pilot(ruleset);
  }

  /** Null while the fight goes on. A question is answered first, since it may change who is left. */
  get ending(): Ending | null {
    const { state, ruleset } = this.table;
    return state.get('prompt') || this.hiddenCombatant ? null : endingOf(state, ruleset);
  }

  get isOver(): boolean {
    return this.table.state.fight.round > MAX_ROUNDS || this.ending !== null;
  }

  private get hiddenCombatant(): Unit | undefined {
    const units = this.table.state.all('unit');
    return units.find((unit) => unit.hidden && unit.present && isCombatant(this.table.state, unit, units));
  }

  /** Throws if the rules refuse what they offered, or nobody can act. */
  step(): Applied {
    const { state, ruleset } = this.table;
    const [unit, prompt, { hiddenCombatant }] = [awaitedUnit(state), state.get('prompt'), this];
    if (prompt?.question && !unit)
      return this.run({ type: 'answer', prompt: prompt.id, answer: answerTo(prompt.question) });
    if (!prompt && hiddenCombatant && (state.fight.round >= AMBUSH_ROUND || endingOf(state, ruleset)))
      return this.run({
        type: 'edit',
        subject: { kind: 'profile', id: hiddenCombatant.id },
        path: ['hidden'],
        value: false,
      });
    const next = unit && this.pilot.next(state, unit, orderOf(unit));
    if (!next)
      throw new Error(`Nobody can act in round ${state.fight.round}${unit ? `, on ${unit.name}’s turn` : ''}.`);
    return this.run(next.command, next.seat);
  }

  run(command: TableCommand, seat = GM): Applied {
    const applied = this.table.execute(seat, [GM], `${++this.count}`, command);
    if ('refused' in applied) throw new Error(`The rules refused the autopilot: ${applied.refused}`);
    return applied;
  }
}

export const orderOf = ({ order, side }: Unit): Order => order ?? { kind: side === 'neutral' ? 'hold' : 'attack' };
