import type { JSX } from 'preact';
import type { Colour, Design } from '../../world/unit';
import { UnitArt } from '../parts/UnitArt';

interface Props {
  design: Design;
  note: string;
  colour: Colour;
  onClick(): unknown;
  onPointerDown?(event: PointerEvent): void;
}

export function Chip({ design, note, colour, ...handlers }: Props): JSX.Element {
  return (
    <button type="button" class="chip" title={note} data-once {...handlers}>
      <UnitArt art={design.art} colour={colour} width={44} height={32} />
      <span>
        <b>{design.name}</b> {note}
      </span>
    </button>
  );
}
