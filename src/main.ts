import './ui/styles/theme.css';
import './ui/styles/base.css';
import { awaitInstallOffer } from './platform/install';
import { loadSettings } from './platform/settings';
import { recoverTexts } from './platform/storage/texts';
import { startServiceWorker } from './platform/updates';
import { ArcadeApp } from './ui/arcade-app';

awaitInstallOffer();
addEventListener('storage', loadSettings);
// Filling the offline cache waits, so that it does not compete with the first screen.
addEventListener('load', () => void startServiceWorker());

void recoverTexts().then(() => {
  loadSettings();
  document.body.append(new ArcadeApp());
});
