import type { Session } from '../../client/connection/session';

/** A glance at another app is not worth a new connection. */
const ASLEEP_MS = 5000;

/** A device that has slept may hold a dead connection. */
export function reconnectOnWaking(session: Session): void {
  let hiddenAt = 0;
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > ASLEEP_MS) session.reconnect();
  });
  for (const change of ['online', 'offline']) addEventListener(change, () => session.reconnect());
}

/** Stops the display from sleeping while the page is in view. */
export function keepAwake(): void {
  // Plain http on a LAN has no wake lock.
  const hold = isSecureContext ? () => navigator.wakeLock?.request('screen') : playerOfNothing();
  // A browser lets go when the page is hidden, and may refuse on a low battery or until the page is touched.
  let refused = false;
  const ask = (): void => {
    refused = false;
    if (!document.hidden)
      hold()?.catch(() => {
        refused = true;
      });
  };
  document.addEventListener('visibilitychange', ask);
  addEventListener('pointerup', () => refused && ask());
  ask();
}

/** Browsers keep the display on for a live video, however small. This one is a single still pixel. */
function playerOfNothing(): () => Promise<void> {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  const context = canvas.getContext('2d');
  const video = Object.assign(document.createElement('video'), {
    className: 'keep-awake',
    ariaHidden: 'true',
    muted: true,
    playsInline: true,
    srcObject: canvas.captureStream(),
  });
  document.documentElement.append(video);
  return () => {
    context?.fillRect(0, 0, 1, 1);
    return video.play();
  };
}
