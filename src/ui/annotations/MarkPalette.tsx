import {
  ArrowUpRight,
  Circle,
  Cone,
  Eye,
  EyeOff,
  type LucideIcon,
  Pencil,
  Radio,
  RectangleHorizontal,
  Ruler,
  Type,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Session } from '../../client/connection/session';
import { isPassing, type MarkKind } from '../../client/tools/marking';
import { authorOf } from '../../engine/visibility/annotations';
import { PlayersMark } from './PlayersMark';
import '../styles/annotations.css';

// biome-ignore format: a table
export const MARK_KINDS: Record<MarkKind, { label: string; Icon: LucideIcon; key?: string }> = {
  ruler:  { label: 'Ruler',  Icon: Ruler, key: 'M' },
  sight:  { label: 'Sight',  Icon: Eye,   key: 'S' },
  ping:   { label: 'Ping',   Icon: Radio, key: 'G' },
  pen:    { label: 'Pen',    Icon: Pencil },
  arrow:  { label: 'Arrow',  Icon: ArrowUpRight },
  text:   { label: 'Text',   Icon: Type },
  circle: { label: 'Circle', Icon: Circle },
  cone:   { label: 'Cone',   Icon: Cone },
  line:   { label: 'Line',   Icon: RectangleHorizontal },
};

const KINDS = Object.keys(MARK_KINDS) as MarkKind[];

export function MarkPalette({
  board,
  session,
  onPick,
}: {
  board: Board;
  session: Session;
  onPick?(): void;
}): JSX.Element {
  const { marking, link } = board;
  const { annotations } = board.tools.annotate;
  const isGm = link.seat.role === 'gm';
  const isOwn = annotations.settled.value.map(({ author }) => author === authorOf(link.seat));
  const clear = (label: string, all: boolean): JSX.Element => (
    <button type="button" class="quiet small" onClick={() => annotations.send({ kind: 'clear', all })}>
      {label}
    </button>
  );
  const pick = (kind: MarkKind): void => {
    marking.pick(kind);
    onPick?.();
  };
  return (
    <section class="catalogue mark-palette" aria-label="Mark">
      <div class="mark-kinds">
        {KINDS.filter((kind) => marking.mayDraw || isPassing(kind)).map((kind) => {
          const { label, Icon, key } = MARK_KINDS[kind];
          return (
            <button
              key={kind}
              type="button"
              class="quiet"
              title={key && `${label} (${key})`}
              aria-pressed={marking.inHand.value === kind}
              onClick={() => pick(kind)}
            >
              <Icon size={18} /> {label}
            </button>
          );
        })}
      </div>
      <fieldset class="mark-audience" aria-label="Who sees it">
        <button type="button" aria-pressed={marking.isPrivate.value} onClick={() => marking.setPrivate(true)}>
          <EyeOff size={14} /> Only me
        </button>
        <button type="button" aria-pressed={!marking.isPrivate.value} onClick={() => marking.setPrivate(false)}>
          Everyone
        </button>
      </fieldset>
      {!marking.mayDraw && <p class="dim">The GM has switched off drawing.</p>}
      <footer>
        {isOwn.includes(true) && clear('Clear mine', false)}
        {isGm && isOwn.includes(false) && clear('Clear all', true)}
      </footer>
      {isGm && link.roomStatus.players.length > 0 && <PlayersMark session={session} />}
    </section>
  );
}
