import { effect, type Signal, signal } from '@preact/signals';

/** A setting that belongs to this device, and outlasts a reload. */
export function remembered<Value>(name: string): Signal<Value | null> {
  const kept = signal<Value | null>(JSON.parse(localStorage.getItem(`hexroad.${name}`) ?? 'null'));
  effect(() => localStorage.setItem(`hexroad.${name}`, JSON.stringify(kept.value)));
  return kept;
}
