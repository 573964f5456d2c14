import type { Timeline } from '../../protocol/replay';
import type { Database } from './database';
import type { Address } from './records';

interface Transition {
  step: number;
  kind: 'game' | 'fight';
  /** The encounter's id, or the round, which is 0 outside a fight. */
  was: string | number;
  now: string | number;
}

const TRANSITIONS = `
  SELECT * FROM (
    SELECT step, sequence, value ->> 'kind' AS kind,
      coalesce(value ->> '$.before.encounter', value ->> '$.before.round') AS was,
      coalesce(value ->> '$.after.encounter', value ->> '$.after.round') AS now
    FROM history, json_each(entry, '$.changes')
    WHERE table_id = ? AND backstage = '' AND step <= ? AND coalesce(entry ->> 'holder', '') IN ('', ?)
  ) WHERE kind IN ('game', 'fight') AND was <> now ORDER BY step, sequence`;

/** The open encounter's steps. They start with its first fight, so that the table is not shown the GM setting it up. */
export function timelineOf(database: Database, { table, holder }: Address, last: number): Timeline {
  const transitions = database.all<Transition>(TRANSITIONS, [table, last, holder]);
  const arrival = transitions.findLast(({ kind }) => kind === 'game')?.step ?? 0;
  const changes = transitions.filter(({ kind, step }) => kind === 'fight' && step > arrival);
  const rounds = changes.flatMap(({ step, now }) => (now === 0 ? [] : { round: Number(now), step }));
  return { first: changes[0]?.was === 0 ? changes[0].step : arrival, last, rounds };
}

/** The steps of a timeline that were made with no player's screen there. */
export function unwatchedSteps(database: Database, table: string, { first, last }: Timeline): number[] {
  const sql = `SELECT DISTINCT step FROM history WHERE table_id = ? AND backstage = '' AND step BETWEEN ? AND ? AND entry ->> 'unwatched'`;
  return database.all<{ step: number }>(sql, [table, first, last]).map(({ step }) => step);
}
