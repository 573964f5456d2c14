import { EyeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sideName } from '../../../client/script/examples';
import { deadlineOf, withFeat } from '../../../client/script/rewording';
import type { Edit, Saved } from '../../../client/script/writer';
import { cautionFor } from '../../../engine/goals/caution';
import {
  type Edge,
  type Feat,
  type Goal,
  MAX_ENDING_LETTERS,
  MAX_GATES,
  MAX_LAPS,
  WHOEVER,
} from '../../../engine/store/script/goal';
import { faultIn } from '../../../engine/store/script/queries';
import { agreeing } from '../../../engine/store/sides/side-words';
import { plural } from '../../../engine/store/words';
import { Blank } from '../parts/Blank';
import { useEditor } from '../scene-editor';
import { AreaList } from '../words/AreaList';
import { Count, OneOf, roundInWords } from '../words/plain';
import { Named } from '../words/Subject';
import { WhoWords } from '../words/Who';
import { Sentence } from './Sentence';

const FEATS: Record<Feat['kind'], string> = {
  reaches: 'reaches',
  leaves: 'leaves by',
  holds: 'holds',
  survives: 'survives until',
  'put-out': 'is taken out',
  races: 'races through',
};

const EDGE_WORDS: Record<Edge, string> = {
  any: 'any edge',
  north: 'the north edge',
  east: 'the east edge',
  south: 'the south edge',
  west: 'the west edge',
};

/** "Party wins when Tanker reaches East gate by round 8." */
export function GoalSentence({ goal, label }: { goal: Goal; label: string }): JSX.Element {
  const editor = useEditor();
  const { view } = editor.board.link;
  const [isWording, setWording] = useState(false);
  const edit = editor.writer.editOf('goal', goal.id);
  const set = (fields: Partial<Goal>): Saved => edit((now) => ({ ...now, ...fields }));
  const limit = (round: number): Saved =>
    edit(({ byRound: _, ...now }) => ({ ...now, ...(round > 0 && { byRound: round }) }));
  const side = sideName(view, goal.side);
  const isAnyones = goal.side === WHOEVER;
  const mayLimit = !goal.byRound && goal.feat.kind !== 'survives';
  const items = [
    ...(mayLimit ? [{ label: 'Set a time limit', run: () => limit(deadlineOf(editor.guesses)) }] : []),
    { label: goal.secret ? 'Show it to the players' : 'Keep it secret', run: () => set({ secret: !goal.secret }) },
    ...(goal.ending ? [] : [{ label: 'Write the ending', run: () => setWording(true) }]),
    { label: 'Duplicate', run: () => editor.add('goal', goal) },
  ];
  return (
    <Sentence
      kind="goal"
      id={goal.id}
      label={label}
      fault={faultIn(view, goal) ?? cautionFor(view, goal)}
      items={items}
    >
      {goal.secret && (
        <span class="sentence-tag paper" title="The players are not told of it">
          <EyeOff size={13} /> Secret
        </span>
      )}
      <Named
        label="Side"
        kind="side"
        id={isAnyones ? undefined : goal.side}
        others={[{ label: 'Whichever side does it', text: side, chosen: isAnyones, run: () => set({ side: WHOEVER }) }]}
        onChoose={(id) => set({ side: id })}
      />
      <OneOf
        label="Result"
        words={{ wins: agreeing(side, 'win'), loses: agreeing(side, 'lose') }}
        value={goal.result}
        onChoose={(result) => set({ result })}
      />
      <span>when</span>
      <WhoWords who={goal.who} all={goal.all} inIt={isAnyones} onChange={set} />
      <OneOf
        label="Does what"
        words={FEATS}
        value={goal.feat.kind}
        onChoose={(kind) => edit((now) => withFeat(now, kind, editor.guesses))}
      />
      <FeatWords feat={goal.feat} edit={edit} />
      {goal.byRound && (
        <>
          <span>by</span>
          <Count label="Time limit" value={goal.byRound} inWords={roundInWords} none="No limit" onChoose={limit} />
        </>
      )}
      {(goal.ending || isWording) && (
        <>
          <span>and the table is told</span>
          <Blank
            label="Ending"
            value={goal.ending ?? ''}
            placeholder="how it ends"
            maxLength={MAX_ENDING_LETTERS}
            quoted
            takesFocus={isWording}
            onSave={(ending) => edit(({ ending: _, ...now }) => ({ ...now, ...(ending && { ending }) }))}
            onDone={() => setWording(false)}
          />
        </>
      )}
    </Sentence>
  );
}

function FeatWords({ feat, edit }: { feat: Feat; edit: Edit<Goal> }): JSX.Element | null {
  const change = (fieldsOf: (now: Feat) => Partial<Feat>): Saved =>
    edit((now) =>
      now.feat.kind === feat.kind ? { ...now, feat: { ...now.feat, ...fieldsOf(now.feat) } as Feat } : now,
    );
  const set = (fields: Partial<Feat>): Saved => change(() => fields);
  const area = 'area' in feat && <Named label="Area" kind="area" id={feat.area} onChoose={(id) => set({ area: id })} />;
  switch (feat.kind) {
    case 'reaches':
      return area || null;
    case 'leaves':
      return <OneOf label="Edge" words={EDGE_WORDS} value={feat.edge} onChoose={(edge) => set({ edge })} />;
    case 'holds':
      return (
        <>
          {area}
          <span>for</span>
          <Count
            label="How long"
            value={feat.rounds}
            inWords={(n) => plural(n, 'round')}
            onChoose={(rounds) => set({ rounds })}
          />
        </>
      );
    case 'survives':
      return <Count label="Round" value={feat.round} inWords={roundInWords} onChoose={(round) => set({ round })} />;
    case 'put-out':
      return null;
    case 'races':
      return (
        <>
          <AreaList
            noun="gate"
            areas={feat.gates}
            most={MAX_GATES}
            onChange={(changed) => change((now) => ({ gates: changed((now as typeof feat).gates) }))}
          />
          <span>for</span>
          <Count
            label="Laps"
            value={feat.laps}
            most={MAX_LAPS}
            inWords={(n) => plural(n, 'lap')}
            onChoose={(laps) => set({ laps })}
          />
        </>
      );
  }
}
