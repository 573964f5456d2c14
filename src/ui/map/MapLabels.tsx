import { type ReadonlySignal, useComputed, useSignal } from '@preact/signals';
import { EyeOff, Flag, Play, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Board } from '../../client/board';
import { mayPlay } from '../../engine/store/seat';
import { between, distance, type Point } from '../../geometry/point';
import type { Box } from '../../geometry/polygon';
import { toScreen } from '../../geometry/viewport';
import { HANDLE_PIXELS, handleRadius } from '../../world/drawn/token';
import { isRollingRoad } from '../../world/scene';
import { annotationLabels } from '../annotations/labels';
import { enlarged, placedAt, type Size } from './boxes';
import { calloutLabels } from './callouts';
import { edgePointers } from './edge-pointers';
import { widthOf } from './label-text';
import { Layout } from './layout';
import { gistOf, type Label, type Note, type Overlay } from './overlays/overlay';
import { PlanCard } from './PlanCard';
import { type SheetView, Sliding, sheetViewOf } from './Sliding';
import { TagPlaces } from './tag-places';
import { tagSize, UnitTag } from './UnitTag';

const LABEL_HEIGHT = 26;
const QUIET_HEIGHT = 19;
const NOTED_HEIGHT = 44;
/** A tag that is nearer than this to its token needs no line to it. */
const LEADER_PIXELS = 16;
const POINTERS = { roomy: 4, cramped: 2 };
/** With more units than this on the screen, their tags would bury them. */
const MAX_TAGS = 30;

/** The names of places, which are as small as tags. */
const isQuiet = (style: Label['style']): boolean => ['area', 'hazard', 'secret'].includes(style);

const ICONS = { start: Play, warning: TriangleAlert, hidden: EyeOff, goal: Flag };

function LabelIcon({ icon }: { icon: keyof typeof ICONS }): JSX.Element {
  const Icon = ICONS[icon];
  return <Icon size={13} />;
}

/** How a screen differs from the others, as far as its labels care. */
export interface MapChrome {
  /** How much larger than on a laptop the labels are. */
  scale: number;
  /** The same for tags and the names of places, if it differs. */
  tagScale?: number;
  /** The plan's card sits by the ghost. */
  planCard: boolean;
  /** There is little room, so tags are brief, and only those that matter now are sure of a place. */
  cramped?: boolean;
  /** How many pixels at the right the camera should keep the action out of. */
  coveredRight: number;
  /** The same, at the foot. */
  coveredBottom?: number;
  /** What the screen's own panels hide. */
  covers(size: Size, onRoad: boolean): Box[];
}

function sizeOf({ text, detail, icon, style }: Label, note: Note | undefined): Size {
  const words = detail ? `${text} ${detail}` : text;
  if (isQuiet(style)) return { width: widthOf(words, 12, 'narrow') + (icon ? 29 : 12), height: QUIET_HEIGHT };
  const width = widthOf(words, 14) + (icon ? 40 : 22);
  return note
    ? { width: Math.max(width, widthOf(note.text, 14) + 22), height: NOTED_HEIGHT }
    : { width, height: LABEL_HEIGHT };
}

/** From a tag to the edge of its token, since in a crowd the nearest token may be another's. */
function leaderTo(
  { left, top, right, bottom }: Box,
  at: Point,
  clear: Label['clear'],
): { ends: Record<string, number>; gap: number } {
  const from = { x: Math.min(right, Math.max(left, at.x)), y: Math.min(bottom, Math.max(top, at.y)) };
  const radius = typeof clear === 'number' ? clear : Math.min(clear.x, clear.y);
  const to = between(at, from, Math.min(1, radius / (distance(at, from) || 1)));
  const furthest = typeof clear === 'number' ? clear : Math.max(clear.x, clear.y);
  return { ends: { x1: from.x, y1: from.y, x2: to.x, y2: to.y }, gap: distance(at, from) - furthest };
}

function claimFor(layout: Layout, { viewport, margin }: SheetView, label: Label, size: Size): Box | null {
  const { style, clear, around } = label;
  const at = toScreen(viewport, label.at);
  if (style === 'start') return layout.claimOn(at, size);
  const edge = around?.map((point) => toScreen(viewport, point));
  if (edge) return layout.claimAgainst(edge, clear as number, size, style === 'hazard', margin);
  return style === 'place' || style === 'zone' ? layout.claimIfFree(at, clear, size) : layout.claim(at, clear, size);
}

