import type { TableCommand } from '../engine/commands/command';
import { convoyOf, goingOn } from '../engine/commands/encounters/convoy';
import { endingOf } from '../engine/commands/fight';
import { seatingChanges } from '../engine/commands/seating';
import { Table } from '../engine/commands/table';
import type { Ruleset } from '../engine/contract/ruleset';
import { leadsOn } from '../engine/goals/exit';
import type { Applied, Journal } from '../engine/store/journal';
import { type Ending, type Put, TABLE_KINDS } from '../engine/store/records';
import { scriptOf } from '../engine/store/script/queries';
import { awaitedUnits } from '../engine/store/script/to-come';
import type { Seat } from '../engine/store/seat';
import { State } from '../engine/store/state';
import { isCombatant } from '../world/sides';
import type { Unit } from '../world/unit';
import type { Following } from './following';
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
  /** Another takes its place when the game goes on to a linked encounter. */
  table: Table;
  private pilot: Pilot;
  private readonly present: Set<string>;
  /** The encounters that it has left, the latest first. */
  private readonly earlier: State[] = [];
  private readonly following: Map<string, Put[]>;
  private count = 0;

  constructor(ruleset: Ruleset, records: readonly Put[], journal = NO_HISTORY, following: Following = {}) {
    this.following = new Map(Object.entries(following));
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
    const ending = this.endingHere;
    return ending && this.nextAfter(ending) ? null : ending;
  }

  /** In all of its encounters. */
  get rounds(): number {
    return [this.table.state, ...this.earlier].reduce((sum, { fight }) => sum + fight.round, 0);
  }

  /** A unit as it is now, or as it was left in an earlier encounter. */
  unit(id: string): Unit | undefined {
    return [this.table.state, ...this.earlier].map((state) => state.get('unit', id)).find(Boolean);
  }

  private get endingHere(): Ending | null {
    const { state, ruleset } = this.table;
    return state.get('prompt') || this.hiddenCombatant ? null : endingOf(state, ruleset);
  }

  get isOver(): boolean {
    return this.rounds > MAX_ROUNDS || this.ending !== null;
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
    const ending = this.following.size > 0 && this.endingHere;
    const next = ending && this.nextAfter(ending);
    return next ? this.goOnTo(next) : this.playOn();
  }

  private nextAfter(ending: Ending): string | undefined {
    const { state, ruleset } = this.table;
    const { to = '' } = scriptOf(state).onward ?? {};
    return this.following.has(to) && leadsOn(state, ruleset, ending) ? to : undefined;
  }

  /** As the GM's button does, with nobody ticked or unticked. No encounter is played twice. */
  private goOnTo(encounter: string): Applied {
    const { state, ruleset, journal } = this.table;
    const own = (this.following.get(encounter) ?? []).filter(({ kind }) => !TABLE_KINDS.includes(kind));
    const next = new State([...own, ...state.dump().filter(({ kind }) => TABLE_KINDS.includes(kind))]);
    next.apply(seatingChanges(next, { ruleset, seats: [GM] }, new Map(), next.all('unit')));
    const travellers = goingOn(state, ruleset);
    const convoy = convoyOf(state, ruleset, travellers);
    this.following.delete(encounter);
    this.earlier.unshift(state);
    this.table = new Table(ruleset, next, journal);
    this.pilot = new Pilot(ruleset);
    const arrived = this.run({ type: 'arrive', encounter, travellers, sides: state.sides, convoy });
    for (const { id, present } of next.units()) if (present) this.present.add(id);
    return next.fight.on ? arrived : this.run({ type: 'fight', on: true });
  }

  private playOn(): Applied {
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
