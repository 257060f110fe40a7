// Fetched on iOS alone. Elsewhere it would only hold up the first tap's screen.
import { settings } from '../data/settings';
import { unlockAudioOnTap } from '../platform/sound';

unlockAudioOnTap(() => settings().sound);
