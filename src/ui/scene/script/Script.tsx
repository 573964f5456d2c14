import type { JSX } from 'preact';
import { eventExamples, goalExamples } from '../../../client/script/examples';
import { unsummoned } from '../../../client/script/things';
import type { Scene } from '../../../world/scene';
import { Choice } from '../parts/Choice';
import { Section } from '../parts/Section';
import { useEditor } from '../scene-editor';
import { ADD_FACE } from '../words/plain';
import { EventSentence } from './EventSentence';
import { GoalSentence } from './GoalSentence';
import { Unsummoned } from './Unsummoned';

function usualWin({ route }: Scene): string {
  if (!route) return 'the last side standing wins';
  return route.partyPursues ? 'the party wins by stopping its quarry' : 'the party wins by reaching the finish';
}

export function Goals(): JSX.Element {
  const editor = useEditor();
  const { goals } = editor.writer.script.value;
  const add = (
    <Choice
      label="Add a goal"
      text=""
      face={ADD_FACE}
      options={() => goalExamples(editor.board.link.view, editor.guesses)}
      onChoose={(goal) => editor.add('goal', goal)}
    />
  );
  return (
    <Section title="Goals" label="What wins and loses" action={add}>
      {goals.length === 0 && <p class="dim">With none, {usualWin(editor.board.link.view.scene)}.</p>}
      {goals.map((goal, n) => (
        <GoalSentence key={goal.id} goal={goal} label={`Goal ${n + 1}`} />
      ))}
    </Section>
  );
}

export function Events(): JSX.Element {
  const editor = useEditor();
  const { events } = editor.writer.script.value;
  const add = (
    <Choice
      label="Add an event"
      text=""
      face={ADD_FACE}
      options={() => eventExamples(editor.board.link.view, editor.guesses)}
      onChoose={(event) => editor.add('event', event)}
    />
  );
  return (
    <Section title="Events" action={add}>
      {events.length === 0 && unsummoned(editor.board.link.view).length === 0 && (
        <p class="dim">Spring an ambush, a trap or a line of speech.</p>
      )}
      {events.map((event, n) => (
        <EventSentence key={event.id} event={event} label={`Event ${n + 1}`} />
      ))}
      <Unsummoned />
    </Section>
  );
}
