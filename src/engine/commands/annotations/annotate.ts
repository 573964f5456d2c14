import { z } from 'zod';
import { type Annotation, annotationSchema, type Drawing, MAX_ANNOTATIONS } from '../../../world/annotation';
import type { Change } from '../../store/records';
import { type Refusal, refuse } from '../../store/refusal';
import type { Seat } from '../../store/seat';
import type { Reader } from '../../store/state';
import { authorOf, mayChange, maySeeAnnotation } from '../../visibility/annotations';

const { id, drawing, private: isPrivate } = annotationSchema.shape;

export const annotatingSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('draw'), id, drawing, private: isPrivate }),
  z.strictObject({ kind: z.literal('change'), id, drawing: drawing.optional(), private: isPrivate.optional() }),
  z.strictObject({ kind: z.literal('erase'), id }),
  /** Without `all`, only the sender's own. */
  z.strictObject({ kind: z.literal('clear'), all: z.boolean() }),
  /** The sender's own last change to an annotation, whatever has happened in the game since. */
  z.strictObject({ kind: z.literal('undo') }),
]);

export type Annotating = z.infer<typeof annotatingSchema>;

export interface Annotated {
  label: string;
  changes: Change[];
}

const NAMES: Record<Drawing['kind'], string> = {
  pen: 'a pen stroke',
  arrow: 'an arrow',
  text: 'text',
  circle: 'a circle',
  cone: 'a cone',
  line: 'a line',
};

const erased = (before: Annotation): Change => ({ kind: 'annotation', id: before.id, before, after: null });

/** A player draws in the colour of what they play. */
export function colourOf(view: Reader, seat: Seat): Annotation['colour'] {
  if (seat.role === 'gm') return null;
  return view.units().find(({ owners }) => owners.includes(seat.id))?.colour ?? 'steel';
}

function whyNoRoom(state: Reader, seat: Seat): string | null {
  const all = state.all('annotation');
  const most = seat.role === 'gm' ? MAX_ANNOTATIONS.gm : MAX_ANNOTATIONS.player;
  if (all.filter(({ author }) => author === authorOf(seat)).length >= most)
    return `You have ${most} marks here, which is the limit. Erase some first.`;
  return all.length >= MAX_ANNOTATIONS.all ? 'This map has no room for more marks. The GM can clear them.' : null;
}

function clear(state: Reader, seats: readonly Seat[], seat: Seat, all: boolean): Annotated | Refusal {
  if (all && seat.role !== 'gm') return refuse('Only the GM can clear other people’s marks.');
  // Nobody else could ever erase the private ones of a player who has left.
  const isLeft = ({ author }: Annotation): boolean => !seats.some((each) => authorOf(each) === author);
  const goes = (each: Annotation): boolean =>
    all ? mayChange(seat, each) || isLeft(each) : each.author === authorOf(seat);
  const changes = state.all('annotation').filter(goes).map(erased);
  if (changes.length === 0) return refuse('There are no marks to clear.');
  return { label: all ? 'Clear all marks' : 'Clear your marks', changes };
}

/** Works out a change to the annotations. It runs no rules, so an open question stays as it is. */
export function annotate(
  state: Reader,
  seats: readonly Seat[],
  seat: Seat,
  wish: Exclude<Annotating, { kind: 'undo' }>,
): Annotated | Refusal {
  if (seat.role !== 'gm' && seat.role !== 'player') return refuse('Only the GM and the players can mark the map.');
  if (wish.kind === 'clear') return clear(state, seats, seat, wish.all);
  const before = state.get('annotation', wish.id) ?? null;
  const put = (verb: string, after: Annotation): Annotated => ({
    label: `${verb} ${NAMES[after.drawing.kind]}`,
    changes: [{ kind: 'annotation', id: after.id, before, after }],
  });
  if (wish.kind === 'draw') {
    const error = before ? 'That mark has been drawn already.' : whyNoRoom(state, seat);
    const { kind: _, ...drawn } = wish;
    return error ? refuse(error) : put('Draw', { ...drawn, author: authorOf(seat), colour: colourOf(state, seat) });
  }
  if (!before || !maySeeAnnotation(seat, state, before)) return refuse('That mark has been erased.');
  if (!mayChange(seat, before)) return refuse('You can change only your own marks.');
  if (wish.kind === 'erase') return { label: `Erase ${NAMES[before.drawing.kind]}`, changes: [erased(before)] };
  if (wish.private && before.author !== authorOf(seat)) return refuse('Only whoever drew a mark can make it private.');
  return put('Change', { ...before, drawing: wish.drawing ?? before.drawing, private: wish.private ?? before.private });
}
