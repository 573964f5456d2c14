import { createContext } from 'preact';

/** Tells whatever surrounds a field or a dialog that it is in use. It gives the function to call when that ends. */
export type BeginEditing = () => () => void;

export const Editing = createContext<BeginEditing | null>(null);

/** Reports each time that a field within `area` has the focus. Gives a way to stop. */
export function watchFields(area: HTMLElement, beginEditing: BeginEditing): () => void {
  let focused: { field: Element; end(): void } | null = null;
  const leave = (): void => {
    focused?.end();
    focused = null;
    removals.disconnect();
  };
  // A field that is removed while it has the focus sends no `focusout`.
  const removals = new MutationObserver(() => focused?.field.isConnected || leave());
  const enter = ({ target }: FocusEvent): void => {
    leave();
    if (!(target instanceof Element) || !target.matches('input, textarea, select')) return;
    focused = { field: target, end: beginEditing() };
    removals.observe(area, { childList: true, subtree: true });
  };
  area.addEventListener('focusin', enter);
  area.addEventListener('focusout', leave);
  return () => {
    area.removeEventListener('focusin', enter);
    area.removeEventListener('focusout', leave);
    leave();
  };
}
