import type { z } from 'zod';
import { runAgenda } from '../engine/commands/agenda';
import type { Ruleset } from '../engine/contract/ruleset';
import { placeOf } from '../engine/store/handout';
import type { Answer, Question } from '../engine/store/prompt';
import { type Kind, ONLY, type Put, type Records } from '../engine/store/records';
import { type Seat, TABLE_SEAT } from '../engine/store/seat';
import { type Reader, Transaction } from '../engine/store/state';
import { viewOf } from '../engine/visibility/projection';
import { tileId } from '../road-tiles/lattice';
import { MAX_ANNOTATIONS } from '../world/annotation';
import { hasSide } from '../world/sides';
import { CorruptFileError, checked } from './corrupt-file';
import { type RecordSchemas, recordSchemas } from './record-schemas';

const GM: Seat = { id: 'gm', role: 'gm', name: 'GM', ownDice: false };
const NEEDED: readonly Kind[] = ['game', 'scene', 'fight', 'dice', 'listing'];
const MAX_TRIAL_ANSWERS = 20;
/** Undoing a Clear brings marks back whatever has been drawn since, so a table can be over its own limit. */
const MAX_ANNOTATIONS_IN_A_FILE = 5 * MAX_ANNOTATIONS.all;

const only = (): string => ONLY;
const own = ({ id }: { id: string }): string => id;

/** The id that a record must be filed under, where that follows from the record. */
// biome-ignore format: a table
const IDS: { [K in Kind]: ((record: Records[K]) => string) | null } = {
  sides: only, trace: own,
  game: only, scene: only, fight: only, pack: only, fog: only, watch: only, prompt: only, agenda: only, dice: only,
  logMark: only, listing: only, revision: only, unit: own, feature: own, area: own, log: own, fogChunk: null,
  tile: ({ at }) => tileId(at), removed: ({ unit }) => unit.id, handout: ({ to }) => placeOf(to), annotation: own,
  notice: own, script: only, fired: only, progress: only, roadRules: only,
};

/** Each method throws `CorruptFileError` at the first thing that Hexroad could not have written. */
export class RecordChecker {
  private readonly schemas: RecordSchemas;

  constructor(private readonly ruleset: Ruleset) {
    this.schemas = recordSchemas(ruleset);
  }

  record(kind: Kind, id: string, record: unknown, within: string): void {
    const where = `${kind}${id && ` ${id}`} in ${within}`;
    if (!Object.hasOwn(IDS, kind)) throw new CorruptFileError(`${where} is no kind of record`);
    if (record === null && !NEEDED.includes(kind)) return;
    checked(this.schemas[kind] as z.ZodType, record, where);
    if ((IDS[kind]?.(record as never) ?? id) !== id) throw new CorruptFileError(`${where} is filed under the wrong id`);
  }

  /** An encounter at one time, with the table's own records. */
  encounter(state: Reader, where: string): void {
    const missing = NEEDED.find((kind) => !state.get(kind));
    if (missing) throw new CorruptFileError(`${where} has no ${missing} record`);
    if (state.entries('annotation').size > MAX_ANNOTATIONS_IN_A_FILE)
      throw new CorruptFileError(`${where} has over ${MAX_ANNOTATIONS_IN_A_FILE} marks`);
    const stray = state.units().find(({ side }) => !hasSide(state, side));
    if (stray) throw new CorruptFileError(`${stray.name} is on a side, "${stray.side}", that ${where} does not have`);
    let played: Put[];
    try {
      played = this.tryRules(state);
    } catch {
      throw new CorruptFileError(`the rules cannot play on from ${where}`);
    }
    // Through JSON, as a save goes.
    for (const { kind, id, after } of played)
      this.record(kind, id, JSON.parse(JSON.stringify(after)), `what follows from ${where}`);
  }

  /**
   * A schema cannot tell whether the records fit together, so they are tried: the rules present each
   * unit, and run the pending tasks.
   */
  private tryRules(state: Reader): Put[] {
    const { ruleset } = this;
    for (const seat of [GM, TABLE_SEAT]) {
      const view = viewOf({ seat, ruleset, state });
      for (const unit of view.all('unit')) {
        ruleset.card(view, unit);
        if (seat === GM && unit.id === view.fight.active) ruleset.offers(view, unit);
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
  'options' in question ? { option: question.options[0]?.id ?? '' } : { rollForMe: true };
