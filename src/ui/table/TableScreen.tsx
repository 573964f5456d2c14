import { computed, signal } from '@preact/signals';
import { Maximize, Ruler } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Board } from '../../client/board';
import { type Calibration, zoomOf } from '../../client/camera/calibration';
import { keepLockedViews, type LockedViews } from '../../client/camera/locked-view';
import { steerTableCamera } from '../../client/camera/table-camera';
import { Minimap } from '../chase/Minimap';
import { SaidLines } from '../events/SaidLines';
import { GoalLines } from '../goals/GoalLines';
import { TableHandout } from '../handouts/shown';
import { Hint } from '../map/Hint';
import type { MapChrome } from '../map/MapLabels';
import { MapView } from '../map/MapView';
import { RecapCard } from '../map/RecapCard';
import { type ScreenProps, useBoard } from '../open-board';
import { IconButton } from '../parts/IconButton';
import { remembered } from '../parts/remembered';
import { TurnOrder } from '../turns/TurnOrder';
import { Announcer } from './Announcer';
import { CalibrationDialog } from './CalibrationDialog';

/** The chrome is laid out as if for a screen this wide, and enlarged to fit. */
const DESIGN_WIDTH = 1120;

const calibration = remembered<Calibration>('calibration');
/** Zooming the page, or moving the window to another screen, changes it and fires a resize. */
const pixelRatio = signal(devicePixelRatio);
addEventListener('resize', () => {
  pixelRatio.value = devicePixelRatio;
});

/** The GM's inset is too small for anything but the map. */
const IS_INSET = location.search === '?preview=inset';

/** What the whole room sees. The GM's preview of it is never turned, blanked or calibrated. */
export function TableScreen(props: ScreenProps): JSX.Element {
  const { session } = props;
  const board = useBoard(Board, props);
  const [calibrating, setCalibrating] = useState(false);
  const { rotation, blank } = session.preview ? { rotation: 0, blank: false } : session.roomStatus.display;
  useEffect(() => {
    if (session.preview) return;
    steerTableCamera(
      board,
      computed(() => calibration.value && zoomOf(calibration.value, pixelRatio.value)),
    );
    keepLockedViews(board, remembered<LockedViews>(`locked-views.${session.table.peek()?.id}`));
  }, [board, session]);

  const size = board.camera.size.value;
  const portrait = size.height > size.width;
  const scale = Math.max(1, Math.max(size.width, size.height) / DESIGN_WIDTH);
  const chrome: MapChrome = {
    scale,
    planCard: true,
    coveredRight: portrait || IS_INSET ? 0 : 300 * scale,
    covers: ({ width }) => [
      { left: 0, top: 0, right: width, bottom: 80 * scale },
      { left: width - 340 * scale, top: 0, right: width, bottom: 290 * scale },
    ],
  };
  return (
    <div class="table-screen" data-rotation={rotation} data-blank={blank} data-inset={IS_INSET}>
      <main class="stage" aria-label="Table screen" inert={blank}>
        <MapView board={board} chrome={chrome} />
        <div class="table-chrome" data-portrait={portrait} style={{ zoom: scale }}>
          <nav class="turn-strip" aria-label="Turn order on the table screen">
            <TurnOrder board={board} />
          </nav>
          <Announcer board={board} session={session} />
          <SaidLines board={board} />
          <RecapCard board={board} maxLines={5} />
          <Hint board={board} session={session} />
          <GoalLines board={board} />
          <Minimap board={board} />
          <TableHandout link={session} />
          {!session.preview && (
            <div class="table-setup">
              <IconButton label="Match the miniatures" onClick={() => setCalibrating(true)}>
                <Ruler size={16} />
              </IconButton>
              {document.fullscreenEnabled && (
                <IconButton label="Full screen" onClick={() => document.documentElement.requestFullscreen()}>
                  <Maximize size={16} />
                </IconButton>
              )}
            </div>
          )}
        </div>
      </main>
      {calibrating && <CalibrationDialog calibration={calibration} onClose={() => setCalibrating(false)} />}
    </div>
  );
}
