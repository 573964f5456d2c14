import type { ComponentChildren, JSX } from 'preact';

interface Props {
  title: string;
  /** For a screen reader, where something else on the screen has the same title. */
  label?: string;
  /** It goes at the right of the heading: an `AddButton`, or a `Choice` of what to add. */
  action?: ComponentChildren;
  children?: ComponentChildren;
}

export function Section({ title, label = title, action, children }: Props): JSX.Element {
  return (
    <section class="scene-section" aria-label={label}>
      <header>
        <h3 class="caps">{title}</h3>
        {action}
      </header>
      {children}
    </section>
  );
}
