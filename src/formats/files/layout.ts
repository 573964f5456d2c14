// What a table file and an encounter file hold. docs/files.md describes both.

export type FileKind = 'table' | 'encounter';

export const FILE_KINDS: readonly FileKind[] = ['table', 'encounter'];

export const headingName = (kind: FileKind): string => `${kind}.json`;
export const formatName = (kind: FileKind): string => `hexroad-${kind}`;
export const PICTURES = 'pictures/';

/** In the order that they are read. */
export const LISTS = { table: ['checkpoints', 'records', 'history'], encounter: ['records'] } as const;
export type ListName = (typeof LISTS)[FileKind][number];

/** An encounter is played in memory, so its records are read whole. */
export const MAX_ENCOUNTER_MB = 100;

/** With the deleted ones. Going back to a checkpoint can also bring the list itself past its usual limit. */
export const MAX_ENCOUNTERS_IN_A_FILE = 1000;
