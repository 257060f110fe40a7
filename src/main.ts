import { settings } from './data/settings';
import { followOtherTabs, recoverStore, storeChanged } from './data/store';
// Most visits begin with this game, so it comes with the app instead of a round trip later.
import './games/snake/snake-cabinet';
import { awaitInstallOffer } from './platform/install';
import { afterPaint } from './platform/screen';
import { unlockAudioOnTap } from './platform/sound';
import { startServiceWorker } from './platform/updates';
import { ArcadeApp } from './ui/arcade-app';
import { applyTheme } from './ui/theme';

const followTheme = (): void => applyTheme(settings().theme);

awaitInstallOffer();
unlockAudioOnTap(() => settings().sound);
followOtherTabs();
followTheme();
storeChanged.subscribe(followTheme);

const app = document.body.appendChild(new ArcadeApp());

// Nothing that the first screen can do without competes with it.
void app
  .open()
  .then(afterPaint)
  .then(async () => {
    void startServiceWorker();
    if (await recoverStore()) await app.open();
  });
