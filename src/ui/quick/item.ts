import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Unit } from '../../world/unit';

/** What each row and item of the quick menu is given. There is at least one unit. */
export interface QuickProps {
  board: Board;
  units: Unit[];
}

export interface QuickItem {
  label: string;
  icon: LucideIcon | (() => JSX.Element);
  /** A capital letter that picks it while the menu is open. */
  letter?: string;
  /** Why it cannot be picked now. */
  refusal?: string;
  /** It is listed under More. */
  rare?: boolean;
  /** What it does. The menu closes first. */
  run?(): unknown;
  /** Or what it shows in place of the menu, until that calls `close`. */
  show?(close: () => void): JSX.Element | null;
}

/** Gives no items where none suits these units. */
export type QuickItems = (props: QuickProps) => QuickItem[];

/** For items that make sense only on one unit at a time. */
export const forOne =
  (items: (board: Board, unit: Unit) => QuickItem[]): QuickItems =>
  ({ board, units: [unit, ...others] }) =>
    unit && others.length === 0 ? items(board, unit) : [];

/** What the log blames for a verb. */
export const causeOf = ({ quickMenu }: Pick<Board, 'quickMenu'>): string =>
  quickMenu.request.value?.cause ?? 'a hazard';
