import { expect, test } from 'vitest';
import { RULESETS } from '../../src/rules/registry';

test.each(RULESETS)('a phone finds $title in the folder that is named by its id', async (ruleset) => {
  expect(Object.values(await import(`../../src/rules/${ruleset.id}/index.ts`))).toContain(ruleset);
});
