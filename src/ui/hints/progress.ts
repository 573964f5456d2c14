import { computed } from '@preact/signals';
import { remembered } from '../parts/remembered';

export const STEPS = ['move', 'act', 'invite'] as const;
export type Step = (typeof STEPS)[number] | 'done';

const reached = remembered<Step>('hints');

/** How far this browser has come through the first-time hints. */
export const step = computed((): Step => reached.value ?? 'move');

export function reachStep(next: Step): void {
  reached.value = next;
}
