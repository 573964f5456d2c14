import type { Extra, ExtraKind } from '../../road-tiles/extras';
import type { Tile } from '../../road-tiles/tile';
import { holdsFire } from '../../world/sides';
import type { Unit } from '../../world/unit';
import type { Report } from './log';
import type { Owned } from './seat';
import type { PoolView } from './symbol-dice';
import type { Weighed } from './worth';

export interface Option extends Weighed {
  id: string;
  label: string;
  note: string;
  /** It is a compass direction, and is shown as an arrow. */
  degrees?: number;
  /** It is an attack. */
  attacks?: boolean;
}

/** What may be chosen for a unit without asking anyone. */
export const automaticOptions = (unit: Pick<Unit, 'order'>, options: Option[]): Option[] =>
  options.filter(({ attacks }) => !(attacks && holdsFire(unit)));

interface Asking extends Owned {
  /** Names the question within its task, so that the answer is found when the task runs again. */
  key: string;
  /** The unit whose player answers. With none, the GM does. */
  unit: string | null;
  title: string;
  detail: string;
}

export interface ChoiceQuestion extends Asking {
  /** A standing answer takes the first. So does the autopilot, unless another is worth more. */
  options: Option[];
  /** For a reaction: the option that declines it. The unit's standing answer then applies. */
  decline?: string;
  secret?: boolean;
}

export interface RollQuestion extends Asking {
  /** The number of sides of each die. */
  dice: number[];
  /** For symbol dice: which they are, so that their faces can be tapped. */
  pool?: PoolView;
  secret?: boolean;
  /** It decides the road, which has a stream of its own so that the same seed lays the same tiles. */
  road?: boolean;
  /** The program rolls it, whoever has real dice. */
  automatic?: boolean;
}

/** Several rolls on one form, for the GM. */
export interface RollsQuestion extends Asking {
  /** One that is left out is asked of its `player`, who rolls their own dice, or else rolled by the program. */
  rolls: (RollQuestion & { player?: string })[];
  secret?: boolean;
}

export interface TileOption extends Option {
  tile: Tile;
  /** What the guided road did to the roll, as a sentence. */
  guidance?: string;
}

export interface TileQuestion extends Asking {
  options: TileOption[];
  /** The id of the option that is shown first, where that is not the first in the list. */
  proposed?: string;
  /** What may be added to the tile: for each extra, its kinds, with the proposed one first. */
  extras: ExtraKind[][];
  addedBy?: 'Advantage' | 'Threat';
  /** The check that led here. */
  check: Pick<Report, 'verdict' | 'pool' | 'sums'>;
}

export type Question =
  | ({ kind: 'choice' } & ChoiceQuestion)
  | ({ kind: 'roll' } & RollQuestion)
  | ({ kind: 'rolls' } & RollsQuestion)
  | ({ kind: 'tile' } & TileQuestion);

export const isSecret = (question: Question | null): boolean => !!question && 'secret' in question && !!question.secret;

/** An option's id, the faces rolled, or a wish for the program to roll this once. */
export type Answer = { option: string; extras?: Extra[] } | { faces: number[] } | { rollForMe: true };

/** The faces that were typed into a form of several rolls. */
export type TypedRolls = { rolls: { key: string; faces: number[] }[] };

/** The game is waiting for someone. Seats that cannot answer are not sent the question. */
export interface Prompt {
  /** The id of the command that raised it, so that a late answer to an earlier prompt is refused. */
  id: string;
  unit: string | null;
  question: Question | null;
}
