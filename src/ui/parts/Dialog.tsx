import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Editing } from './editing';

interface Props {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, wide, onClose, children }: Props): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => ref.current?.showModal(), []);
  const beginEditing = useContext(Editing);
  useLayoutEffect(() => beginEditing?.(), [beginEditing]);
  return (
    <dialog ref={ref} class={wide ? 'wide' : ''} aria-labelledby={heading} onClose={onClose}>
      <h2 id={heading}>{title}</h2>
      <div class="dialog-body">{children}</div>
      <button type="button" class="quiet square dialog-close" aria-label="Close" onClick={() => ref.current?.close()}>
        <X size={20} />
      </button>
    </dialog>
  );
}
