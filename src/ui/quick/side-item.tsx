import { Flag } from 'lucide-preact';
import { SideMark } from '../parts/SideMark';
import type { QuickItems } from './item';
import { Popup } from './Popup';

export const changeSide: QuickItems = ({ board, units }) => [
  {
    label: 'Change side',
    icon: Flag,
    rare: true,
    show: (close) => (
      <Popup board={board} label="Change side" units={units} onKey={() => false}>
        <div class="quick-items">
          {board.link.view.sides.map(({ id: side, name, shape }) => (
            <button
              key={side}
              type="button"
              aria-pressed={units.every((unit) => unit.side === side)}
              onClick={() => {
                close();
                void board.link.send({
                  type: 'sides',
                  change: { kind: 'join', side, units: units.map(({ id }) => id) },
                });
              }}
            >
              <SideMark shape={shape} />
              <span>{name}</span>
            </button>
          ))}
        </div>
      </Popup>
    ),
  },
];
