import { useEffect } from 'preact/hooks';
import type { Session } from '../../client/connection/session';
import type { Refusal } from '../../engine/store/refusal';
import type { Exit, Onward } from '../../engine/store/script/onward';
import { fogOf } from '../../engine/visibility/fog';
import { numbered } from '../../engine/visibility/names';
import type { EncounterMade, NewEncounter } from '../../protocol/prep';
import { MAX_TITLE_LETTERS } from '../../world/plain-text';
import { encounters, fetchEncounters } from '../backstage/encounter-list';
import { post } from '../home/post';

const NEW_CHASE = { name: 'Open road', length: 6, pitch: 20 };

export interface Linked {
  name: string;
  isRoad: boolean;
  /** Why the link leads nowhere. */
  fault: string | null;
}

/** What a link leads to, by the GM's list as it now is. */
export function useLinked(session: Session, onward: Onward | undefined): Linked | null {
  useEffect(() => void fetchEncounters(session), [session, onward?.to]);
  if (!onward) return null;
  const listed = encounters.value.find(({ id }) => id === onward.to);
  const { name } = listed ?? onward;
  const isRoad = listed ? listed.isRoad === true : onward.exit !== undefined;
  if (listed?.deleted) return { name, isRoad, fault: `${name} was deleted. Restore it, or choose another.` };
  const isMissing = !listed && encounters.value.length > 0;
  return { name, isRoad, fault: isMissing ? `This table has no ${name}. Choose where it leads.` : null };
}

/** Adds an empty road to the table, in this map's land and under its sky and fog. */
export async function newChase(session: Session, exit: Exit): Promise<Pick<Onward, 'to' | 'name'> | Refusal> {
  const { view } = session;
  const { sky, measure, land } = view.scene;
  const { length, pitch } = NEW_CHASE;
  const name = numbered(NEW_CHASE.name, new Set(encounters.value.map((each) => each.name)), MAX_TITLE_LETTERS);
  const direction = exit.kind === 'edge' && exit.edge !== 'any' ? exit.edge : 'east';
  const fog = fogOf(view);
  const wanted: NewEncounter = {
    table: session.table.value?.id ?? null,
    name,
    rules: view.game.ruleset,
    grid: 'pointy-hex',
    scale: 'dm',
    measure,
    sky,
    ...(fog.mode === 'sight' && { fog: fog.mode, sightRange: fog.range }),
    map: { kind: 'road', direction, length, pitch, guided: true, ...(land && { legs: [{ land, tiles: length }] }) },
  };
  const made = await post<EncounterMade>('/api/encounters', wanted, session.key);
  if ('refused' in made) return made;
  await fetchEncounters(session);
  return { to: made.added ?? '', name };
}
