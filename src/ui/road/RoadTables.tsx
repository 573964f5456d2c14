import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { TableLink } from '../../client/connection/session';
import { roadRulesOf } from '../../engine/commands/setup/road';
import { neighbourOf, tileId } from '../../road-tiles/lattice';
import type { NamedTile } from '../../road-tiles/road-rules';
import { tableFor } from '../../road-tiles/tables';
import type { Tile } from '../../road-tiles/tile';
import { IconButton } from '../parts/IconButton';
import { useEditor } from '../scene/scene-editor';
import { ChaseRoadDialog } from './ChaseRoadDialog';
import { ShapeDialog } from './ShapeDialog';
import { samplesOf } from './ShapePicture';
import { roadInWords } from './words';

const nameOf = ({ shape, side }: NamedTile): string | undefined =>
  samplesOf(shape, { from: 'highway' }).find((each) => each.side === side)?.name;

const setNext = (link: TableLink, tile: NamedTile | null, prompt?: string): unknown =>
  link.send({ type: 'road', change: { kind: 'next', tile, prompt } });

/** The lines of the Road section that say how its tiles are chosen. */
export function RoadTables(): JSX.Element {
  const { board, roadDialog } = useEditor();
  const rules = roadRulesOf(board.link.view);
  const open = (dialog: 'tables' | 'next'): void => {
    roadDialog.value = dialog;
  };
  return (
    <div class="road-lines">
      <p>{roadInWords(rules)}</p>
      <button type="button" class="small" aria-label="Edit the tables and pins" onClick={() => open('tables')}>
        Edit…
      </button>
      <p>
        <span>Next tile: {rules.next ? <b>{nameOf(rules.next)}</b> : 'by the tables'}</span>
        {rules.next && (
          <IconButton label="Leave the next tile to the tables" onClick={() => setNext(board.link, null)}>
            <X size={16} />
          </IconButton>
        )}
      </p>
      <button type="button" class="small" aria-label="Choose the next tile" onClick={() => open('next')}>
        Choose…
      </button>
    </div>
  );
}

/** What those lines open. */
export function RoadDialogs({ gmKey }: { gmKey: string }): JSX.Element | null {
  const { board, roadDialog } = useEditor();
  const { link } = board;
  const { route } = link.view.scene;
  const close = (): void => {
    roadDialog.value = null;
  };
  useLayoutEffect(() => close, [link.view.game.encounter]);
  if (!route || !roadDialog.value) return null;
  return roadDialog.value === 'tables' ? (
    <ChaseRoadDialog {...{ link, route, gmKey }} onClose={close} />
  ) : (
    <ShapeDialog
      title="The next tile"
      note="It is laid with no roll for whoever next crosses into new ground, and fits the road that comes in."
      picks="tile"
      from="highway"
      onChoose={(tile) => setNext(link, tile)}
      onClose={close}
    />
  );
}

/** For the GM, whoever is being asked about a new tile. */
export function LayAnother({ link }: { link: TableLink }): JSX.Element | null {
  const [openFor, setOpenFor] = useState<string | null>(null);
  const prompt = link.view.get('prompt');
  const offered = prompt?.question?.kind === 'tile' && prompt.question.options[0]?.tile;
  if (!prompt || !offered || link.seat.role !== 'gm') return null;
  const { at, heading } = offered;
  const behind = link.view.get('tile', tileId(neighbourOf(at, heading + 3))) as Tile;
  return (
    <>
      <button type="button" class="small" onClick={() => setOpenFor(prompt.id)}>
        Lay another tile instead…
      </button>
      {openFor === prompt.id && (
        <ShapeDialog
          title="Lay another tile"
          picks="tile"
          from={tableFor(behind, heading)}
          heading={heading}
          onChoose={(tile) => setNext(link, tile, prompt.id)}
          onClose={() => setOpenFor(null)}
        />
      )}
    </>
  );
}
