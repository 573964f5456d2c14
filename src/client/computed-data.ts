import { computed, type ReadonlySignal } from '@preact/signals';
import { isSameData } from './same-data';

/** A computed signal of plain data, which wakes its readers only when the contents change. */
export function computedData<Data>(compute: () => Data): ReadonlySignal<Data> {
  let last: Data;
  return computed(() => {
    const next = compute();
    if (!isSameData(next, last)) last = next;
    return last;
  });
}
