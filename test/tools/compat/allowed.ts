const BACK = 'Used only where it exists. Elsewhere Back leaves the game, with its run saved.';
const TOUCH = 'Read only from touch events, which a Mac never sends.';
const WAKE_LOCK = 'Asked for only where it exists. Elsewhere the screen may dim.';

/** Features that the app plays without, in a browser that lacks all or part of them. */
export const ALLOWED: Record<string, string> = {
  'api.CanvasRenderingContext2D.font': 'Older Safari only fails to read the weight back.',
  'api.CloseWatcher': BACK,
  'api.CloseWatcher.CloseWatcher': BACK,
  'api.KeyboardEvent.repeat': 'Older Chrome has it, and errs only while several keys are held.',
  'api.Navigator.share': 'The link is copied or shown instead.',
  'api.Navigator.vibrate': 'Called only where it exists.',
  'api.Navigator.wakeLock': WAKE_LOCK,
  'api.Touch.clientX': TOUCH,
  'api.TouchEvent.changedTouches': TOUCH,
  'api.TouchEvent.touches': TOUCH,
  'api.TouchList.length': TOUCH,
  'api.WakeLock.request': WAKE_LOCK,
  'api.WakeLockSentinel.release': WAKE_LOCK,
  'css.properties.accent-color': 'Only tints controls.',
  'css.properties.cursor.pointer': 'iOS has no cursor to change.',
  'css.properties.forced-color-adjust.none': 'Safari forces no colours.',
  'css.properties.overscroll-behavior': 'Older browsers ignore it only where nothing scrolls.',
  'css.properties.resize.none': 'iOS has no handle to remove.',
  'css.properties.text-size-adjust': 'Only phones enlarge text, and the build adds their prefixes.',
  'css.properties.text-wrap.balance': 'Lines break as usual without it.',
};
