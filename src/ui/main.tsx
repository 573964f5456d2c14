import '@fontsource/barlow/latin-500.css';
import '@fontsource/barlow/latin-600.css';
import '@fontsource/barlow/latin-700.css';
import '@fontsource/barlow-semi-condensed/latin-500.css';
import '@fontsource/barlow-semi-condensed/latin-600.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/forms.css';
import './styles/home.css';
import './styles/screen.css';
import './styles/map.css';
import './styles/zones.css';
import './styles/panel/panel.css';
import './styles/panel/panel-card.css';
import './styles/combat.css';
import './styles/panel/boxes.css';
import './styles/panel/sections.css';
import './styles/panel/gauge.css';
import './styles/panel/log.css';
import './styles/dice.css';
import './styles/chase.css';
import './styles/minimap.css';
import './styles/players.css';
import './styles/autopilot.css';
import './styles/prep.css';
import './styles/editor.css';
import './styles/garage.css';
import './styles/files.css';
import './styles/phone.css';
import './styles/phone-sheet.css';
import './styles/table-screen.css';
import { render } from 'preact';
import { RULESETS } from '../rules/registry';
import { guardAgainstDoubleTaps } from './device/double-tap';

guardAgainstDoubleTaps();

// Labels are measured as they are laid out, so the font comes first. The home page never loads Pixi.
const [Page] = await Promise.all([
  location.pathname.startsWith('/table')
    ? import('./TablePage').then(({ TablePage }) => TablePage)
    : location.pathname.startsWith('/join')
      ? import('./join/JoinPage').then(({ JoinPage }) => JoinPage)
      : import('./home/HomePage').then(({ HomePage }) => HomePage),
  document.fonts.load('600 14px Barlow'),
]);
render(<Page rulesets={RULESETS} />, document.body);
