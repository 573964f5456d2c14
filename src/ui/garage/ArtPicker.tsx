import { ImagePlus, RotateCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Refusal } from '../../engine/store/refusal';
import { capitalised } from '../../engine/store/words';
import { ARTS, type Art, pictureIn } from '../../world/art';
import type { Colour } from '../../world/unit';
import { DropTaker, FileButton } from '../files/buttons';
import { useWork } from '../files/work';
import { post } from '../home/post';
import { UnitArt } from '../parts/UnitArt';
import { upload } from '../prep/upload';

interface Props {
  art: Art;
  colour: Colour;
  /** The host's, or a GM's. */
  gmKey: string | null;
  onChange(art: Art): Promise<object>;
}

type Made = { art: Art };

/** The drawings, and a picture of the GM's own. */
export function ArtPicker({ art, colour, gmKey, onChange }: Props): JSX.Element {
  const own = pictureIn(art);
  // It stays on offer after a drawing has been tried.
  const [earlier, setEarlier] = useState<Art | null>(null);
  const ownArt = own ? art : earlier;
  const work = useWork();
  const pick = (next: Art): Promise<object> => {
    setEarlier(ownArt);
    return onChange(next);
  };
  const use = (making: Promise<Made | Refusal>): unknown =>
    work.run(making.then((made) => ('refused' in made ? made : pick(made.art))));
  const send = (file: File): unknown => use(upload<Made>('/api/tokens', file, { key: gmKey }));
  const choice = (each: Art, label: string): JSX.Element => (
    <button
      key={each}
      type="button"
      title={label}
      aria-label={label}
      aria-pressed={each === art}
      onClick={() => work.run(pick(each))}
    >
      <UnitArt art={each} colour={colour} width={40} height={32} />
    </button>
  );
  return (
    <fieldset class="art-picker">
      <legend>Picture</legend>
      <div class="art-choices">
        {ARTS.map((each) => choice(each, capitalised(each)))}
        {ownArt && choice(ownArt, 'Your own')}
      </div>
      <div class="button-row">
        <FileButton label="Token picture" accept="image/*" disabled={work.busy} onFiles={([file]) => send(file)}>
          <ImagePlus size={16} /> Use your own
        </FileButton>
        {own && (
          <button
            type="button"
            disabled={work.busy}
            onClick={() => use(post<Made>('/api/tokens/turn', { id: own.id }, gmKey))}
          >
            <RotateCw size={16} /> Turn it
          </button>
        )}
        <small class="dim">
          {own ? 'Its nose should point to the right, as the others do.' : 'PNG, JPEG or WebP, seen from above.'}
        </small>
      </div>
      <DropTaker onFile={send} />
      {work.refusal}
    </fieldset>
  );
}
