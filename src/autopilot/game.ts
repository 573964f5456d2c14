import type { TableCommand } from '../engine/commands/command';
import { endingOf } from '../engine/commands/fight';
import { seatingChanges } from '../engine/commands/seating';
import { Table } from '../engine/commands/table';
import type { Ruleset } from '../engine/contract/ruleset';
import type { Applied, Journal } from '../engine/store/journal';
import type { Ending, Put } from '../engine/store/records';
import { awaitedUnits } from '../engine/store/script/to-come';
import type { Seat } from '../engine/store/seat';
import { State } from '../engine/store/state';
import { isCombatant } from '../world/sides';
import type { Unit } from '../world/unit';
import { answerTo, awaitedUnit, Pilot } from './pilot';
import { orderOf } from './usual-order';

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
  private readonly present: Set<string>;
  private count = 0;

  constructor(ruleset: Ruleset, records: readonly Put[], journal = NO_HISTORY) {
    const state = new State(records);
    // No player is here, so every crew slot goes back to the GM.
    const context = { ruleset, seats: [GM] };
    state.apply(seatingChanges(state, context, new Map(), state.all('unit')));
    this.table = new Table(ruleset, state, journal);
    this.pilot = new Pilot(ruleset);
    this.present = new Set(state.units().flatMap(({ id, present }) => (present ? id : [])));
  }

  /** Null while the fight goes on. A question is answered first, since it may change who is left. */
  get ending(): Ending | null {
    const { state, ruleset } = this.table;
    return state.get('prompt') || this.hiddenCombatant ? null : endingOf(state, ruleset);
  }

  get isOver(): boolean {
    return this.table.state.fight.round > MAX_ROUNDS || this.ending !== null;
  }

  /** Whether a unit has been on the map at any time in this game. */
  hasBeenPresent(id: string): boolean {
    return this.present.has(id);
  }

  /** One that the GM would have to reveal by hand. Those that an event reveals or brings on wait for it. */
  private get hiddenCombatant(): Unit | undefined {
    const { state } = this.table;
    const units = state.all('unit');
    const lurking = units.filter((unit) => unit.hidden && unit.present && isCombatant(state, unit, units));
    const awaited = lurking.length > 0 ? awaitedUnits(state) : undefined;
    return lurking.find(({ id }) => !awaited?.has(id));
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
    const next = unit && this.pilot.next(state, unit, orderOf(state, unit));
    if (!next)
      throw new Error(`Nobody can act in round ${state.fight.round}${unit ? `, on ${unit.name}’s turn` : ''}.`);
    return this.run(next.command, next.seat);
  }

  run(command: TableCommand, seat = GM): Applied {
    const applied = this.table.execute(seat, [GM], `${++this.count}`, command);
    if ('refused' in applied) throw new Error(`The rules refused the autopilot: ${applied.refused}`);
    for (const put of applied.changes) if (put.kind === 'unit' && put.after?.present) this.present.add(put.id);
    return applied;
  }
}
