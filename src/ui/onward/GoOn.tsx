import { ChevronsRight } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../client/connection/session';
import { whyStays } from '../../engine/commands/encounters/convoy';
import type { Ruleset } from '../../engine/contract/ruleset';
import { scriptOf } from '../../engine/store/script/queries';
import { belongsToPlayers } from '../../world/sides';
import { isTraffic } from '../../world/unit';
import { TravellerList } from '../backstage/TravellerList';
import { candidatesOf } from '../backstage/travellers';
import { useWork } from '../files/work';
import type { DialogProps } from '../gm/dialogs';
import { Dialog } from '../parts/Dialog';
import { Warning } from '../parts/Warning';
import { useLinked } from './link';
import '../styles/gm/onward.css';

interface Props {
  session: Session;
  ruleset: Ruleset;
  onGone?(): void;
  /** Other buttons. */
  children?: ComponentChildren;
}

/** Who goes on to the linked encounter, and the button that takes them there. */
export function GoOn({ session, ruleset, onGone, children }: Props): JSX.Element | null {
  const { view } = session;
  const { onward } = scriptOf(view);
  const linked = useLinked(session, onward);
  const [chosen, setChosen] = useState<Record<string, boolean>>({});
  const work = useWork();
  if (!onward || !linked) return null;

  const units = view.all('unit').filter((unit) => belongsToPlayers(unit) || (ruleset.canAct(unit) && !isTraffic(unit)));
  units.sort((a, b) => Number(!!whyStays(view, ruleset, a)) - Number(!!whyStays(view, ruleset, b)));
  const candidates = candidatesOf(view, ruleset, units).map(({ unit, look }) => {
    const why = whyStays(view, ruleset, unit);
    return { unit, look, state: why ?? (unit.fogged ? 'unseen' : ''), ticked: chosen[unit.id] ?? !why };
  });
  const bring = candidates.flatMap(({ unit, ticked }) => (ticked ? unit.id : []));
  const left = candidates.flatMap(({ unit, ticked }) => (!ticked && belongsToPlayers(unit) ? unit.name : []));
  const tick = (id: string, on: boolean): void => setChosen({ ...chosen, [id]: on });
  const go = async (): Promise<void> => {
    if (await work.run(session.send({ type: 'show', encounter: onward.to, bring, underWay: true }))) onGone?.();
  };
  return (
    <div class="go-on">
      <TravellerList travellers={{ candidates, sides: view.sides, tick }} />
      {left.length > 0 && <p class="risk">The party leaves {new Intl.ListFormat('en-GB').format(left)} behind.</p>}
      {linked.fault && <Warning>{linked.fault}</Warning>}
      {work.refusal}
      <div class="button-row">
        <button type="button" class="primary" disabled={work.busy || !!linked.fault} data-once onClick={go}>
          <ChevronsRight size={18} /> {linked.isRoad ? 'Onto the road' : `On to ${linked.name}`}
        </button>
        {children}
      </div>
    </div>
  );
}

export function GoOnDialog({ session, board, onClose }: DialogProps): JSX.Element {
  return (
    <Dialog title="Who goes on?" onClose={onClose}>
      <GoOn session={session} ruleset={board.ruleset} onGone={onClose} />
    </Dialog>
  );
}
