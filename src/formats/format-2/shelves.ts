import { holderOf, NO_FIGHT, TABLE } from '../../engine/store/records';
import type { Old } from './upgrade';

// Format 1 held one encounter's records loose, and each of the others inside a `shelf` record.

export interface OldPut {
  kind: string;
  id: string;
  after: Old;
}

/** Records by `keyOf`. */
export type RecordMap = Map<string, OldPut>;

export const keyOf = ({ kind, id }: Pick<OldPut, 'kind' | 'id'>): string => `${kind} ${id}`;

export const mapOf = (puts: readonly OldPut[]): RecordMap =>
  new Map(puts.flatMap(({ kind, id, after }) => (after ? [[keyOf({ kind, id }), { kind, id, after }]] : [])));

const isParty = ({ kind, after }: OldPut): boolean => kind === 'unit' && after.side === 'party';
const ofKind = (table: RecordMap, wanted: string): OldPut[] =>
  [...table.values()].filter(({ kind }) => kind === wanted);

export const onTableIn = (table: RecordMap): string => table.get('game ')?.after.encounter;

/** The table itself, and each of its encounters. */
export const holdersIn = (table: RecordMap): string[] => [TABLE, ...ofKind(table, 'encounter').map(({ id }) => id)];

/** What a holder has in format 2, or null for an encounter that the table does not list. */
export function recordsOf(holder: string, table: RecordMap): RecordMap | null {
  const onTable = onTableIn(table);
  const loose = (): OldPut[] =>
    [...table.values()].filter(
      ({ kind }) => kind !== 'shelf' && kind !== 'encounter' && holderOf(kind as never, onTable) === holder,
    );
  if (holder === TABLE) return mapOf(loose());
  const listed = table.get(`encounter ${holder}`)?.after;
  if (!listed) return null;
  const listing = { kind: 'listing', id: '', after: { number: listed.number, notes: '', deleted: false } };
  if (holder === onTable) return mapOf([...loose(), listing]);
  const { records, stood } = (table.get(`shelf ${holder}`) as OldPut).after;
  const away = ofKind(table, 'unit')
    .filter((put) => isParty(put) && Object.hasOwn(stood, put.id))
    .map((put) => ({ ...put, after: { ...put.after, pose: stood[put.id], present: true, away: true } }));
  return mapOf([...records, ...away, listing, { kind: 'fight', id: '', after: NO_FIGHT }]);
}

/** Format 1 erased a deleted encounter. Format 2 keeps its records, with the party gone on. */
export const asDeleted = (records: RecordMap): RecordMap =>
  mapOf(
    [...records.values()].map((put) => {
      if (put.kind === 'listing') return { ...put, after: { ...put.after, deleted: true } };
      return isParty(put) ? { ...put, after: { ...put.after, away: true } } : put;
    }),
  );

export const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);
