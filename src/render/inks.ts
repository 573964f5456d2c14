import { type Annotation, isShape } from '../world/annotation';
import { CHROME, PAPER, SIGNAL, UNIT_COLOURS } from './palette';
import type { Ink } from './picture';

export const INKS: Record<Ink, string> = { pale: CHROME.text, paper: PAPER, ...SIGNAL, ...UNIT_COLOURS };

/** A player's is in their colour. The GM's is paper while only the GM sees it. */
export const inkOf = ({ colour, drawing }: Annotation, isUnshared: boolean): Ink =>
  colour ?? (isUnshared ? 'paper' : isShape(drawing) ? 'risk' : 'pale');
