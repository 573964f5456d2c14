import type { JSX } from 'preact';
import { effectOf } from '../../../client/script/rewording';
import type { Edit, Saved } from '../../../client/script/writer';
import { readDice } from '../../../engine/store/notation/read';
import { type Effect, MAX_LINE_LETTERS, type ScriptEvent, type Whom } from '../../../engine/store/script/event';
import { unitsOf } from '../../../engine/store/script/queries';
import type { Reader } from '../../../engine/store/state';
import { fieldsOfSky, skyFrom } from '../../../world/sky';
import type { Unit } from '../../../world/unit';
import { Blank } from '../parts/Blank';
import { Choice } from '../parts/Choice';
import { useEditor } from '../scene-editor';
import { ConditionWords } from '../words/ConditionWords';
import { OrderWords } from '../words/OrderWords';
import { OneOf } from '../words/plain';
import { Named, Subject } from '../words/Subject';
import { WhomWords } from '../words/Who';

// biome-ignore format: a table
export const EFFECTS: Record<Effect['kind'], [verb: string, listed: string]> = {
  reveal:     ['reveal',   'reveal something hidden'],
  'bring-on': ['bring on', 'bring on units'],
  say:        ['say',      'say a line'],
  damage:     ['deal',     'deal damage'],
  condition:  ['make',     'set a condition'],
  door:       ['swing',    'open or shut a door'],
  order:      ['order',    'change orders'],
  hostility:  ['make',     'change who is hostile'],
  sky:        ['make it',  'change the time or the weather'],
  ask:        ['ask me',   'ask me first'],
};

const MAX_DICE_LETTERS = 60;

type Revealed = Extract<Effect, { kind: 'reveal' }>['what'];

const unitsNamed = (view: Reader, whom: Whom): Unit[] =>
  whom.kind === 'them' || whom.kind === 'inside' ? [] : unitsOf(view, whom);

interface Props {
  event: ScriptEvent;
  index: number;
  edit: Edit<ScriptEvent>;
}

const ARMOUR_WORDS = {
  front: 'damage',
  left: 'damage, from the left,',
  right: 'damage, from the right,',
  rear: 'damage, from behind,',
  ignored: 'damage, ignoring armour,',
};

const ROAD_WORDS = { behind: 'behind the party', ahead: 'ahead of the party' };
const TIME_WORDS = { day: 'day', dusk: 'dusk', night: 'night' };
const WEATHER_WORDS = { clear: 'with a clear sky', rain: 'with rain', dust: 'with dust' };

/** One effect, with the word that joins it to the last. */
export function EffectWords({ event: { id, when, effects }, index, edit }: Props): JSX.Element {
  const editor = useEditor();
  const effect = effects[index] as Effect;
  const change: Edit<Effect> = (changed) =>
    edit((now) => ({
      ...now,
      effects: now.effects.map((each, n) => (n === index && each.kind === effect.kind ? changed(each) : each)),
    }));
  const replace = (kind: Effect['kind'] | null): void => {
    if (kind) void change((now) => effectOf(kind, editor.guesses, when, now));
    else void edit((now) => ({ ...now, effects: now.effects.toSpliced(index, 1) }));
    editor.wanted.value = id;
  };
  const kinds = Object.keys(EFFECTS) as Effect['kind'][];
  return (
    <>
      {index > 0 && <span>{effects[index - 1]?.kind === 'ask' ? 'and if so' : 'and'}</span>}
      <Choice
        label="Effect"
        text={EFFECTS[effect.kind][0]}
        options={[
          ...kinds.map((kind) => ({ label: EFFECTS[kind][1], value: kind, chosen: kind === effect.kind })),
          ...(effects.length > 1 ? [{ label: 'Take this effect out', value: null }] : []),
        ]}
        onChoose={replace}
      />
      <Rest key={effect.kind} effect={effect} hasCause={'who' in when} change={change} />
    </>
  );
}

