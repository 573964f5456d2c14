import { useEffect, useState } from 'preact/hooks';

/** A part of the app that is downloaded only once it is wanted. Null until it has arrived, and while it is not wanted. */
export function useLoaded<Part>(load: () => Promise<Part>, wanted: boolean, onFailure?: () => void): Part | null {
  const [part, setPart] = useState<Part | null>(null);
  useEffect(() => {
    if (wanted) load().then((loaded) => setPart(() => loaded), onFailure ?? console.error);
  }, [load, wanted]);
  return wanted ? part : null;
}
