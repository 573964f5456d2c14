import { Check, EyeOff, Trash2, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Board } from '../../client/board';
import { namesOf } from '../../client/connection/waiting';
import { authorOf, isUnderFog } from '../../engine/visibility/annotations';
import { type Annotation, caughtBy, endsOf, isShape, MAX_ANNOTATION_LETTERS } from '../../world/annotation';
import { sizeInWords } from '../map/overlays/annotation-overlay';
import { IconButton } from '../parts/IconButton';
import { keyCommand } from '../parts/KeyCommands';
import { MARK_KINDS } from './MarkPalette';

interface Props {
  board: Board;
  annotation: Annotation;
}

function TextField({ board, text }: { board: Board; text: string }): JSX.Element {
  const { annotate } = board.tools;
  const field = useRef<HTMLInputElement>(null);
  const focusIfTyping = (): void => void (annotate.isTyping.peek() && field.current?.focus());
  // At once, so that no letter is taken for a shortcut.
  useLayoutEffect(focusIfTyping, []);
  // The click that follows a tap would give the focus back to the map.
  const keepFocus = ({ relatedTarget }: FocusEvent): unknown =>
    relatedTarget instanceof HTMLCanvasElement && focusIfTyping();
  const leave = (event: Event, how: 'finish' | 'clear'): void => {
    event.preventDefault();
    annotate[how]();
    keyCommand('focusMap')?.();
  };
  return (
    <form onSubmit={(event) => leave(event, 'finish')}>
      <input
        ref={field}
        aria-label="Words on the map"
        placeholder="Type, then Enter"
        maxLength={MAX_ANNOTATION_LETTERS}
        enterKeyHint="done"
        value={text}
        onBlur={keepFocus}
        onInput={({ currentTarget }) => annotate.type(currentTarget.value)}
        onKeyDown={(event) => event.key === 'Escape' && leave(event, 'clear')}
      />
      {annotate.isTyping.value && (
        <button type="submit" class="primary square small" aria-label="Done">
          <Check size={16} />
        </button>
      )}
    </form>
  );
}

function DamageButton({ board: { link, quickMenu }, annotation: { drawing } }: Props): JSX.Element | null {
  const units = caughtBy(
    drawing,
    link.view.units().filter(({ present }) => present),
  );
  if (units.length === 0 || !quickMenu.isAllowed) return null;
  const [from] = endsOf(drawing);
  const open = (): void => quickMenu.open({ units: units.map(({ id }) => id), page: 'damage', from, cause: 'a blast' });
  return (
    <button type="button" class="small damage" onClick={open}>
      <Zap size={16} /> {units.length === 1 ? 'Damage this one' : `Damage these ${units.length}`}
    </button>
  );
}

/** What can be done to the selected annotation. */
export function AnnotationCard({ board, annotation }: Props): JSX.Element {
  const { link } = board;
  const { annotate } = board.tools;
  const { author, drawing } = annotation;
  const isOwn = author === authorOf(link.seat);
  const facts = [
    drawing.kind !== 'text' && MARK_KINDS[drawing.kind].label,
    isShape(drawing) && sizeInWords(board, drawing),
    !isOwn && `by ${namesOf(link, [author ?? ''])[0] ?? 'a player'}`,
    !annotation.private && isUnderFog(link.view, annotation) && 'under fog',
  ].filter(Boolean);
  return (
    <section class="annotation-card" aria-label="Selected mark">
      {drawing.kind === 'text' && <TextField key={annotation.id} board={board} text={drawing.text} />}
      {facts.length > 0 && <span>{facts.join(', ')}</span>}
      <DamageButton board={board} annotation={annotation} />
      {isOwn && (
        <IconButton
          label="Only I see this"
          pressed={annotation.private}
          onClick={() => annotate.change(annotation, { private: !annotation.private })}
        >
          <EyeOff size={16} />
        </IconButton>
      )}
      <IconButton label="Erase" onClick={() => annotate.remove()}>
        <Trash2 size={16} />
      </IconButton>
    </section>
  );
}
