import { settings } from './data/settings';
import { checkStorage, openStorage } from './data/start-up';
import { followOtherTabs, storeChanged } from './data/store';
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
import { collectionsOf } from './ui/listing';
import { routesFor } from './ui/routes';
import appCss from './ui/styles/app.css?inline';
import { applyTheme } from './ui/theme';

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
  await openStorage(collectionsOf(GAMES));
  followOtherTabs();
  followSettings();

  const sheet = new CSSStyleSheet();
  sheet.replaceSync(appCss);
  document.adoptedStyleSheets = [sheet];
  const app = document.body.appendChild(new ArcadeApp(routesFor(GAMES)));
  await app.open();
  // The guard starts only now, since a tap on the page's own menu is meant for the live one as well.
  guardInput();
  clickOnPresses();

  // Nothing that the first screen can do without competes with it.
  await afterPaint();
  void startServiceWorker();
  if (await checkStorage(collectionsOf(GAMES))) await app.open();
}

if (!document.documentElement.hasAttribute('data-too-old')) void start();
