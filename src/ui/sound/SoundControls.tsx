import { Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { Session } from '../../client/connection/session';
import { IconButton } from '../parts/IconButton';
import '../styles/sound.css';
import { speaker } from './speaker';
import { soundOnGmScreen, useSound } from './use-sound';

/** The table has one volume and one mute, which the GM and the table screen both set. */
function Volume({ session }: { session: Session }): JSX.Element {
  const { volume, muted } = session.roomStatus.sound;
  const [held, setHeld] = useState<number | null>(null);
  const set = (volume: number): Promise<void> =>
    session.commandRoom({ type: 'sound', changes: { volume, muted: false } }).then(() => setHeld(null));
  return (
    <div class="volume" data-muted={muted}>
      <IconButton
        label="Mute"
        pressed={muted}
        onClick={() => session.commandRoom({ type: 'sound', changes: { muted: !muted } })}
      >
        {muted ? <VolumeX size={16} /> : <Volume2 size={16} />}
      </IconButton>
      <input
        type="range"
        aria-label="Volume"
        step={5}
        value={held ?? volume}
        onInput={({ currentTarget }) => setHeld(currentTarget.valueAsNumber)}
        onChange={({ currentTarget }) => set(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** The table screen's sound, and its controls. Until the browser allows it, they are a request for a tap. */
export function TableSound({ board, session }: { board: Board; session: Session }): JSX.Element {
  const { display, sound } = session.roomStatus;
  useSound(board, !display.blank, display.rotation);
  if (speaker.isAllowed.value || sound.muted || sound.volume === 0) return <Volume session={session} />;
  return (
    <button type="button" class="quiet small sound-prompt" onClick={() => speaker.allow()}>
      <VolumeX size={16} /> Tap or press a key for sound
    </button>
  );
}

export function SoundSettings({ session }: { session: Session }): JSX.Element {
  return (
    <>
      <fieldset class="segmented">
        <legend>Sound</legend>
        <Volume session={session} />
      </fieldset>
      <label class="check">
        <input
          type="checkbox"
          checked={soundOnGmScreen.value === true}
          onChange={({ currentTarget }) => {
            soundOnGmScreen.value = currentTarget.checked;
          }}
        />
        Play the table’s sound on this screen too
      </label>
    </>
  );
}
