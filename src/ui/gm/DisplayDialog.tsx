import type { JSX } from 'preact';
import type { Session } from '../../client/connection/session';
import { plural } from '../../engine/store/words';
import { tablePath } from '../../protocol/home';
import type { Display, JoinLinks } from '../../protocol/room';
import { Dialog } from '../parts/Dialog';
import { SoundSettings } from '../sound/SoundControls';
import { Doorway } from './Doorway';

interface Props {
  session: Session;
  onClose(): void;
}

/** How the table screen is set, and the way to open it on another device. */
export function DisplayDialog({ session, onClose }: Props): JSX.Element {
  const { display, screens, joinLinks } = session.roomStatus;
  const choices = <Key extends keyof Display>(
    title: string,
    key: Key,
    options: [Display[Key], string][],
  ): JSX.Element => (
    <fieldset class="segmented">
      <legend>{title}</legend>
      {options.map(([value, label]) => (
        <button
          key={label}
          type="button"
          aria-pressed={display[key] === value}
          onClick={() => session.commandRoom({ type: 'display', changes: { [key]: value } })}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
  const toggle = (label: string, key: 'blank' | 'touch'): JSX.Element => (
    <label class="check">
      <input
        type="checkbox"
        checked={display[key]}
        onChange={() => session.commandRoom({ type: 'display', changes: { [key]: !display[key] } })}
      />
      {label}
    </label>
  );
  return (
    <Dialog wide title="Table screen settings" onClose={onClose}>
      {choices('Camera', 'camera', [
        ['action', 'Follows the action'],
        ['gm', 'Follows mine'],
        ['locked', 'Locked'],
      ])}
      {choices('Turned by', 'rotation', [
        [0, '0°'],
        [90, '90°'],
        [180, '180°'],
        [270, '270°'],
      ])}
      {toggle('Players may drive and answer on it', 'touch')}
      {toggle('Blank it', 'blank')}
      <SoundSettings session={session} />
      <hr />
      <Doorway session={session} path={tablePath((joinLinks as JoinLinks).screenKey)} label="Link for another device">
        <p class="dim">
          {plural(screens, 'screen')} connected. To make its cells match your miniatures, use the ruler in its corner.
        </p>
        <button type="button" class="small" onClick={() => session.commandRoom({ type: 'renew-screen-key' })}>
          Withdraw this link
        </button>
      </Doorway>
    </Dialog>
  );
}

/** A table screen in a frame, so that it can show nothing that the players are not sent. */
export function PreviewDialog({ session, onClose }: Props): JSX.Element {
  const { screenKey } = session.roomStatus.joinLinks as JoinLinks;
  return (
    <Dialog wide title="What the players see" onClose={onClose}>
      <iframe class="players-view" title="What the players see" src={`/table?preview#key=${screenKey}`} />
    </Dialog>
  );
}
