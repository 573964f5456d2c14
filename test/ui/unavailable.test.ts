import { expect, test } from 'vitest';
import { whyUnavailable } from '../../src/ui/panel/unavailable';

test.each([
  [['Already moved', 'Already moved'], '2 unavailable: already moved'],
  [['No target', 'Already moved', 'Already moved'], '3 unavailable: already moved, and more'],
  [['Out of Control'], '1 unavailable: Out of Control'],
  [['Bulwark is stuck.'], '1 unavailable: Bulwark is stuck'],
])('%j fold into “%s”', (reasons, line) => {
  expect(
    whyUnavailable(
      reasons.map((refusal) => ({ refusal })),
      ['Bulwark'],
    ),
  ).toBe(line);
});
