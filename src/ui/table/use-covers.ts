import { type Signal, useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isSameData } from '../../client/same-data';
import type { Box } from '../../geometry/polygon';

/** Where the children of the chrome that hide the map are, in its own pixels. Offsets ignore a turned screen. */
export function useCovers(chrome: RefObject<HTMLElement | null>, selector: string): Signal<Box[]> {
  const covers = useSignal<Box[]>([]);
  useLayoutEffect(() => {
    const parent = chrome.current as HTMLElement;
    const parts = [...parent.querySelectorAll<HTMLElement>(selector)];
    const observer = new ResizeObserver(() => {
      const boxes = parts
        .filter(({ offsetHeight }) => offsetHeight > 0)
        .map(({ offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight }) => ({
          left,
          top,
          right: left + offsetWidth,
          bottom: top + offsetHeight,
        }));
      if (!isSameData(boxes, covers.peek())) covers.value = boxes;
    });
    for (const each of [parent, ...parts]) observer.observe(each);
    return () => observer.disconnect();
  }, [chrome, selector, covers]);
  return covers;
}
