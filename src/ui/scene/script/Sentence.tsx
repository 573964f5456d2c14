import { Ellipsis, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PartKind } from '../../../client/script/writer';
import { Choice } from '../parts/Choice';
import { useEditor } from '../scene-editor';
import type { Other } from '../words/Subject';

interface Props {
  kind: PartKind;
  id: string;
  label: string;
  fault?: string | null;
  /** What its menu has, above Delete. */
  items: readonly Other[];
  /** A button beside the menu's. */
  tool?: ComponentChildren;
  children: ComponentChildren;
}

const MENU_FACE = { class: 'sentence-tool', children: <Ellipsis size={16} /> };

/** The frame of a goal, an event or a group. */
export function Sentence({ kind, id, label, fault, items, tool, children }: Props): JSX.Element {
  const editor = useEditor();
  const frame = useRef<HTMLDivElement>(null);
  const isWanted = editor.wanted.value === id;
  useLayoutEffect(() => {
    if (!isWanted) return;
    editor.wanted.value = null;
    const find = (selector: string): HTMLElement | null | undefined => frame.current?.querySelector(selector);
    const first = frame.current?.contains(document.activeElement) ? null : find('.word, textarea');
    (find('[data-missing], textarea:placeholder-shown') ?? first)?.focus();
    frame.current?.scrollIntoView({ block: 'nearest' });
  }, [isWanted]);

  const erase = (): void => {
    // The keyboard would otherwise start again from the top of the page.
    frame.current?.closest('section')?.querySelector<HTMLElement>('.scene-add')?.focus();
    void editor.writer.erase(kind, id);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's fields, and this is prose
    <div ref={frame} class="scene-sentence" role="group" aria-label={label}>
      {children}
      {fault && (
        <span class="fault" role="status">
          <TriangleAlert size={15} /> {fault}
        </span>
      )}
      <span class="sentence-tools">
        {tool}
        <Choice<Other>
          label={`More for this ${kind}`}
          text=""
          face={MENU_FACE}
          options={[...items, { label: 'Delete', run: erase }].map((item) => ({ ...item, value: item }))}
          onChoose={({ run }) => run()}
        />
      </span>
    </div>
  );
}
