import { settings } from './data/settings';
import { followOtherTabs, recoverStore, storeChanged } from './data/store';
// Most visits begin with this game, so it comes with the app instead of a round trip later.
import './games/snake/rules';
import './games/snake/snake-cabinet';
import { guardInput } from './input/guard';
import { markKeyboard } from './input/keys';
import { markZoom } from './platform/gestures';
import { awaitInstallOffer, isIos } from './platform/install';
import { afterPaint, unlockWakeLockOnTap } from './platform/screen';
import { startServiceWorker } from './platform/updates';
import { ArcadeApp } from './ui/arcade-app';
import { reportProblem } from './ui/problems';
import { applyTheme } from './ui/theme';

async function followSettings(): Promise<void> {
  applyTheme(settings().theme);
  if (settings().pad) await import('./ui/play/direction-pad').catch(reportProblem);
}

async function start(): Promise<void> {
  awaitInstallOffer();
  unlockWakeLockOnTap();
  markZoom();
  markKeyboard();
  addEventListener('gamepadconnected', () => {
    import('./ui/gamepad').then(({ followGamepads }) => followGamepads(), reportProblem);
  });
  followOtherTabs();
  storeChanged.subscribe(() => void followSettings());
  await Promise.all([followSettings(), isIos() && import('./ui/ios-audio').catch(() => {})]);

  // From the offline cache this script can be here first, and must not hold up the page's menu.
  if (!document.documentElement.hasAttribute('data-away')) await afterPaint();
  const app = document.body.appendChild(new ArcadeApp());
  await app.open();
  // Not earlier: a tap on the page's own copy of the menu is meant for the live one as well.
  guardInput();

  // Nothing that the first screen can do without competes with it.
  await afterPaint();
  void startServiceWorker();
  if (await recoverStore()) await app.open();
}

if (!document.documentElement.hasAttribute('data-too-old')) void start();
