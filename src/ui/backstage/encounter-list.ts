import { signal } from '@preact/signals';
import type { Session } from '../../client/connection/session';
import type { Refusal } from '../../engine/store/refusal';
import type { EncounterChange, EncounterSummary, Encounters } from '../../protocol/encounters';
import { post } from '../home/post';

/** The GM's list, as the server last gave it. */
export const encounters = signal<readonly EncounterSummary[]>([]);

let last: Promise<unknown> = Promise.resolve();

/** Calls go one at a time, so that a later change is never overtaken by an earlier one. */
function call({ key }: Session, verb: string, body: object): Promise<Encounters | Refusal> {
  const reply: Promise<Encounters | Refusal> = last.then(async () => {
    const answer = await post<Encounters>(`/api/table/encounters${verb}`, body, key);
    if (last === reply && 'encounters' in answer) encounters.value = answer.encounters;
    return answer;
  });
  last = reply;
  return reply;
}

export const fetchEncounters = (session: Session): Promise<Encounters | Refusal> => call(session, '', {});

export const changeEncounter = (session: Session, change: EncounterChange): Promise<Encounters | Refusal> =>
  call(session, '/change', change);

export const duplicateEncounter = (session: Session, id: string): Promise<Encounters | Refusal> =>
  call(session, '/duplicate', { id });

/** The list changes at once, so that a held key moves it on from its new place. */
export async function moveEncounter(
  session: Session,
  moved: EncounterSummary,
  before: string | null,
): Promise<Encounters | Refusal> {
  const was = encounters.value;
  const others = was.filter(({ id }) => id !== moved.id);
  encounters.value = others.toSpliced(before ? others.findIndex(({ id }) => id === before) : others.length, 0, moved);
  const reply = await changeEncounter(session, { id: moved.id, before });
  if ('refused' in reply) encounters.value = was;
  return reply;
}
