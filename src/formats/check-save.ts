import type { Ruleset } from '../engine/contract/ruleset';
import type { Entry } from '../engine/store/journal';
import { type Game, type Kind, ONLY, type Put, TABLE, TABLE_KINDS } from '../engine/store/records';
import { State } from '../engine/store/state';
import { RecordChecker } from './check-record';
import { CorruptFileError, checked } from './corrupt-file';
import { MAX_ENCOUNTERS_IN_A_FILE } from './files/layout';
import { witnessedSchema } from './record-schemas';
import { type Checkpoint, MAX_CHECKPOINTS, NOW, type SavedRecord, type SavePart, stoodAt } from './save';

/** A checkpoint, or the present. */
interface Moment {
  number: number;
  where: string;
  /** The table's own records then. */
  own: State;
}

/** The house rules are all of the table's own that an encounter's play depends on. */
const sameOwn = (a: Moment, b: Moment | undefined): boolean => a.own.game === b?.own.game;

/**
 * Checks a save as its parts go by, and holds one encounter at a time. So the checkpoints must come before the
 * records, and each holder's records together, with the table's own first.
 * It throws `CorruptFileError` at the first thing that Hexroad could not have written.
 */
export class SaveChecker {
  private readonly records: RecordChecker;
  private readonly checkpoints: Checkpoint[] = [];
  private moments: Moment[] = [];
  private holder = TABLE;
  private held: SavedRecord[] = [];
  private readonly holders = new Set([TABLE]);
  /** Each encounter that something names, and what does. */
  private readonly named = new Map<string, string>();
  /** The last entry of each history. */
  private readonly ends = new Map<string, Pick<Entry, 'step' | 'holder'>>();

  constructor(
    ruleset: Ruleset,
    private readonly stepsDone: number,
    /** What its errors call the present. */
    private readonly what: string,
  ) {
    this.records = new RecordChecker(ruleset);
  }

  take(part: SavePart): void {
    if ('record' in part) this.record(part.record);
    else if ('entry' in part) this.entry(part.entry);
    else this.checkpoint(part.checkpoint);
  }

  end(): void {
    this.endHolder();
    for (const [id, where] of this.named)
      if (!this.holders.has(id)) throw new CorruptFileError(`${where} names an encounter that is not in the file`);
    const last = this.ends.get(TABLE)?.step ?? 0;
    if (this.stepsDone > last)
      throw new CorruptFileError(`its history ends at step ${last}, but ${this.stepsDone} were played`);
  }

  private checkpoint(checkpoint: Checkpoint): void {
    if (checkpoint.number <= (this.checkpoints.at(-1)?.number ?? 0))
      throw new CorruptFileError(`the checkpoint “${checkpoint.name}” is out of order`);
    if (this.checkpoints.push(checkpoint) > MAX_CHECKPOINTS)
      throw new CorruptFileError(`it has over ${MAX_CHECKPOINTS} checkpoints`);
  }

  private placeOf(number: number): string {
    const checkpoint = this.checkpoints.find((each) => each.number === number);
    return checkpoint ? `the checkpoint “${checkpoint.name}”` : `the ${this.what}`;
  }

  private record(record: SavedRecord): void {
    const { holder, kind, id, since, until, after } = record;
    const first = until === undefined ? undefined : this.checkpoints.find(({ number }) => stoodAt(record, number));
    const within = this.placeOf(first?.number ?? NOW);
    const fault = (text: string): Error => new CorruptFileError(`${kind}${id && ` ${id}`} in ${within} ${text}`);
    this.records.record(kind, id, after, within);
    if (after === null) throw fault('is empty');
    if (until !== undefined && until <= since) throw fault('ends before it begins');
    if (!mayHold(holder, kind)) throw fault('belongs to no encounter');
    if (holder !== this.holder) {
      if (this.holders.has(holder)) throw fault('is apart from the other records of its holder');
      this.endHolder();
      this.holder = holder;
      if (this.holders.add(holder).size > 1 + MAX_ENCOUNTERS_IN_A_FILE)
        throw new CorruptFileError(`it has over ${MAX_ENCOUNTERS_IN_A_FILE} encounters`);
    }
    // The log can be very long, and the rules never read it.
    if (kind !== 'log') this.held.push(record);
  }

