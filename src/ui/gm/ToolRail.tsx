import { CloudFog, Dices, type LucideIcon, MousePointer2, Move, PencilRuler, PenLine, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GmBoard } from '../../client/gm-board';
import type { ToolName } from '../../client/tools/parts';
import { MarkPalette } from '../annotations/MarkPalette';
import { Palette } from '../editor/Palette';
import { Catalogue } from '../garage/Catalogue';
import type { ScreenProps } from '../open-board';
import { FogPanel } from './FogPanel';

const TOOLS: { name: ToolName | 'mark'; label: string; help: string; Icon: LucideIcon; gmOnly: boolean }[] = [
  { name: 'drive', label: 'Drive', help: 'Select and drive (V)', Icon: MousePointer2, gmOnly: false },
  { name: 'mark', label: 'Mark', help: 'Measure, check sight, point and draw (K)', Icon: PenLine, gmOnly: false },
  { name: 'place', label: 'Place', help: 'Put any unit anywhere (P)', Icon: Move, gmOnly: true },
  { name: 'add', label: 'Add', help: 'Add a unit (A)', Icon: Plus, gmOnly: true },
  { name: 'edit', label: 'Edit', help: 'Draw, move and erase scenery (B)', Icon: PencilRuler, gmOnly: true },
  { name: 'fog', label: 'Fog', help: 'Choose what the players see of the map (O)', Icon: CloudFog, gmOnly: true },
];

export function ToolRail({ board, onDice, ...screen }: ScreenProps & { board: GmBoard; onDice(): void }): JSX.Element {
  const isGm = board.link.seat.role === 'gm';
  const tool = board.marking.inHand.value ? 'mark' : board.toolName.value;
  return (
    <>
      <div class="tool-rail" role="toolbar" aria-label="Tools" aria-orientation="vertical">
        {TOOLS.filter(({ gmOnly }) => isGm || !gmOnly).map(({ name, label, help, Icon }) => (
          <button
            key={name}
            type="button"
            title={help}
            aria-pressed={tool === name}
            onClick={() => (name === 'mark' ? board.marking.pick() : board.pick(name))}
          >
            <Icon size={20} /> {label}
          </button>
        ))}
        {isGm && (
          <button type="button" title="Roll any dice (D)" onClick={onDice}>
            <Dices size={20} /> Dice
          </button>
        )}
      </div>
      {tool === 'mark' && <MarkPalette board={board} session={screen.session} />}
      {tool === 'edit' && !board.tools.edit.isLent.value && <Palette board={board} />}
      {tool === 'fog' && <FogPanel board={board} />}
      {tool === 'add' && !board.tools.add.template.value && <Catalogue {...screen} board={board} />}
    </>
  );
}
