import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Session } from '../../client/connection/session';
import { remembered } from '../parts/remembered';
import { CHIMES } from '../sound/chimes';
import { speaker } from '../sound/speaker';
import { type Call, onNewCall } from './call';

/** In milliseconds: on, off, on. */
const BUZZES: Record<Call, number[]> = { yourTurn: [200], question: [80, 70, 80] };
/** A question this soon after the player's own tap is one that they are looking at, such as their roll to hit. */
const OWN_TAP_MS = 1500;

const isSilenced = remembered<boolean>('no-chime');

function ring(call: Call): void {
  speaker.play({ sound: CHIMES[call] });
  // Safari has no vibration, and others allow it only after a tap.
  if (navigator.userActivation.hasBeenActive) navigator.vibrate?.(BUZZES[call]);
}

/** Chimes and vibrates when a turn or a question comes to this player. */
export function useChime(session: Session): void {
  const isOn = !isSilenced.value;
  useEffect(() => {
    if (!isOn) return;
    let tappedAt = Number.NEGATIVE_INFINITY;
    const noteTap = (): void => {
      tappedAt = performance.now();
    };
    addEventListener('click', noteTap);
    const stops = [
      () => removeEventListener('click', noteTap),
      speaker.allowOnTap(),
      onNewCall(session, (call) => (call === 'yourTurn' || performance.now() - tappedAt > OWN_TAP_MS) && ring(call)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [session, isOn]);
}

export function ChimeSwitch(): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={!isSilenced.value}
        onChange={({ currentTarget }) => {
          isSilenced.value = !currentTarget.checked;
        }}
      />
      Chime and vibrate for my turn
    </label>
  );
}
