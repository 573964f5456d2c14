import { TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Session } from '../../client/connection/session';
import { exitName } from '../../engine/goals/exit';
import { EDGES } from '../../engine/store/script/goal';
import type { Exit, Onward } from '../../engine/store/script/onward';
import { scriptOf } from '../../engine/store/script/queries';
import { capitalised } from '../../engine/store/words';
import { isRollingRoad } from '../../world/scene';
import { encounters } from '../backstage/encounter-list';
import { useWork } from '../files/work';
import { Choice, type Option } from '../scene/parts/Choice';
import { Section } from '../scene/parts/Section';
import { useEditor } from '../scene/scene-editor';
import { ADD_FACE } from '../scene/words/plain';
import { Named, type Other } from '../scene/words/Subject';
import { newChase, useLinked } from './link';

const TITLE = 'What comes next';
const ANY_EDGE: Exit = { kind: 'edge', edge: 'any' };

/** Where a fixed map's exit or a road's finish leads. */
export function OnwardSection({ session, onGoOn }: { session: Session; onGoOn(): void }): JSX.Element {
  const { ruleset } = useEditor().board;
  const { view } = session;
  const { onward } = scriptOf(view);
  const linked = useLinked(session, onward);
  const work = useWork();
  if (!ruleset.roads)
    return (
      <Section title={TITLE}>
        <p class="dim">{ruleset.title} has no rules for a chase, so no exit can lead onto the road.</p>
      </Section>
    );

  const exit = isRollingRoad(view.scene) ? undefined : (onward?.exit ?? ANY_EDGE);
  const write = (next: Onward | null): unknown => work.run(session.send({ type: 'lead-on', onward: next }));
  const makeChase = async (from: Exit): Promise<void> => {
    const made = await work.run(newChase(session, from));
    if (made) write({ ...made, exit: from });
  };
  const targets = (): Option<Other['run']>[] => [
    ...encounters.value
      .filter(({ id, deleted, isRoad }) => id !== view.game.encounter && !deleted && (isRoad || !exit))
      .map(({ id, name }) => ({ label: name, chosen: id === onward?.to, value: () => write({ to: id, name, exit }) })),
    ...(exit ? [{ label: 'A new chase', value: () => makeChase(exit) }] : []),
    ...(onward ? [{ label: 'Nowhere', value: () => write(null) }] : []),
  ];
  const choose = (run: Other['run']): unknown => run();
  if (!onward || !linked) {
    const add = <Choice label="Lead on to" text="" face={ADD_FACE} options={targets} onChoose={choose} />;
    return (
      <Section title={TITLE} action={add}>
        <p class="dim">{exit ? 'An exit can lead onto the road.' : 'The finish can lead to another encounter.'}</p>
        {work.refusal}
      </Section>
    );
  }

  const edges = EDGES.map((edge): Other => {
    const way: Exit = { kind: 'edge', edge };
    const chosen = exit?.kind === 'edge' && exit.edge === edge;
    return { label: capitalised(exitName(view, way) ?? ''), chosen, run: () => write({ ...onward, exit: way }) };
  });
  const fault = linked.fault ?? (exit && exitName(view, exit) === undefined && 'Its area was deleted.');
  const goOn = !session.roomStatus.backstage && (
    <button type="button" class="scene-add" onClick={onGoOn}>
      Go on now…
    </button>
  );
  return (
    <Section title={TITLE} action={goOn}>
      <div class="scene-sentence">
        {exit ? (
          <Named
            label="Exit"
            kind="area"
            id={exit.kind === 'area' ? exit.id : undefined}
            others={edges}
            onChoose={(id) => write({ ...onward, exit: { kind: 'area', id } })}
          />
        ) : (
          'The finish'
        )}{' '}
        leads to{' '}
        <Choice label="Leads to" text={linked.name} missing={!!linked.fault} options={targets} onChoose={choose} />
        {fault && (
          <span class="fault" role="status">
            <TriangleAlert size={15} /> {fault}
          </span>
        )}
      </div>
      {work.refusal}
    </Section>
  );
}
