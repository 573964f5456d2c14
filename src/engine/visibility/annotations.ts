import { type Annotation, endsOf } from '../../world/annotation';
import { DOTS_A_CELL } from '../../world/fog';
import type { Put } from '../store/records';
import type { Seat } from '../store/seat';
import type { Reader } from '../store/state';
import { dotReader, fogOf, groundLayer } from './fog';
import { isOnCoveredGround } from './pointing';

export const authorOf = ({ role, id }: Seat): Annotation['author'] => (role === 'gm' ? null : id);

export const mayChange = (seat: Seat, annotation: Annotation): boolean =>
  annotation.author === authorOf(seat) || (seat.role === 'gm' && !annotation.private);

/** No file that the GM saves holds one. */
export const isPlayersSecret = (annotation: Annotation): boolean => annotation.private && annotation.author !== null;

/**
 * Whether the fog keeps one of the GM's from the players. A circle or a cone tells only of where it starts.
 * A player's own drawing over the fog tells nothing that they did not know.
 */
export function isUnderFog(view: Reader, { author, drawing }: Annotation): boolean {
  const fog = fogOf(view);
  if (author !== null || fog.mode === 'off') return false;
  const isOpen = dotReader(view, groundLayer(fog));
  const telling = drawing.kind === 'circle' || drawing.kind === 'cone' ? [endsOf(drawing)[0]] : drawing.points;
  return telling.some(
    (point) =>
      !isOpen(Math.floor(point.x * DOTS_A_CELL), Math.floor(point.y * DOTS_A_CELL)) && isOnCoveredGround(view, point),
  );
}

export const maySeeAnnotation = (seat: Seat, view: Reader, annotation: Annotation): boolean =>
  annotation.author === authorOf(seat) || !(annotation.private || isUnderFog(view, annotation));

/** Such a change is no event in the game, so whatever was under way goes on. */
export const onlyAnnotates = (puts: readonly Put[]): boolean =>
  puts.length > 0 && puts.every(({ kind }) => kind === 'annotation');
