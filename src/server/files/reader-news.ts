import type { Refusal } from '../../engine/store/refusal';
import type { SavePart } from '../../formats/save';

/** A line of the reader's output. Its last is a refusal, or else the pictures that the game uses. */
export type ReaderNews = { parts: SavePart[]; progress: number } | { pictures: string[] } | Refusal;
