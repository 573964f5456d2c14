import { z } from 'zod';
import { withoutTarget } from '../../engine/commands/encounters/arrival';
import { snapshotOf } from '../../engine/commands/encounters/rewind';
import { seededStreams } from '../../engine/store/dice';
import { fightAmong } from '../../engine/store/fight-among';
import { holderOf, type Kind, ONLY, type Put, type Records, TABLE, TABLE_KINDS } from '../../engine/store/records';
import type { Reader } from '../../engine/store/state';
import { isPlayersSecret } from '../../engine/visibility/annotations';
import { MB } from '../../world/file-size';
import type { Unit } from '../../world/unit';
import { CorruptFileError, checked } from '../corrupt-file';
import type { SavePart } from '../save';
import { headingName, MAX_ENCOUNTER_MB } from './layout';
import { itemsOf, type OnRead, putSchema } from './lists';
import type { SavedFile } from './saved-file';

// One encounter, as a GM shares it.

/** The house rules are those that it was made under. They are for trying it out: a table keeps its own. */
const heading = z.object({ ruleset: z.string(), house: z.unknown(), notes: z.string() });

export type EncounterHeading = z.infer<typeof heading>;

const HOLDER = 'shared';
const NOT_SHARED: readonly Kind[] = [...TABLE_KINDS, 'listing', 'revision'];

export const headingOfEncounter = (file: SavedFile): EncounterHeading =>
  checked(heading, file.heading, headingName('encounter'));

/** As a table that has only this encounter, so that it is checked and played like any other. */
export async function* partsOfEncounter(file: SavedFile, onRead: OnRead): AsyncGenerator<SavePart> {
  if (file.member('records.jsonl').size > MAX_ENCOUNTER_MB * MB)
    throw new CorruptFileError(`its records are over the limit of ${MAX_ENCOUNTER_MB} MB`);
  const { ruleset, house, notes } = headingOfEncounter(file);
  const filed = (put: Put): SavePart => ({ record: { ...put, holder: holderOf(put.kind, HOLDER), since: 1 } });
  yield filed({ kind: 'game', id: ONLY, after: { ruleset, house, encounter: HOLDER } });
  yield filed({ kind: 'dice', id: ONLY, after: seededStreams(0) });
  yield filed({ kind: 'listing', id: ONLY, after: { number: 1, notes, deleted: false } });
  for await (const put of itemsOf<Put>(file, 'records', putSchema, onRead)) {
    if (NOT_SHARED.includes(put.kind)) throw new CorruptFileError(`a ${put.kind} record is no part of an encounter`);
    yield filed(put);
  }
}

/** What is shared of an encounter. Nobody plays its units, and those that have gone on elsewhere leave no trace. */
export function toShare(state: Reader): { heading: EncounterHeading; records: Put[] } {
  const gone = new Set(state.units().flatMap(({ id, away }) => (away ? id : [])));
  const isHere = (id: string): boolean => !gone.has(id);
  const mentionsNone = (value: unknown): boolean =>
    ![...gone].some((id) => JSON.stringify(value).includes(JSON.stringify(id)));
  const ofThoseHere = <Value>(byUnit: Record<string, Value>): [string, Value][] =>
    Object.entries(byUnit).filter(([id]) => isHere(id));
  const unplayed = ({ order, ...unit }: Unit): Unit => {
    const kept = isHere(order?.target ?? TABLE) ? order : withoutTarget({ ...unit, order });
    return { ...unit, owners: [], ...(kept && { order: kept }) };
  };
  const shared: { [K in Kind]?: (record: Records[K]) => Records[K] | null } = {
    unit: (unit) => (unit.away ? null : unplayed(unit)),
    annotation: (annotation) => (isPlayersSecret(annotation) ? null : annotation),
    fight: (fight) => ({
      ...fightAmong(fight, isHere),
      ...(fight.deeds && { deeds: Object.fromEntries(ofThoseHere(fight.deeds)) }),
    }),
    pack: (pack) => ({
      ...pack,
      members: Object.fromEntries(ofThoseHere(pack.members)),
      streak: pack.streak && isHere(pack.streak.unit) ? pack.streak : null,
      leftBehind: pack.leftBehind.filter(isHere),
      ...(pack.stranded && { stranded: pack.stranded.filter(isHere) }),
      firedAt: Object.fromEntries(ofThoseHere(pack.firedAt).map(([id, targets]) => [id, targets.filter(isHere)])),
      crossed: pack.crossed.filter(({ id }) => isHere(id)),
    }),
    watch: ({ glowing, ...watch }) => ({
      ...watch,
      eyes: watch.eyes.filter(isHere),
      spotted: watch.spotted.filter(isHere),
      ...(glowing && { glowing: { headlights: glowing.headlights.filter(isHere), fire: glowing.fire.filter(isHere) } }),
    }),
    agenda: (agenda) => (agenda.some(mentionsNone) ? agenda.filter(mentionsNone) : null),
    prompt: (prompt) => (mentionsNone([prompt.unit, state.get('agenda')?.[0]]) ? prompt : null),
  };
  const records = snapshotOf(state).flatMap((put) => {
    const after = NOT_SHARED.includes(put.kind) ? null : (shared[put.kind] ?? same)(put.after as never);
    return after ? ({ ...put, after } as Put) : [];
  });
  const { ruleset, house } = state.game;
  return { heading: { ruleset, house, notes: state.get('listing')?.notes ?? '' }, records };
}

const same = (record: object): object => record;
