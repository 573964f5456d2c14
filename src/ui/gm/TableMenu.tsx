import { Play, Redo2, Settings, Smartphone, Tv, Undo2 } from 'lucide-preact';
import type { ComponentChildren, JSX, TargetedMouseEvent } from 'preact';
import type { Session } from '../../client/connection/session';
import type { Sketch } from '../../client/tools/edit/sketch';
import { tablePath } from '../../protocol/home';
import { fightOrChase } from '../../world/scene';
import { reachStep } from '../hints/progress';
import { Menu } from '../parts/Menu';
import { OwnDice } from '../parts/OwnDice';

export type MenuItem =
  | 'house'
  | 'handout'
  | 'shortcuts'
  | 'summary'
  | 'players'
  | 'display'
  | 'preview'
  | 'encounters'
  | 'files'
  | 'autopilot'
  | 'simulate';

/** A window, unlike a tab, can be dragged straight to the projector. */
function openInWindow(event: TargetedMouseEvent<HTMLAnchorElement>): void {
  const { href, target } = event.currentTarget;
  if (open(href, target, 'popup,width=1280,height=720')) event.preventDefault();
}

interface Props {
  session: Session;
  /** While something is being traced, undo and redo step through its corners. */
  sketch: Sketch;
  onOpen(item: MenuItem): void;
  /** These go after Undo and Redo. */
  children?: ComponentChildren;
}

/** Undo, redo, who is connected, the state of the connection, and the table's settings. */
export function TableMenu({ session, sketch, onOpen, children }: Props): JSX.Element {
  const { view, roomStatus } = session;
  const { backstage, paused } = roomStatus;
  const history = session.history.value;
  const online = session.link.value === 'online';
  const stepOf = (type: 'undo' | 'redo'): string | undefined =>
    sketch.canTravel(type) ? 'Corner' : history?.[type]?.label;
  const travel = (type: 'undo' | 'redo', label: string, icon: JSX.Element): JSX.Element => (
    <button
      type="button"
      class="quiet square"
      aria-label={label}
      title={stepOf(type) ? `${label}: ${stepOf(type)}` : `Nothing to ${type}`}
      disabled={!stepOf(type)}
      onClick={() => sketch.travel(type) || session.send({ type })}
    >
      {icon}
    </button>
  );
  const command = (label: string, run: () => unknown): JSX.Element => (
    <button type="button" onClick={run}>
      {label}
    </button>
  );
  const item = (name: MenuItem, label: string): JSX.Element => command(label, () => onOpen(name));
  return (
    <div class="table-menu">
      {history && travel('undo', 'Undo', <Undo2 size={20} />)}
      {history && travel('redo', 'Redo', <Redo2 size={20} />)}
      {children}
      {!online && <span class="link risk">Offline</span>}
      {!backstage && <Company session={session} onOpen={onOpen} />}
      <Menu label="Settings" icon={<Settings size={20} />}>
        <fieldset>
          <legend class="caps">This encounter</legend>
          {item('autopilot', 'Autopilot')}
          {item('simulate', 'Try this encounter')}
          {!backstage && command('Replay', () => session.replay({ type: 'open' }))}
          {backstage && !view.fight.on && command('Start the fight', () => session.send({ type: 'fight', on: true }))}
          {view.fight.on && item('summary', `End the ${fightOrChase(view.scene)}`)}
        </fieldset>
        <fieldset>
          <legend class="caps">This table</legend>
          {item('encounters', 'Encounters')}
          {item('files', 'Checkpoints and files')}
          {item('house', 'House rules')}
          <OwnDice session={session} />
        </fieldset>
        <fieldset>
          <legend class="caps">{backstage ? 'The players, at the table' : 'The players'}</legend>
          {!backstage && item('handout', 'Show text or a picture')}
          {item('display', 'Table screen settings')}
          {item('preview', 'See what the players see')}
          {!paused && command('Pause the players', () => session.commandRoom({ type: 'pause', on: true }))}
          {paused &&
            backstage &&
            command('Let the players resume', () => session.commandRoom({ type: 'pause', on: false }))}
        </fieldset>
        <fieldset>
          <legend class="caps">Hexroad</legend>
          {item('shortcuts', 'Keyboard shortcuts')}
          {command('Show the hints again', () => reachStep('move'))}
          <a href="/">All tables</a>
        </fieldset>
      </Menu>
    </div>
  );
}

function Company({ session, onOpen }: Omit<Props, 'sketch'>): JSX.Element {
  const { roomStatus } = session;
  const connected = roomStatus.players.filter((player) => player.online).length;
  return (
    <>
      {roomStatus.paused && (
        <button type="button" class="small primary" onClick={() => session.commandRoom({ type: 'pause', on: false })}>
          <Play size={14} /> Resume
        </button>
      )}
      <button type="button" class="company-link quiet" data-live={connected > 0} onClick={() => onOpen('players')}>
        <Smartphone size={18} /> Players{roomStatus.players.length > 0 && ` ${connected}/${roomStatus.players.length}`}
      </button>
      <a
        class="company-link"
        data-live={roomStatus.screens > 0}
        href={tablePath(roomStatus.joinLinks?.screenKey ?? '')}
        target="hexroad-table"
        onClick={openInWindow}
      >
        <Tv size={18} /> Table screen
      </a>
    </>
  );
}
