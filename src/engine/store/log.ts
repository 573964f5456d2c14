import type { Facing } from '../../world/facing';
import type { PoolView } from './symbol-dice';

export type Tone = 'plain' | 'good' | 'risk' | 'harm';

/** One figure in a roll's arithmetic. A negative value is shown as a subtraction. */
export interface Term {
  label: string;
  value: number;
  /** The dice that make up the value. */
  faces?: number[];
  /** Shown as a subtraction even when it is 0. */
  subtracted?: boolean;
}

export interface Sum {
  /** Whose it is, where one line has several. */
  who?: string;
  terms: Term[];
  total: Term;
  /** The roll that was made against the total. */
  rolled?: number;
  /** It shows numbers that only the GM may know. */
  gmOnly?: boolean;
}

export interface Verdict {
  text: string;
  tone: Tone;
}

/** A sentence in parts, so that names stand out without any markup in users' text. */
export type Phrase = (string | Named)[];

/** The id tells the log which unit a line would give away, and is not stored. */
export interface Named {
  name: string;
  id?: string;
}

/** A blow whose damage the table rolls. The GM's screen offers to deal it. */
export interface HarmToRule {
  unit: string;
  facing: Facing;
  /** Such as "the Ballista". */
  cause: string;
  /** As in the damage verb. */
  track?: string;
}

export interface Report {
  says: Phrase;
  verdict?: Verdict;
  /** What the GM reads in place of `verdict`. */
  gmVerdict?: Verdict;
  sums?: Sum[];
  pool?: PoolView;
  /** Only the GM is sent these. */
  harms?: HarmToRule[];
  /** The whole line is for the GM alone. */
  secret?: boolean;
  /** Screens show it over the map for a moment. */
  said?: boolean;
  /** It tells of a move that went through the fog. Players read only who moved, which `says` begins with. */
  seenInPart?: boolean;
}

export interface LogLine extends Report {
  id: string;
  round: number;
  encounter: string;
  /** It was written while no player's screen was there, so none is sent it. */
  unwatched?: boolean;
}

/** Secret lines are counted apart, so that they leave no gap in the ids of open ones. */
export interface LogMark {
  open: number;
  secret: number;
}

export function nextMark({ open, secret }: LogMark, isSecret: boolean): LogMark {
  return isSecret ? { open, secret: secret + 1 } : { open: open + 1, secret: 0 };
}

/** Ids sort in the order of writing. */
export const logId = ({ open, secret }: LogMark): string =>
  `${String(open).padStart(8, '0')}.${String(secret).padStart(6, '0')}`;

/** The number of log lines that a screen is given when it joins. */
export const RECENT_LOG = 300;

export const nameOf = ({ name, id }: Named): Named => (id === undefined ? { name } : { name, id });
