import { type ReadonlySignal, useComputed, useSignal } from '@preact/signals';
import { EyeOff, Flag, Play, TriangleAlert } from 'lucide-preact';
import type { CSSProperties, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Board } from '../../client/board';
import { memo } from '../../geometry/memo';
import { between, distance, type Point } from '../../geometry/point';
import type { Box } from '../../geometry/polygon';
import { toScreen } from '../../geometry/viewport';
import { isRollingRoad } from '../../world/scene';
import { HANDLE_PIXELS, handleRadius } from '../../world/token';
import { annotationLabels } from '../annotations/labels';
import { SideMark } from '../parts/SideMark';
import { BADGE_PIXELS, Badges, captionsOf } from './Badges';
import { calloutLabels } from './callouts';
import { Layout, type Size } from './layout';
import { gistOf, type Label, type Note, type Overlay } from './overlays/overlay';
import { PlanCard } from './PlanCard';
import { Sliding, sheetViewOf } from './Sliding';

const LABEL_HEIGHT = 26;
const NOTED_HEIGHT = 44;
/** With more units than this on the screen, their tags would bury them. */
const MAX_TAGS = 30;

const ICONS = { start: Play, warning: TriangleAlert, hidden: EyeOff, goal: Flag };

function LabelIcon({ icon }: { icon: keyof typeof ICONS }): JSX.Element {
  const Icon = ICONS[icon];
  return <Icon size={13} />;
}

/** How a screen differs from the others, as far as its labels care. */
export interface MapChrome {
  /** How much larger than on a laptop the labels are. */
  scale: number;
  /** The plan's card sits by the ghost. */
  planCard: boolean;
  /** There is little room, so tags are brief, and only those that matter now are sure of a place. */
  cramped?: boolean;
  /** How many pixels at the right the camera should keep the action out of. */
  coveredRight: number;
  /** What the screen's own panels hide. */
  covers(size: Size, onRoad: boolean): Box[];
}

const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
ruler.font = '600 14px Barlow, sans-serif';

const widths = memo<number>(1000);
const widthOf = (text: string): number => widths(text, () => Math.ceil(ruler.measureText(text).width));

function sizeOf({ text, detail, icon, tag: pip }: Label, note: Note | undefined): Size {
  const words = widthOf(detail ? `${text} ${detail}` : text) + (pip || icon ? 40 : 22);
  const width = captionsOf(pip?.marks ?? []).reduce((sum, caption) => sum + widthOf(caption) + BADGE_PIXELS, words);
  return note
    ? { width: Math.max(width, widthOf(note.text) + 22), height: NOTED_HEIGHT }
    : { width, height: LABEL_HEIGHT };
}

const placedAt = ({ left, top }: Box, scale: number): CSSProperties => ({
  translate: `${Math.round(left)}px ${Math.round(top)}px`,
  scale: String(scale),
});

/** From a tag to the edge of its token, since in a crowd the nearest token may be another's. */
function leaderTo({ left, top, right, bottom }: Box, at: Point, clear: Label['clear']): Record<string, number> {
  const from = { x: Math.min(right, Math.max(left, at.x)), y: Math.min(bottom, Math.max(top, at.y)) };
  const radius = typeof clear === 'number' ? clear : Math.min(clear.x, clear.y);
  const to = between(at, from, Math.min(1, radius / (distance(at, from) || 1)));
  return { x1: from.x, y1: from.y, x2: to.x, y2: to.y };
}

const enlarged = ({ width, height }: Size, scale: number): Size => ({ width: width * scale, height: height * scale });

