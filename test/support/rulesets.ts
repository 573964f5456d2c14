import { isDeepStrictEqual } from 'node:util';
import { unitIdsIn } from '../../src/engine/contract/job-schema';
import { RULESETS } from '../../src/rules/registry';
import { paintball } from '../rules/paintball';

/** Those in the registry, and the manual's example. */
export const ALL_RULESETS = [...RULESETS, paintball];

const stringsIn = (value) => (value instanceof Object ? Object.values(value).flatMap(stringsIn) : [value]);

function checkJob(play, schema, job) {
  const saved = JSON.parse(JSON.stringify(job));
  const { data, error } = schema.safeParse(saved);
  if (!isDeepStrictEqual(data, saved)) throw new Error(`Its schema does not describe ${JSON.stringify(job)}: ${error}`);
  const declared = unitIdsIn(schema, job);
  const missed = stringsIn({ ...job, kind: 0, values: 0, facing: 0 }).find(
    (id) => play.get('unit', id) && !declared.includes(id),
  );
  if (missed) throw new Error(`Its schema does not name the unit ${missed} in ${JSON.stringify(job)}`);
}

/** The same rules, which fail any test in which a task or an action differs from its schema. */
export const heldToItsSchemas = (ruleset) => ({
  ...ruleset,
  perform(play, action) {
    checkJob(play, ruleset.actionSchema, action);
    ruleset.perform(play, action);
  },
  run(play, task) {
    checkJob(play, ruleset.taskSchema, task);
    ruleset.run(play, task);
  },
});
