import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Takes a file that is dropped anywhere on the page, and gives whether one is being held over it. With `first`, no other taker gets it. */
export function useFileDrop(onFile: (file: File) => void, first = false): boolean {
  const [hovering, setHovering] = useState(false);
  const latest = useRef(onFile);
  latest.current = onFile;

  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = (type: `drag${string}` | 'drop', listener: (event: DragEvent) => void): void =>
      addEventListener(type, listener as EventListener, { capture: first, signal: listening.signal });
    // A picture that is dragged from within the page counts as a file too.
    let fromWithin = false;
    const claim = (event: DragEvent): boolean => {
      const taken = event.defaultPrevented || (event.target as Element).matches?.('input[type=file]');
      if (fromWithin || taken || !event.dataTransfer?.types.includes('Files')) return false;
      event.preventDefault();
      return true;
    };
    for (const type of ['dragstart', 'dragend'] as const)
      on(type, ({ defaultPrevented }) => {
        fromWithin = type === 'dragstart' && !defaultPrevented;
      });
    on('dragover', (event) => setHovering(claim(event)));
    on('dragleave', ({ relatedTarget }) => relatedTarget || setHovering(false));
    on('drop', (event) => {
      const file = claim(event) && event.dataTransfer?.files[0];
      fromWithin = false;
      setHovering(false);
      if (file) latest.current(file);
    });
    return () => listening.abort();
  }, [first]);
  return hovering;
}
