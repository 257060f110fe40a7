import './ui/styles/theme.css';
import './ui/styles/base.css';
import './ui/styles/font';
import { awaitInstallOffer } from './platform/install';
import { afterPaint } from './platform/screen';
import { loadSettings } from './platform/settings';
import { recoverTexts } from './platform/storage/texts';
import { startServiceWorker } from './platform/updates';
import { ArcadeApp } from './ui/arcade-app';

const app = new ArcadeApp();

awaitInstallOffer();
addEventListener('storage', loadSettings);
loadSettings();
document.body.append(app);

// Nothing that the first screen can do without competes with it.
void app.whenShown.then(afterPaint).then(async () => {
  void startServiceWorker();
  if (!(await recoverTexts())) return;
  loadSettings();
  await app.follow();
});