function Rest({ effect, hasCause, change }: { effect: Effect; hasCause: boolean; change: Edit<Effect> }): JSX.Element {
  const { view } = useEditor().board.link;
  const set = (fields: Partial<Effect>): Saved => change((now) => ({ ...now, ...fields }) as Effect);
  const whom = 'whom' in effect && (
    <WhomWords whom={effect.whom} hasCause={hasCause} onChoose={(chosen) => set({ whom: chosen })} />
  );
  switch (effect.kind) {
    case 'reveal':
      return (
        <Subject
          label="What"
          kinds={['group', 'area', 'hazard', 'unit']}
          thing={effect.what}
          onChoose={(what) => set({ what: what as Revealed })}
        />
      );
    case 'bring-on': {
      const put = (where: Partial<typeof effect>): Saved =>
        change((now) => ({ kind: 'bring-on', whom: (now as typeof effect).whom, ...where }));
      const ends = view.scene.route || effect.road ? (['behind', 'ahead'] as const) : [];
      const others = [
        ...ends.map((road) => ({ label: ROAD_WORDS[road], chosen: effect.road === road, run: () => put({ road }) })),
        { label: 'where they wait', chosen: effect.area === undefined && !effect.road, run: () => put({}) },
      ];
      return (
        <>
          {whom}
          <Named
            label="Where"
            kind="area"
            id={effect.area}
            prefix="at "
            others={others}
            onChoose={(area) => put({ area })}
          />
        </>
      );
    }
    case 'say':
    case 'ask':
      return (
        <Blank
          label={effect.kind === 'say' ? 'Line' : 'Question'}
          value={effect.text}
          placeholder={effect.kind === 'say' ? 'a line' : 'a question'}
          maxLength={MAX_LINE_LETTERS}
          quoted
          onSave={(text) => set({ text })}
        />
      );
    case 'damage': {
      // The server checks too, but its refusal would take with it any change that was sent just after.
      const save = (dice: string): Saved | string => {
        const read = dice === '' ? {} : readDice(dice);
        return 'refused' in read ? String(read.refused) : set({ dice });
      };
      return (
        <>
          <Blank label="Damage" value={effect.dice} placeholder="dice" maxLength={MAX_DICE_LETTERS} onSave={save} />
          <OneOf
            label="Armour"
            words={ARMOUR_WORDS}
            value={effect.ignoresArmour ? 'ignored' : (effect.facing ?? 'front')}
            onChoose={(armour) =>
              set(armour === 'ignored' ? { ignoresArmour: true } : { ignoresArmour: false, facing: armour })
            }
          />
          <span>to</span>
          {whom}
        </>
      );
    }
    case 'condition':
      return (
        <>
          {whom}
          <ConditionWords condition={effect.condition} onChange={(condition) => set({ condition })} />
        </>
      );
    case 'door':
      return (
        <>
          <Named label="Door" kind="door" id={effect.door} onChoose={(door) => set({ door })} />
          <OneOf
            label="Which way"
            words={{ open: 'open', shut: 'shut' }}
            value={effect.open ? 'open' : 'shut'}
            onChoose={(way) => set({ open: way === 'open' })}
          />
        </>
      );
    case 'order':
      return (
        <>
          {whom}
          <OrderWords order={effect.order} units={unitsNamed(view, effect.whom)} onChange={(order) => set({ order })} />
        </>
      );
    case 'sky': {
      const { time, weather } = fieldsOfSky(effect.sky);
      const alter = (fields: Parameters<typeof skyFrom>[0]): Saved =>
        change((now) => ({ kind: 'sky', sky: skyFrom({ ...(now as typeof effect).sky, ...fields }) }));
      return (
        <>
          <OneOf label="Time" words={TIME_WORDS} value={time} onChoose={(time) => alter({ time })} />
          <OneOf label="Weather" words={WEATHER_WORDS} value={weather} onChoose={(weather) => alter({ weather })} />
        </>
      );
    }
    case 'hostility':
      return (
        <>
          <Named label="Side" kind="side" id={effect.side} onChoose={(side) => set({ side })} />
          <OneOf
            label="Hostility"
            words={{ hostile: 'hostile to', peace: 'at peace with' }}
            value={effect.hostile ? 'hostile' : 'peace'}
            onChoose={(how) => set({ hostile: how === 'hostile' })}
          />
          <Named label="Other side" kind="side" id={effect.to} onChoose={(to) => set({ to })} />
        </>
      );
  }
}
