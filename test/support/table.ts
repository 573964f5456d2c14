import { expect } from 'vitest';
import { openingOf, openStarter } from '../../src/engine/commands/setup/open';
import { Table } from '../../src/engine/commands/table';
import { seededStreams } from '../../src/engine/store/dice';
import { MemoryJournal } from '../../src/engine/store/journal';
import { State } from '../../src/engine/store/state';
import { stanceOf } from '../../src/geometry/pose';
import { gridOf } from '../../src/world/scene';
import { heldToItsSchemas } from './rulesets';

export const GM = { id: 'gm', role: 'gm', name: 'GM', ownDice: false };
export const PLAYER = { id: 'player', role: 'player', name: 'Player', ownDice: false };

/** A table in memory, with shorthand for playing it. */
export class TestTable {
  table: Table;
  seats = [{ ...GM }, { ...PLAYER }];
  /** What each accepted command changed. */
  applied = [];
  private count = 0;

  constructor(
    readonly ruleset,
    starter,
    seed = 1,
  ) {
    this.table = new Table(
      heldToItsSchemas(ruleset),
      new State(openStarter(ruleset, openingOf(starter, undefined), seededStreams(seed))),
      new MemoryJournal(),
    );
  }

  get state() {
    return this.table.state;
  }

  get prompt() {
    return this.state.get('prompt');
  }

  unit(id) {
    return this.state.get('unit', id);
  }

  stance(id) {
    return stanceOf(gridOf(this.state.scene), this.unit(id).pose);
  }

  offer(unit, id) {
    return this.ruleset.offers(this.state, this.unit(unit)).find((offer) => offer.id === id);
  }

  /** Gives the refusal, if there is one. */
  attempt(command, seat = this.seats[0], id = `command-${++this.count}`) {
    const result = this.table.execute(seat, this.seats, id, JSON.parse(JSON.stringify(command)));
    if ('refused' in result) return result.refused;
    this.applied.push(result);
    return undefined;
  }

  run(command, seat?) {
    expect(this.attempt(command, seat)).toBeUndefined();
    return this;
  }

  act(unit, offer, choice = { kind: 'none' }) {
    return this.run({ type: 'act', unit, offer, choice });
  }

  moveCommand(unit, offer, gait, steps) {
    return { type: 'act', unit, offer, choice: { kind: 'move', gait, from: this.stance(unit), steps } };
  }

  move(unit, offer, gait, steps) {
    return this.run(this.moveCommand(unit, offer, gait, steps));
  }

  edit(id, path, value, kind = 'sheet') {
    return this.run({ type: 'edit', subject: { kind, id }, path: path.split('.'), value });
  }

  /** From here on, every roll is a prompt. */
  typeDice() {
    this.seats[0].ownDice = true;
    return this;
  }

  roll(...faces) {
    return this.run({ type: 'answer', prompt: this.prompt?.id ?? 'none', answer: { faces } });
  }

  /** Fills in a form of several rolls, from the top. */
  rollEach(...rows) {
    const rolls = rows.map((faces, row) => ({ key: this.prompt.question.rolls[row].key, faces }));
    return this.run({ type: 'answer', prompt: this.prompt.id, answer: { rolls } });
  }

  choose(option) {
    return this.run({ type: 'answer', prompt: this.prompt?.id ?? 'none', answer: { option } });
  }

  /** The log as text, one line each: what it says, and then its verdict. */
  log() {
    return this.state.all('log').map(({ says, verdict, gmVerdict }) => {
      const result = (gmVerdict ?? verdict)?.text;
      return says.map((part) => part.name ?? part).join('') + (result ? `: ${result}` : '');
    });
  }

  lastSum() {
    return this.state.all('log').findLast(({ sums }) => sums?.length).sums[0];
  }

  /** Every record, in an order and form that two states can be compared in. */
  snapshot() {
    const puts = this.state.dump().map((put) => [`${put.kind} ${put.id}`, put.after]);
    return JSON.parse(JSON.stringify(Object.fromEntries(puts)));
  }

  /** Swaps the state for one read back from JSON, as a restart does. */
  reload() {
    const state = new State(JSON.parse(JSON.stringify(this.state.dump())).reverse());
    this.table = new Table(this.table.ruleset, state, this.table.journal);
    return this;
  }
}

export const ahead = (cells) => Array.from({ length: cells }, () => ({ kind: 'forward' }));
export const turn = (by) => ({ kind: 'turn', by });

export function merge(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    const nested = value instanceof Object && !Array.isArray(value) && target[key];
    target[key] = nested ? merge({ ...target[key] }, value) : value;
  }
  return target;
}
