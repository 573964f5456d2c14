import type { JSX } from 'preact';
import type { Session } from '../../client/connection/session';
import { Warning } from './Warning';

/** Says so while a tap is on its way, or the link is down. */
export function LinkNotice({ session }: { session: Session }): JSX.Element | null {
  const { linkTrouble } = session;
  if (!linkTrouble) return null;
  return session.link.value === 'online' ? <p>{linkTrouble}</p> : <Warning>{linkTrouble}</Warning>;
}
