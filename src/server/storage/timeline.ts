import type { Sliced } from '../../engine/store/sliced';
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

const STEPS_A_PAGE = 50;

const TRANSITIONS = `
  SELECT * FROM (
    SELECT step, sequence, value ->> 'kind' AS kind,
      coalesce(value ->> '$.before.encounter', value ->> '$.before.round') AS was,
      coalesce(value ->> '$.after.encounter', value ->> '$.after.round') AS now
    FROM history, json_each(entry, '$.changes')
    WHERE table_id = ? AND backstage = '' AND step BETWEEN ? AND ? AND coalesce(entry ->> 'holder', '') IN ('', ?)
  ) WHERE kind IN ('game', 'fight') AND was <> now ORDER BY step, sequence`;

/** The open encounter's steps. They start with its first fight, so that the table is not shown the GM setting it up. */
export function* timelineOf(database: Database, { table, holder }: Address, last: number): Sliced<Timeline> {
  const transitions: Transition[] = [];
  // From the end, since nothing from before the encounter came on the table is needed.
  for (let to = last; to > 0; to -= STEPS_A_PAGE) {
    const page = database.all<Transition>(TRANSITIONS, [table, to - STEPS_A_PAGE + 1, to, holder]);
    transitions.unshift(...page);
    if (page.some(({ kind }) => kind === 'game')) break;
    yield;
  }
  const arrival = transitions.findLast(({ kind }) => kind === 'game')?.step ?? 0;
  const changes = transitions.filter(({ kind, step }) => kind === 'fight' && step > arrival);
  const rounds = changes.flatMap(({ step, now }) => (now === 0 ? [] : { round: Number(now), step }));
  return { first: changes[0]?.was === 0 ? changes[0].step : arrival, last, rounds };
}

/** The steps of a timeline that were made with no player's screen there. */
export function* unwatchedSteps(database: Database, table: string, { first, last }: Timeline): Sliced<number[]> {
  const sql = `SELECT DISTINCT step FROM history WHERE table_id = ? AND backstage = '' AND step BETWEEN ? AND ? AND entry ->> 'unwatched'`;
  const steps: number[] = [];
  for (let from = first; from <= last; from += STEPS_A_PAGE) {
    const page = database.all<{ step: number }>(sql, [table, from, Math.min(last, from + STEPS_A_PAGE - 1)]);
    steps.push(...page.map(({ step }) => step));
    yield;
  }
  return steps;
}
