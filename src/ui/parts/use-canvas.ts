import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { releaseCanvas } from '../../render/canvas';

/** A ref for a canvas that is released when its component leaves the page. */
export function useCanvas(): RefObject<HTMLCanvasElement | null> {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    return () => releaseCanvas(canvas);
  }, []);
  return ref;
}
