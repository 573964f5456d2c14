import { ArrowLeft, EyeOff, Tv } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Session } from '../../client/connection/session';
import type { TableNews } from '../../protocol/encounters';
import '../styles/gm/backstage.css';

export function Banner({ news }: { news: TableNews }): JSX.Element {
  return (
    <p class="banner">
      <EyeOff size={24} />
      <span>
        <b>Only you see this.</b> The players are on {news.onTable}.
      </span>
    </p>
  );
}

interface Props {
  session: Session;
  news: TableNews;
  onShow(): void;
}

/** The way back also says when the table is waiting, since a tool's panel may cover the inset. */
export function WaysOut({ session, news: { waiting }, onShow }: Props): JSX.Element {
  return (
    <div class="ways-out">
      <button
        type="button"
        data-waiting={waiting !== null}
        title={waiting ?? undefined}
        data-once
        onClick={() => session.visit(null)}
      >
        <ArrowLeft size={18} />
        <span>Back to the table {waiting && <small>It is waiting for you</small>}</span>
      </button>
      <button type="button" class="show" onClick={onShow}>
        <Tv size={18} /> Show to players
      </button>
    </div>
  );
}
