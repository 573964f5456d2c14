import type { ComponentChildren, JSX } from 'preact';
import type { Session } from '../../client/connection/session';
import type { JoinLinks } from '../../protocol/room';
import { QrCode } from '../parts/QrCode';
import { Warning } from '../parts/Warning';

/** A page that was opened by a public name, as behind a proxy, passes that name on. */
const isLocal = (): boolean => ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

interface Props {
  session: Session;
  path: string;
  label: string;
  children: ComponentChildren;
}

/** A link for another device, as a QR code and as text. */
export function Doorway({ session, path, label, children }: Props): JSX.Element {
  const { address, addresses } = session.roomStatus.joinLinks as JoinLinks;
  const link = (isLocal() && address ? `http://${address}` : location.origin) + path;
  return (
    <div class="doorway">
      <QrCode text={link} label={`QR code: ${label}`} />
      <div>
        <a href={link} target="_blank" rel="noopener" aria-label={label}>
          {link.replace(/^http:\/\//, '')}
        </a>
        {isLocal() && !address && (
          <Warning>Only this computer can open it. Hexroad is not listening on a network.</Warning>
        )}
        {isLocal() && addresses.length > 1 && (
          <label class="field">
            <span>This computer’s address</span>
            <select
              value={address ?? ''}
              onChange={({ currentTarget }) => session.commandRoom({ type: 'address', address: currentTarget.value })}
            >
              {addresses.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </select>
          </label>
        )}
        {children}
      </div>
    </div>
  );
}
