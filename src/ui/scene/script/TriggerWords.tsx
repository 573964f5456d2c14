import type { JSX } from 'preact';
import { triggerOf } from '../../../client/script/rewording';
import type { Edit, Saved } from '../../../client/script/writer';
import type { ScriptEvent, Trigger } from '../../../engine/store/script/event';
import { MAX_NAME_LETTERS } from '../../../world/unit';
import { Blank } from '../parts/Blank';
import { Choice } from '../parts/Choice';
import { useEditor } from '../scene-editor';
import { Count, OneOf, roundInWords } from '../words/plain';
import { Named } from '../words/Subject';
import { WhoWords } from '../words/Who';

// biome-ignore format: a table
const OPENINGS = [
  { kind: 'round',  repeats: false, text: 'At the start of',    label: 'At the start of a round' },
  { kind: 'enters', repeats: false, text: 'When',               label: 'When a unit…' },
  { kind: 'button', repeats: false, text: 'When you press',     label: 'When you press a button' },
  { kind: 'round',  repeats: true,  text: 'Every round from',   label: 'Every round' },
  { kind: 'enters', repeats: true,  text: 'Whenever',           label: 'Whenever a unit…' },
  { kind: 'button', repeats: true,  text: 'Whenever you press', label: 'Whenever you press a button' },
] as const;

type Opening = (typeof OPENINGS)[number];

const VERBS = {
  enters: 'enters',
  tile: 'reaches',
  'at-all': 'is hurt',
  badly: 'is badly hurt',
  'put-out': 'is taken out',
};

/** An event's words up to its comma. The first also says whether it happens once. */
export function TriggerWords({ event, edit }: { event: ScriptEvent; edit: Edit<ScriptEvent> }): JSX.Element {
  const editor = useEditor();
  const { when } = event;
  const { route } = editor.board.link.view.scene;
  const { tile: _, ...offRoad } = VERBS;
  const set = (fields: Partial<Trigger>): Saved =>
    edit((now) => (now.when.kind === when.kind ? { ...now, when: { ...now.when, ...fields } as Trigger } : now));
  const isChosen = ({ kind, repeats }: Opening): boolean =>
    repeats === event.repeats && kind === ('who' in when ? 'enters' : when.kind);
  const open = ({ kind, repeats }: Opening): Saved =>
    edit((now) => ({
      ...now,
      repeats,
      when: kind === 'enters' && 'who' in now.when ? now.when : triggerOf(kind, editor.guesses, now.when),
    }));
  const changeVerb = (verb: keyof typeof VERBS): Saved =>
    edit((now) => {
      const isHurt = verb === 'at-all' || verb === 'badly';
      const changed = triggerOf(isHurt ? 'hurt' : verb, editor.guesses, now.when);
      if (changed.kind === 'hurt' && isHurt) return { ...now, when: { ...changed, how: verb } };
      // "Anyone" must not turn into "everyone" with the verb.
      return {
        ...now,
        when: changed.kind === 'put-out' && changed !== now.when ? { ...changed, all: false } : changed,
      };
    });
  return (
    <>
      <Choice<Opening>
        label="When"
        text={OPENINGS.find(isChosen)?.text ?? ''}
        options={OPENINGS.map((each) => ({
          label: each.label,
          value: each,
          chosen: isChosen(each),
          heading: each.repeats ? 'Every time' : 'Once',
        }))}
        onChoose={open}
      />
      {when.kind === 'round' && (
        <Count label="Round" value={when.round} inWords={roundInWords} comma onChoose={(round) => set({ round })} />
      )}
      {when.kind === 'button' && (
        <Blank
          label="Name of the button"
          value={when.label}
          placeholder="its name"
          maxLength={MAX_NAME_LETTERS}
          quoted
          comma
          onSave={(label) => set({ label })}
        />
      )}
      {'who' in when && (
        <>
          <WhoWords who={when.who} all={when.kind === 'put-out' ? when.all : undefined} onChange={set} />
          <OneOf
            label="Does what"
            words={(route || when.kind === 'tile' ? VERBS : offRoad) as typeof VERBS}
            value={when.kind === 'hurt' ? when.how : when.kind}
            comma={when.kind !== 'enters' && when.kind !== 'tile'}
            onChoose={changeVerb}
          />
        </>
      )}
      {when.kind === 'tile' && (
        <Count
          label="Tile"
          value={when.tile}
          most={route?.length}
          inWords={(tile) => `tile ${tile}`}
          comma
          onChoose={(tile) => set({ tile })}
        />
      )}
      {when.kind === 'enters' && (
        <Named label="Area" kind="area" id={when.area} comma onChoose={(area) => set({ area })} />
      )}
    </>
  );
}