/** Name tags, notes and the plan's card, kept off each other and off the path. */
export function MapLabels({
  board,
  overlay,
  chrome: { scale, planCard, cramped, covers },
}: {
  board: Board;
  overlay: ReadonlySignal<Overlay>;
  chrome: MapChrome;
}): JSX.Element {
  const view = useMemo(() => sheetViewOf(board.camera), [board]).value;
  const { viewport, margin } = view;
  const cardRef = useRef<HTMLDivElement>(null);
  const cardSize = useSignal<Size>({ width: 260, height: 130 });
  const layout = new Layout(viewport, overlay.value, covers(viewport, isRollingRoad(board.link.view.scene)));

  const unit = board.selection.unit.value;
  const anchor = useComputed(() => {
    const aim = planCard && board.plan.aim.value;
    return aim && (overlay.value.tokens.find(({ look }) => look === 'ghost')?.pose ?? aim.point);
  }).value;
  const clear = unit ? handleRadius(unit, viewport.zoom) * viewport.zoom + HANDLE_PIXELS : 0;
  const card = anchor && layout.claim(toScreen(viewport, anchor), clear, enlarged(cardSize.value, scale), true);

  // Asking the card for its size would make the browser lay the page out at every move of the pointer.
  const hasCard = Boolean(card);
  useLayoutEffect(() => {
    const element = cardRef.current;
    if (!hasCard || !element) return;
    const observer = new ResizeObserver(() => {
      cardSize.value = { width: element.offsetWidth, height: element.offsetHeight };
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [hasCard, cardSize]);

  const annotations = annotationLabels(board, layout, viewport, scale);
  const inFocus = [board.link.view.fight.active, unit?.id, board.aiming.target.value?.unit];
  const wrecks = overlay.value.tokens.flatMap(({ id, look }) => (look === 'wreck' && !inFocus.includes(id) ? id : []));
  const isMinor = ({ key, style }: Label): boolean =>
    style === 'name' && (cramped ? !inFocus.includes(key) : wrecks.includes(key));
  const names = (label: Label): number =>
    Number(label.style === 'name') * (isMinor(label) ? -0.5 : 1) +
    2 * Number(label.style === 'start') -
    Number(label.style === 'zone') -
    0.75 * Number(label.around !== undefined) +
    2 * Number(label.standsFor !== undefined);
  const crowded = overlay.value.tokens.filter(({ pose }) => layout.shows(toScreen(viewport, pose))).length > MAX_TAGS;
  const matters = ({ key, style }: Label): boolean =>
    style !== 'name' ||
    inFocus.includes(key) ||
    board.link.view.get('unit', key)?.owners.length !== 0 ||
    overlay.value.notes.some(({ unit: id, faint }) => id === key && !faint);
  const grouped = overlay.value.labels.flatMap(({ standsFor = [] }) => standsFor).filter((id) => !inFocus.includes(id));
  const labels = overlay.value.labels
    .filter((label) => (!crowded || matters(label)) && !grouped.includes(label.key))
    .toSorted((a, b) => names(b) - names(a))
    .filter(
      ({ key, at, around }) =>
        (around || layout.shows(toScreen(viewport, at), margin)) && !(cramped && wrecks.includes(key)),
    )
    .flatMap((label) => {
      const full = overlay.value.notes.find(({ unit: id, faint }) => id === label.key && !(faint && isMinor(label)));
      const note = full && cramped ? { ...full, text: gistOf(full.text) } : full;
      const place = [toScreen(viewport, label.at), label.clear, enlarged(sizeOf(label, note), scale)] as const;
      if (label.style === 'start') return { label, note, box: layout.claimOn(place[0], place[2]) };
      const edge = label.around?.map((point) => toScreen(viewport, point));
      const box = edge
        ? layout.claimAgainst(edge, label.clear as number, place[2], label.style === 'hazard', margin)
        : label.style === 'place' || label.style === 'zone' || isMinor(label)
          ? layout.claimIfFree(...place)
          : layout.claim(...place);
      return box ? { label, note, box } : [];
    });

  return (
    <Sliding camera={board.camera} view={view}>
      <svg class="leaders" aria-hidden="true">
        {labels.map(
          ({ label, box }) =>
            label.style === 'name' && (
              <line key={label.key} {...leaderTo(box, toScreen(viewport, label.at), label.clear)} />
            ),
        )}
      </svg>
      {labels.map(({ label: { key, style, tag: pip, icon, text, detail }, note, box }) => (
        <span
          key={key}
          class={`map-label ${style}${note ? ' with-note' : ''}`}
          data-out={wrecks.includes(key)}
          style={{
            ...placedAt(box, scale),
            '--pip': pip?.colour,
            width: style === 'zone' ? `${(box.right - box.left) / scale}px` : undefined,
          }}
        >
          <span class="label-line">
            {pip && <SideMark shape={pip.shape} />}
            {icon && <LabelIcon icon={icon} />}
            {text}
            {detail && <small>{detail}</small>}
            <Badges marks={pip?.marks ?? []} />
          </span>
          {note && (
            <span class="label-note" data-faint={note.faint}>
              {note.text}
            </span>
          )}
        </span>
      ))}
      {annotations}
      {calloutLabels(board.animation.callouts.shown.value, overlay.value.tokens, layout, viewport, scale)}
      {card && (
        <div ref={cardRef} class="plan-card-place" style={placedAt(card, scale)}>
          <PlanCard board={board} />
        </div>
      )}
    </Sliding>
  );
}