/** Name tags, notes and the plan's card, kept off each other and off the path. */
export function MapLabels({
  board,
  overlay,
  chrome: { scale, tagScale = scale, planCard, cramped, covers },
}: {
  board: Board;
  overlay: ReadonlySignal<Overlay>;
  chrome: MapChrome;
}): JSX.Element {
  const view = useMemo(() => sheetViewOf(board.camera), [board]).value;
  const { viewport, margin } = view;
  const places = useMemo(() => new TagPlaces(), []);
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
  // Before the tags, which can make way. A callout is too large to find room after them.
  const callouts = calloutLabels(board.animation.callouts.shown.value, overlay.value.tokens, layout, viewport, scale);
  const isGm = board.link.seat.role === 'gm';
  const moving = board.animation.moment.peek().poses;
  places.begin(moving);
  // A plate would hide much of the ground that a move or a tile is being chosen on. A phone's panel repeats its own unit's.
  const isChoosing = board.plan.kind.value || board.tileChoice.preview.value;
  const hasPlate = ({ key, tag }: Label): boolean =>
    typeof tag?.status === 'string' && !isChoosing && !(cramped && key === unit?.id && mayPlay(board.link.seat, unit));
  const inFocus = [board.link.view.fight.active, unit?.id, board.aiming.target.value?.unit];
  const wrecks = overlay.value.labels.flatMap(({ key, tag }) => (tag?.isOut && !inFocus.includes(key) ? key : []));
  const isMinor = ({ key, style }: Label): boolean =>
    style === 'name' && (cramped ? !inFocus.includes(key) : wrecks.includes(key));
  const names = (label: Label): number =>
    Number(label.style === 'name') * (isMinor(label) ? -0.5 : moving.has(label.key) ? 0.5 : hasPlate(label) ? 1.5 : 1) +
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
        (around || layout.shows(toScreen(viewport, at), margin)) && (isGm || !wrecks.includes(key)),
    )
    .flatMap((label) => {
      const full = overlay.value.notes.find(({ unit: id, faint }) => id === label.key && !(faint && isMinor(label)));
      const note = full && cramped ? { ...full, text: gistOf(full.text) } : full;
      const at = toScreen(viewport, label.at);
      const tagged = label.tag && { label, tag: label.tag, note, isPlate: hasPlate(label) };
      const by = tagged || isQuiet(label.style) ? tagScale : scale;
      const size = tagged ? tagSize(tagged) : sizeOf(label, note);
      const box = tagged
        ? places.claim(layout, label.key, at, label.clear, enlarged(size, by), isMinor(label))
        : claimFor(layout, view, label, enlarged(size, by));
      return box ? { label, note, tagged, box, size, by } : [];
    });
  const labelled = labels.map(({ label }) => label.key);
  const most = cramped ? POINTERS.cramped : POINTERS.roomy;
  const pointers = isGm || margin > 0 ? [] : edgePointers(board, layout, viewport, { scale: tagScale, most, labelled });

  return (
    <Sliding camera={board.camera} view={view}>
      <svg class="leaders" aria-hidden="true">
        {labels.map(({ label, tagged, box }) => {
          const line = tagged && leaderTo(box, toScreen(viewport, label.at), label.clear);
          const isNeeded = line && (tagged.isPlate || line.gap > LEADER_PIXELS * tagScale);
          return isNeeded && <line key={label.key} class={tagged.isPlate ? 'of-plate' : ''} {...line.ends} />;
        })}
      </svg>
      {labels.map(({ label: { key, style, icon, text, detail }, note, tagged, box, size, by }) =>
        tagged ? (
          <UnitTag
            key={key}
            {...tagged}
            style={{ ...placedAt(box, by), width: `${size.width}px`, height: `${size.height}px` }}
          />
        ) : (
          <span
            key={key}
            class={`map-label ${style}${note ? ' with-note' : ''}`}
            style={{ ...placedAt(box, by), width: style === 'zone' ? `${size.width}px` : undefined }}
          >
            <span class="label-line">
              {icon && <LabelIcon icon={icon} />}
              {text}
              {detail && <small>{detail}</small>}
            </span>
            {note && (
              <span class="label-note" data-faint={note.faint}>
                {note.text}
              </span>
            )}
          </span>
        ),
      )}
      {pointers}
      {annotations}
      {callouts}
      {card && (
        <div ref={cardRef} class="plan-card-place" style={placedAt(card, scale)}>
          <PlanCard board={board} />
        </div>
      )}
    </Sliding>
  );
}