  private endHolder(): void {
    const held = this.held.sort((a, b) => a.since - b.since);
    this.held = [];
    const ends = new Map<string, number>();
    for (const { kind, id, since, until = Infinity } of held) {
      const key = `${kind} ${id}`;
      if (since < (ends.get(key) ?? 0)) throw new CorruptFileError(`it has ${key.trim()} twice at one time`);
      ends.set(key, until);
    }
    if (this.holder === TABLE) this.endTable(held);
    else this.endEncounter(held.filter(({ kind }) => !TABLE_KINDS.includes(kind)));
  }

  private endTable(held: readonly SavedRecord[]): void {
    this.moments = [...this.checkpoints.map(({ number }) => number), NOW].map((number) => {
      const [own, where] = [new State(held.filter((record) => stoodAt(record, number))), this.placeOf(number)];
      const missing = (['game', 'dice'] as const).find((kind) => !own.get(kind));
      if (missing) throw new CorruptFileError(`${where} has no ${missing} record`);
      this.noteEncounter(own.game.encounter, where);
      return { number, where, own };
    });
  }

  /** Winds the encounter through the checkpoints. It is tried only where it has changed, or was on the table. */
  private endEncounter(held: readonly SavedRecord[]): void {
    const state = new State();
    const name = held.findLast((put) => put.kind === 'scene')?.after?.name;
    const ending = held.filter(({ until }) => until).sort((a, b) => (a.until as number) - (b.until as number));
    let [begun, ended] = [0, 0];
    let tried: Moment | undefined;
    for (const moment of this.moments) {
      const { number, own } = moment;
      const puts: Put[] = [];
      for (let old = ending[ended]; old && (old.until as number) <= number; old = ending[++ended])
        puts.push({ ...old, after: null });
      for (let next = held[begun]; next && next.since <= number; next = held[++begun])
        if (stoodAt(next, number)) puts.push(next);
      state.apply(puts);
      const where = `${name ? `“${name}”` : 'an unnamed encounter'} in ${moment.where}`;
      const [listing, isOnTable] = [state.get('listing'), own.game.encounter === this.holder];
      if (isOnTable && listing?.deleted) throw new CorruptFileError(`${where} is on the table, but deleted`);
      const isDue = isOnTable ? puts.length > 0 || !sameOwn(moment, tried) : listing ? puts.length > 0 : number === NOW;
      if (!isDue) continue;
      const game: Game = { ...own.game, encounter: this.holder };
      const borrowed: Put[] = [...own.dump(), { kind: 'game', id: ONLY, after: game }];
      state.apply(borrowed);
      this.records.encounter(state, where);
      state.apply(borrowed.map((put) => ({ ...put, after: null })));
      tried = moment;
    }
  }

  private noteEncounter(id: string, where: string): void {
    if (id === TABLE) throw new CorruptFileError(`${where} names an encounter that is not in the file`);
    if (!this.named.has(id)) this.named.set(id, where);
  }

  private entry({ step, changes, events, backstage, holder }: Entry): void {
    const where = `step ${step} of ${backstage ? 'a backstage' : 'the'} history`;
    // A table that came from a file without its history goes on counting its backstage steps.
    const last = this.ends.get(backstage ?? TABLE) ?? { step: backstage ? step - 1 : 0 };
    if (step !== last.step && step !== last.step + 1)
      throw new CorruptFileError(`${where} comes after step ${last.step}`);
    const isMixed = step === last.step && (holder === undefined) !== (last.holder === undefined);
    if (isMixed || (backstage && holder !== undefined))
      throw new CorruptFileError(`${where} does not agree on whose records it changes`);
    this.ends.set(backstage ?? TABLE, { step, holder });
    for (const id of [backstage, holder]) if (id) this.noteEncounter(id, where);
    for (const change of changes) {
      const { kind, id, before, after } = change;
      for (const record of [before, after]) this.records.record(kind, id, record, where);
      if (holder !== undefined && !mayHold(holder, kind))
        throw new CorruptFileError(`${kind} in ${where} belongs to no encounter`);
      if (change.kind !== 'game') continue;
      const [from, to] = [change.before?.encounter, change.after?.encounter] as [string, string];
      if (from !== to && holder !== TABLE) throw new CorruptFileError(`${where} changes encounter without its holders`);
      for (const encounter of [from, to]) this.noteEncounter(encounter, where);
    }
    for (const event of events) checked(witnessedSchema, event, `an event in ${where}`);
  }
}

/** An encounter may hold any kind, since it has copies of the table's own for use backstage. */
const mayHold = (holder: string, kind: Kind): boolean => holder !== TABLE || TABLE_KINDS.includes(kind);
