import { Check, RefreshCw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Board } from '../../client/board';
import { chanceInWords } from '../../engine/store/symbol-dice';
import { paintTilePicture } from '../../render/road/paint';
import { EXTRA_NAMES, lostExtras } from '../../road-tiles/extras';
import type { Tile } from '../../road-tiles/tile';
import type { Scene } from '../../world/scene';
import { PanelCard } from '../decision/Card';
import { Arithmetic } from '../parts/Arithmetic';
import { Pool } from '../parts/Dice';
import { IconButton } from '../parts/IconButton';
import { KeyCommands } from '../parts/KeyCommands';
import { useCanvas } from '../parts/use-canvas';
import { Warning } from '../parts/Warning';
import { asItWouldBeLaid } from './preview';

const PICTURE_PIXELS = 280;
/** So many fit beside the button on a phone. */
const MOST_OTHERS = 3;

/** The check, the tiles as pictures, and what is added. Pointing at a tile previews it, and a click chooses it. */
export function TileCard({
  board: { tileChoice, link },
  children,
  laysAny = false,
}: {
  board: Pick<Board, 'link' | 'tileChoice'>;
  /** They go under the button. */
  children?: ComponentChildren;
  /** The tiles that are not chosen can be laid with one tap too, if they are few. */
  laysAny?: boolean;
}): JSX.Element | null {
  const chosen = tileChoice.chosen.value;
  if (!chosen) return null;
  const { question, option, extras, positions } = chosen;
  const { verdict, pool, sums = [] } = question.check;
  const guidance = [...new Set(question.options.flatMap((each) => each.guidance ?? []))].join(' ');
  const lost = lostExtras(extras, positions);
  const others = question.options.filter(({ id }) => id !== option.id);
  const layAtOnce = (id: string): unknown => {
    tileChoice.choose(id);
    return tileChoice.lay();
  };
  const layChosen = (
    <button type="button" class="primary" data-once onClick={() => tileChoice.lay()}>
      <Check size={18} /> Lay this tile
    </button>
  );
  // A number to beat that has no parts needs no working.
  const given = verdict && sums.slice(1).find(({ terms }) => terms.length === 1);
  return (
    <PanelCard title={question.title}>
      <KeyCommands
        owner="tile"
        confirm={() => tileChoice.lay()}
        choose={(index) => question.options[index] && tileChoice.choose(question.options[index].id)}
      />
      <p class="dim">
        {verdict && (
          <b class={verdict.tone}>
            {verdict.text}
            {pool && ` (${chanceInWords(pool)})`}
            {given && ` (${given.total.value} ${given.total.label})`}.{' '}
          </b>
        )}
        {question.detail}
      </p>
      {pool && <Pool pool={pool} size={36} />}
      {sums
        .filter((sum) => sum !== given)
        .map((sum) => (
          <Arithmetic key={sum.total.label} sum={sum} />
        ))}
      <div class="options tiles" data-many={question.options.length > 2}>
        {question.options.map(({ id, label, note, tile }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === option.id}
            onPointerMove={({ pointerType }) => pointerType === 'mouse' && tileChoice.pointAt(id)}
            onPointerLeave={() => tileChoice.pointAt(null)}
            onClick={() => tileChoice.choose(id)}
          >
            <TilePicture scene={link.view.scene} tile={asItWouldBeLaid(link.view, tile)} />
            <b>{label}</b>
            <small>{note}</small>
          </button>
        ))}
      </div>
      {guidance && <small class="dim">{guidance}</small>}
      {question.extras.length > 0 && <h3 class="caps">Added by {question.addedBy ?? 'the check'}</h3>}
      {lost && <Warning>{lost}</Warning>}
      <div class="extras">
        {[...question.extras.entries()].map(([index, kinds]) => (
          <div key={index}>
            <select
              aria-label={`Extra ${index + 1}`}
              value={extras[index]?.kind ?? ''}
              onChange={({ currentTarget: { value } }) =>
                tileChoice.changeExtra(index, { kind: kinds.find((kind) => kind === value) ?? null })
              }
            >
              {kinds.toSorted().map((kind) => (
                <option key={kind} value={kind}>
                  {EXTRA_NAMES[kind]}
                </option>
              ))}
              <option value="">None</option>
            </select>
            <IconButton
              label={positions[index] || !extras[index]?.kind ? 'Another spot' : 'No room on this tile'}
              disabled={!positions[index]}
              onClick={() => tileChoice.changeExtra(index, { shift: ((extras[index]?.shift ?? 0) + 1) % 1000 })}
            >
              <RefreshCw size={16} />
            </IconButton>
          </div>
        ))}
      </div>
      {laysAny && others.length > 0 && others.length <= MOST_OTHERS ? (
        <div class="button-row lay-any">
          {layChosen}
          {others.map(({ id, label, tile }) => (
            <button
              key={id}
              type="button"
              aria-label={`Lay ${label}`}
              title={label}
              data-once
              onClick={() => layAtOnce(id)}
            >
              Lay <TilePicture scene={link.view.scene} tile={asItWouldBeLaid(link.view, tile)} />
            </button>
          ))}
        </div>
      ) : (
        layChosen
      )}
      {children}
    </PanelCard>
  );
}

function TilePicture({ scene, tile }: { scene: Scene; tile: Tile }): JSX.Element {
  const canvas = useCanvas();
  useEffect(() => {
    const context = canvas.current?.getContext('2d') as CanvasRenderingContext2D;
    // Setting the size clears the canvas and its state. `reset()` would need Safari 17.2.
    context.canvas.width = PICTURE_PIXELS;
    paintTilePicture(context, scene, tile, PICTURE_PIXELS);
  }, [scene, tile]);
  return <canvas ref={canvas} width={PICTURE_PIXELS} height={PICTURE_PIXELS} />;
}
