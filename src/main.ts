import './ui/styles/theme.css';
import './ui/styles/base.css';
import './ui/arcade-app';
import { workOffline } from './platform/offline';

// Filling the offline cache waits, so that it does not compete with the first screen.
addEventListener('load', workOffline);
