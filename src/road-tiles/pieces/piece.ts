import { z } from 'zod';

export const PIECES = ['bridge', 'tunnel', 'roadblock', 'crossing', 'broken-span'] as const;
export type Piece = (typeof PIECES)[number];

export const PIECE_NAMES: Record<Piece, string> = {
  bridge: 'Bridge',
  tunnel: 'Tunnel',
  roadblock: 'Roadblock',
  crossing: 'Level crossing',
  'broken-span': 'Broken span',
};

export const isPiece = (id: string): id is Piece => Object.hasOwn(PIECE_NAMES, id);

/** `turns` is how many more begin before its next phase. A crossing without this has just been laid, and its train is due. */
export const trainSchema = z.object({ phase: z.enum(['due', 'passing', 'gone']), turns: z.int().min(0).max(1000) });
export type Train = z.infer<typeof trainSchema>;
