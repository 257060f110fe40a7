import type { Portable } from './data/backup/portable';
import { needsMigration } from './data/earlier/detection';
import { settings } from './data/settings';
import { followOtherTabs, isFromLaterRelease, storeChanged } from './data/store';
import { GAMES } from './games/list';
import { guardInput } from './input/guard';
import { markKeyboard, readKeyboardLayout } from './input/keys';
import { clickOnPresses } from './input/press';
import { markZoom } from './platform/gestures';
import { awaitInstallOffer, isIos } from './platform/install';
import { afterFirstPaint, afterPaint, unlockWakeLockOnTap } from './platform/screen';
import { unlockAudioOnTap } from './platform/sound';
import { noteLoadFailures, startServiceWorker } from './platform/updates';
import { ArcadeApp } from './ui/arcade-app';
import { followGamepads } from './ui/gamepad';
import { reportProblem } from './ui/problems';
import { routesFor } from './ui/routes';
import appCss from './ui/styles/app.css?inline';
import { applyTheme } from './ui/theme';
import type * as Upkeep from './upkeep';

const loadUpkeep = (): Promise<typeof Upkeep> => import('./upkeep');
const loadCollections = async (): Promise<readonly Portable[]> => (await loadUpkeep()).COLLECTIONS;

function followDevice(): void {
  noteLoadFailures();
  awaitInstallOffer();
  markZoom();
  markKeyboard();
  readKeyboardLayout();
  followGamepads();
  if (isIos()) {
    unlockWakeLockOnTap();
    unlockAudioOnTap(() => settings().sound);
  }
}

function followSettings(): void {
  const follow = (): void => applyTheme(settings().theme);
  storeChanged.subscribe(follow);
  follow();
}

async function start(): Promise<void> {
  followDevice();
  // From the offline cache this script can arrive first, and it must not hold up the page's menu.
  if (!document.documentElement.hasAttribute('data-away')) await afterFirstPaint();
  if (needsMigration() || isFromLaterRelease())
    await loadUpkeep().then(
      ({ openStorage, COLLECTIONS }) => openStorage(COLLECTIONS),
      reportProblem,
    );
  followOtherTabs();
  followSettings();

  const sheet = new CSSStyleSheet();
  sheet.replaceSync(appCss);
  document.adoptedStyleSheets = [sheet];
  const app = document.body.appendChild(new ArcadeApp(routesFor(GAMES, loadCollections)));
  await app.open();
  // The guard starts only now, since a tap on the page's own menu is meant for the live one as well.
  guardInput();
  clickOnPresses();

  // Nothing that the first screen can do without competes with it.
  await afterPaint();
  void startServiceWorker();
  // A first visitor whose network has gone plays on without the check.
  const upkeep = await loadUpkeep().catch(() => undefined);
  if (await upkeep?.checkStorage(upkeep.COLLECTIONS)) await app.open();
}

if (!document.documentElement.hasAttribute('data-too-old')) void start();
