import { Check, EyeOff, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { withEffect } from '../../../client/script/rewording';
import { namesInBrief } from '../../../client/script/things';
import { type Effect, MAX_EFFECTS, type ScriptEvent } from '../../../engine/store/script/event';
import { faultIn, timesFired } from '../../../engine/store/script/queries';
import { entrantsOf } from '../../../engine/store/script/targets';
import { Choice } from '../parts/Choice';
import { useEditor } from '../scene-editor';
import { EFFECTS, EffectWords } from './EffectWords';
import { Sentence } from './Sentence';
import { TriggerWords } from './TriggerWords';

const AND_FACE = {
  class: 'sentence-tool',
  children: (
    <>
      <Plus size={14} /> and
    </>
  ),
};

const MORE_EFFECTS = Object.entries(EFFECTS).map(([kind, [, label]]) => ({ label, value: kind as Effect['kind'] }));

/** "At the start of round 3, reveal Second wave and say “Engines behind you.”" */
export function EventSentence({ event, label }: { event: ScriptEvent; label: string }): JSX.Element {
  const editor = useEditor();
  const { view } = editor.board.link;
  const { id, effects } = event;
  const edit = editor.writer.editOf('event', id);
  const times = timesFired(view, id);
  // Writing “bring on” hides them, which the GM may not expect.
  const waiting = effects
    .flatMap((effect) => (effect.kind === 'bring-on' ? entrantsOf(view, effect) : []))
    .filter(({ hidden }) => hidden);
  const and = (kind: Effect['kind']): void => {
    void edit((now) => withEffect(now, kind, editor.guesses));
    editor.wanted.value = id;
  };
  return (
    <Sentence
      kind="event"
      id={id}
      label={label}
      fault={faultIn(view, event)}
      items={[{ label: 'Duplicate', run: () => editor.add('event', event) }]}
      tool={
        effects.length < MAX_EFFECTS && (
          <Choice label="Add an effect" text="" face={AND_FACE} options={MORE_EFFECTS} onChoose={and} />
        )
      }
    >
      {times > 0 && (
        <span class="sentence-tag">
          <Check size={13} /> {times === 1 ? 'Happened' : `Happened ${times} times`}
        </span>
      )}
      <TriggerWords event={event} edit={edit} />
      {effects.map((_, index) => (
        <EffectWords key={index} event={event} index={index} edit={edit} />
      ))}
      {times === 0 && waiting.length > 0 && (
        <span class="sentence-note">
          <EyeOff size={14} /> Hidden until then: {namesInBrief([...new Set(waiting)])}
        </span>
      )}
    </Sentence>
  );
}
