import { ArrowRight, UserPen } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Session } from '../../client/connection/session';
import type { GmBoard } from '../../client/gm-board';
import type { NoticeNews } from '../../protocol/room';
import type { Design } from '../../world/unit';
import { Ruling } from '../quick/Ruling';
import '../styles/notices.css';

interface Props<Kind> {
  board: GmBoard;
  session: Session;
  notice: Extract<NoticeNews, { kind: Kind }>;
}

/** What players have changed or brought. Each stays until the GM answers it, backstage too. */
export function Notices({ board, session }: { board: GmBoard; session: Session }): JSX.Element {
  const [notice, ...later] = session.roomStatus.notices;
  const isPlacing = board.tools.add.template.value !== null;
  return (
    <div class="notices" aria-live="polite">
      {notice && !isPlacing && (
        <section key={notice.id} aria-label="From a player">
          <header>
            <UserPen size={20} />
            <p>
              <b>{notice.player}</b> {notice.kind === 'edits' ? 'changed' : 'brings'} <b>{notice.name}</b>
            </p>
            {later.length > 0 && <small>{later.length} more</small>}
          </header>
          {notice.kind === 'edits' ? (
            <Edits board={board} session={session} notice={notice} />
          ) : (
            <Vehicle board={board} session={session} notice={notice} />
          )}
        </section>
      )}
      {!session.roomStatus.replaying && <Ruling key={session.view.game.encounter} board={board} />}
    </div>
  );
}

function Edits({ session, notice: { id, latest, changes } }: Props<'edits'>): JSX.Element {
  const review = (keep: boolean): unknown => session.send({ type: 'review', notice: id, latest, keep });
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ul tabIndex={0} aria-label="Changes">
        {[...changes.entries()].map(([place, { kind, words }]) => (
          <li key={place}>
            <span class="dim">{words.field}</span>{' '}
            {kind === 'set' ? (
              <span>
                {words.before} <ArrowRight size={13} aria-label="to" /> <b>{words.after}</b>
              </span>
            ) : (
              <span>
                <b>{kind === 'add' ? 'Added' : 'Removed'}</b> {kind === 'add' ? words.after : words.before}
              </span>
            )}
          </li>
        ))}
      </ul>
      <div class="button-row">
        <button type="button" class="small" data-once onClick={() => review(true)}>
          Keep
        </button>
        <button type="button" class="small" data-once onClick={() => review(false)}>
          Take back
        </button>
      </div>
    </>
  );
}

/** The Add tool then goes back to how it was, or the GM's next foe would join the party. */
function startPlacing(board: GmBoard, design: Design): void {
  const { add } = board.tools;
  const [side, hidden] = [add.side.value, add.hidden.value];
  board.pick('add');
  add.side.value = 'party';
  add.hidden.value = false;
  add.arm(design);
  const stop = add.template.subscribe((template) => {
    if (template === design) return;
    stop();
    // The tool reads these just after it lets go of the design.
    queueMicrotask(() => {
      add.side.value = side;
      add.hidden.value = hidden;
      if (board.toolName.value === 'add') board.pick('drive');
    });
  });
}

function Vehicle({ board, session, notice: { id } }: Props<'vehicle'>): JSX.Element {
  const { backstage, replaying } = session.roomStatus;
  const record = session.view.get('notice', id);
  const design = record?.kind === 'vehicle' ? record.design : null;
  return (
    <>
      <p class="dim">It is on no map until you place it. Then it is theirs to play.</p>
      <div class="button-row">
        {backstage ? (
          <button type="button" class="small" data-once onClick={() => session.visit(null)}>
            Go to the table
          </button>
        ) : (
          <button
            type="button"
            class="small"
            disabled={replaying}
            onClick={() => design && startPlacing(board, design)}
          >
            Place it
          </button>
        )}
        <button
          type="button"
          class="small"
          data-once
          onClick={() => session.send({ type: 'review', notice: id, keep: false })}
        >
          Turn it away
        </button>
      </div>
    </>
  );
}
