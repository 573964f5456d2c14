import type { CSSProperties, JSX } from 'preact';
import { plural } from '../../engine/store/words';
import { HealthBar } from '../parts/HealthBar';
import { SideMark } from '../parts/SideMark';
import { BadgeIcon } from './Badges';
import type { Size } from './boxes';
import { widthOf } from './label-text';
import type { Label, Note, Tag } from './overlays/overlay';
import '../styles/tags.css';

// The sizes here are those of tags.css, on a laptop.

const SMALL = { letters: 12, longestName: 76, frame: 21, height: 23 };
const PLATE = { letters: 16.5, longestName: 112, frame: 30, height: 45 };
const LEAST_WIDTH = 44;
const NOTE_HEIGHT = 14;
const ICON_PIXELS = 12;
const PLATE_BAR_PIXELS = 52;
const MAX_ICONS = 3;

export interface TagProps {
  label: Label;
  tag: Tag;
  note: Note | undefined;
  isPlate: boolean;
}

/** A long name is cut short before its number, which may be all that tells it from the next. */
const partsOf = (name: string): string[] => name.split(/(?= \d{1,3}$)/);

/** Each icon, with the rounds that it has left. The last stands for any that there is no room for. */
function iconsOf({ marks }: Tag): (Tag['marks'][number] & { caption: string })[] {
  return marks.slice(0, MAX_ICONS).map((mark, i) => {
    const more = i === MAX_ICONS - 1 ? marks.length - MAX_ICONS : 0;
    return { ...mark, caption: more > 0 ? `+${more}` : `${mark.rounds ?? ''}` };
  });
}

export function tagSize({ label: { text, detail }, tag, note, isPlate }: TagProps): Size {
  const { letters, longestName, frame, height } = isPlate ? PLATE : SMALL;
  const beside = (words: string | null | undefined, gap: number): number =>
    words ? gap + widthOf(words, SMALL.letters, 'narrow') : 0;
  const name = Math.min(longestName, widthOf(text, letters, 'narrow')) + beside(detail, 3);
  const lines = isPlate
    ? Math.max(name + beside(tag.status, 10), PLATE_BAR_PIXELS - 12 + beside(tag.health.figures, 7))
    : name;
  const icons = iconsOf(tag).reduce((sum, { caption }) => sum + ICON_PIXELS + 3 + beside(caption, 0), 0);
  return {
    width: Math.max(LEAST_WIDTH, frame + lines + icons, beside(note?.text, isPlate ? 18 : 10)),
    height: height + (note ? NOTE_HEIGHT : 0),
  };
}

/** A unit's side, name, health and conditions. The unit whose turn it is has a plate, with its speed and figures too. */
export function UnitTag({ label, tag, note, isPlate, style }: TagProps & { style: CSSProperties }): JSX.Element {
  const [stem, number] = partsOf(label.text);
  return (
    <span class="map-label name" data-plate={isPlate} data-out={tag.isOut} style={{ ...style, '--pip': tag.colour }}>
      <span class="tag-name">
        <SideMark shape={tag.shape} />
        <b>{stem}</b>
        {number && <b>{number}</b>}
        {label.detail && <small> {label.detail}</small>}
        {isPlate && <small class="tag-status">{tag.status}</small>}
      </span>
      <span class="tag-health">
        <HealthBar health={tag.health} />
        {isPlate && tag.health.figures}
      </span>
      <span class="tag-icons">
        {iconsOf(tag).map(({ badge, text, rounds, caption }) => (
          <span
            key={text}
            class={badge === 'aloft' ? 'badge dim' : 'badge risk'}
            role="img"
            aria-label={rounds ? `${text}, ${plural(rounds, 'round')} left` : text}
          >
            <BadgeIcon badge={badge} size={ICON_PIXELS} />
            {caption}
          </span>
        ))}
      </span>
      {note && (
        <span class="label-note" data-faint={note.faint}>
          {note.text}
        </span>
      )}
    </span>
  );
}
