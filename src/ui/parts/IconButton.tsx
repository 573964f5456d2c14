import type { ComponentChildren, JSX } from 'preact';

interface Props {
  label: string;
  disabled?: boolean;
  pressed?: boolean;
  /** A double click counts as one. */
  once?: boolean;
  onClick(): unknown;
  children: ComponentChildren;
}

export function IconButton({ label, disabled, pressed, once, onClick, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="quiet square small"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      data-once={once}
      disabled={disabled}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
