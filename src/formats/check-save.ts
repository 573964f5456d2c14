import type { z } from 'zod';
import { runAgenda } from '../engine/commands/agenda';
import type { Ruleset } from '../engine/contract/ruleset';
import type { Answer, Question } from '../engine/store/prompt';
import { type Kind, ONLY, type Put, type Records } from '../engine/store/records';
import { type Seat, TABLE_SEAT } from '../engine/store/seat';
import { State, Transaction } from '../engine/store/state';
import { viewOf } from '../engine/visibility/projection';
import { tileId } from '../road-tiles/lattice';
import { CorruptFileError, checked } from './corrupt-file';
import { type RecordSchemas, recordSchemas, witnessedSchema } from './record-schemas';
import { onTableAt, type WholeSave } from './save';
import { yieldToEventLoop } from './yield';

const GM: Seat = { id: 'gm', role: 'gm', name: 'GM', ownDice: false };
const NEEDED: readonly Kind[] = ['game', 'scene', 'fight', 'dice', 'listing'];
const MAX_TRIAL_ANSWERS = 20;

const only = (): string => ONLY;
const own = ({ id }: { id: string }): string => id;

/** The id that a record must be filed under, where that follows from the record. */
// biome-ignore format: a table
const IDS: { [K in Kind]: ((record: Records[K]) => string) | null } = {
  game: only, scene: only, fight: only, pack: only, fog: only, watch: only, prompt: only, agenda: only, dice: only,
  logMark: only, listing: only, revision: only, unit: own, feature: own, area: own, log: own, fogChunk: null,
  tile: ({ at }) => tileId(at), removed: ({ unit }) => unit.id,
};

/** Throws `CorruptFileError` at the first thing that Hexroad could not have written. */
export async function checkSave({ parts, stepsDone }: WholeSave, ruleset: Ruleset): Promise<void> {
  const checker = new Checker(ruleset);
  const records = parts.flatMap((part) => ('record' in part ? part.record : []));
  for (const { kind, id, after } of records) await checker.record(kind, id, after, 'the table');
  await checker.snapshot(onTableAt(records), 'the table');
  for (const { name, number } of parts.flatMap((part) => ('checkpoint' in part ? part.checkpoint : []))) {
    await checker.snapshot(onTableAt(records, number), `the checkpoint “${name}”`);
  }
  let last = 0;
  for (const { step, changes, events, backstage } of parts.flatMap((part) => ('entry' in part ? part.entry : []))) {
    const where = `step ${step} of the history`;
    if (!backstage && step !== last && step !== last + 1)
      throw new CorruptFileError(`${where} comes after step ${last}`);
    if (!backstage) last = step;
    for (const { kind, id, before, after } of changes)
      for (const record of [before, after]) await checker.record(kind, id, record, where);
    for (const event of events) checked(witnessedSchema, event, `an event in ${where}`);
  }
  if (stepsDone > last) throw new CorruptFileError(`its history ends at step ${last}, but ${stepsDone} were played`);
}

class Checker {
  private readonly schemas: RecordSchemas;

  constructor(private readonly ruleset: Ruleset) {
    this.schemas = recordSchemas(ruleset);
  }

  async record(kind: Kind, id: string, record: unknown, within: string): Promise<void> {
    const where = `${kind}${id && ` ${id}`} in ${within}`;
    if (!Object.hasOwn(IDS, kind)) throw new CorruptFileError(`${where} is no kind of record`);
    if (record === null && !NEEDED.includes(kind)) return;
    checked(this.schemas[kind] as z.ZodType, record, where);
    if ((IDS[kind]?.(record as never) ?? id) !== id) throw new CorruptFileError(`${where} is filed under the wrong id`);
    await yieldToEventLoop();
  }

  /** All of a table's records at one time. */
  async snapshot(records: readonly Put[], where: string): Promise<void> {
    const state = new State(records);
    const missing = NEEDED.find((kind) => !state.get(kind));
    if (missing) throw new CorruptFileError(`${where} has no ${missing} record`);
    let played: Put[];
    try {
      played = await this.tryRules(state);
    } catch {
      throw new CorruptFileError(`the rules cannot play on from ${where}`);
    }
    // Through JSON, as a save goes.
    for (const { kind, id, after } of played)
      await this.record(kind, id, JSON.parse(JSON.stringify(after)), `what follows from ${where}`);
  }

  /**
   * A schema cannot tell whether the records fit together, so they are tried: the rules present each
   * unit, and run the pending tasks.
   */
  private async tryRules(state: State): Promise<Put[]> {
    const { ruleset } = this;
    for (const seat of [GM, TABLE_SEAT]) {
      const view = viewOf({ seat, ruleset, state });
      for (const unit of view.all('unit')) {
        ruleset.card(view, unit);
        if (seat === GM && unit.id === view.fight.active) ruleset.offers(view, unit);
        await yieldToEventLoop();
      }
    }
    const transaction = new Transaction(state);
    for (let count = 0; count < MAX_TRIAL_ANSWERS && transaction.get('agenda'); count++) {
      const { question } = runAgenda(transaction, { ruleset, seats: [GM] });
      const [first, ...later] = transaction.get('agenda') ?? [];
      if (!question || !first) break;
      transaction.put('agenda', [
        { ...first, answers: { ...first.answers, [question.key]: anyAnswer(question) } },
        ...later,
      ]);
    }
    return transaction.changes();
  }
}

const anyAnswer = (question: Question): Answer =>
  question.kind === 'roll' ? { rollForMe: true } : { option: question.options[0]?.id ?? '' };
