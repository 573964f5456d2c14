import type { ComponentChildren, JSX } from 'preact';

export function Card({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <section class="decision" aria-label={title} aria-live="polite">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
