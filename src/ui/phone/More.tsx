import type { JSX } from 'preact';
import { Log } from '../panel/Log';
import { TurnOrder } from '../turns/TurnOrder';
import { Details, type DetailsProps } from './Details';

/** The turn order, any unit's sheet, a player's settings and the whole log. */
export function More(props: DetailsProps): JSX.Element {
  return (
    <div class="panel">
      <section class="turn-strip">
        <TurnOrder board={props.board} />
      </section>
      <Details {...props} />
      <Log lines={props.session.view.all('log')} />
    </div>
  );
}
