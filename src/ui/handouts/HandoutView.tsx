import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Handout } from '../../engine/store/handout';
import { fetchPicture } from '../../render/fetch-picture';
import { pictureIn } from '../../world/art';

const RETRY_MS = 3000;

/** An address for the picture, once it has arrived. A weak link is tried again. */
function usePicture(id: string | undefined): string | null {
  const [address, setAddress] = useState<string | null>(null);
  useEffect(() => {
    let [made, isWanted] = ['', id !== undefined];
    const load = async (): Promise<void> => {
      const blob = isWanted && (await fetchPicture(`/handouts/${id}`).catch(() => void setTimeout(load, RETRY_MS)));
      if (!blob || !isWanted) return;
      made = URL.createObjectURL(blob);
      setAddress(made);
    };
    void load();
    return () => {
      isWanted = false;
      URL.revokeObjectURL(made);
      setAddress(null);
    };
  }, [id]);
  return address;
}

export function HandoutView({ text, art }: Pick<Handout, 'text' | 'art'>): JSX.Element {
  const picture = art && pictureIn(art);
  const address = usePicture(picture?.id);
  return (
    <figure class="handout" data-picture={!!picture}>
      {address && <img src={address} alt="What the GM is showing" />}
      {picture && !address && <p class="dim">A picture is on its way…</p>}
      {text && <figcaption>{text}</figcaption>}
    </figure>
  );
}
