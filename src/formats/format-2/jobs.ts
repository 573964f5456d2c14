import type { Old, RulesetUpgrade } from './upgrade';

/** Format 1 kept an offer's arguments in its id, and a target's in the target's id, each after a space. */
function actionOf({ unit, offer, choice }: Old, rules: RulesetUpgrade): Old {
  const [kind, ...words] = offer.split(' ');
  const { kind: _, from: __, target, ...chosen } = choice;
  if (kind === 'end-turn') return { kind, unit, ...(words.length > 0 && { owner: words.join(' ') }) };
  return { kind, unit, ...chosen, ...rules.action?.(kind, target?.split(' ') ?? words) };
}

export function upgradeJob(job: Old, rules: RulesetUpgrade): Old[] {
  if (job.kind === 'act') return [{ kind: 'act', action: actionOf(job, rules) }];
  if (job.kind === 'roll') {
    const groups = job.dice.map((sides: number) => ({ count: 1, sides }));
    return [{ kind: 'roll', dice: { text: job.text, groups, bonus: job.bonus }, secret: job.secret }];
  }
  if (job.task?.kind === 'survey') return [{ ...job, task: { ...job.task, kind: 'roll-tile' } }];
  return [rules.job?.(job) ?? job].flat();
}
