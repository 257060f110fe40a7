import * as v from 'valibot';
import { entry } from './storage/entry';

export const THEMES = ['system', 'dark', 'light'] as const;

export const SettingsSchema = v.object({
  theme: v.picklist(THEMES),
  sound: v.boolean(),
  vibration: v.boolean(),
  pad: v.boolean(),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

const stored = entry('settings', SettingsSchema);

export const settings: Settings = { theme: 'system', sound: true, vibration: true, pad: false };

function applyTheme(): void {
  const { theme } = settings;
  document.documentElement.dataset.theme = theme;
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name=theme-color]')) {
    const scheme = meta.dataset.scheme!;
    meta.media =
      theme === 'system'
        ? `(prefers-color-scheme: ${scheme})`
        : theme === scheme
          ? 'all'
          : 'not all';
  }
}

export function loadSettings(): void {
  Object.assign(settings, stored.read());
  applyTheme();
}

export function changeSettings(change: Partial<Settings>): void {
  // Another tab may have changed the others.
  Object.assign(settings, stored.read(), change);
  stored.write(settings);
  applyTheme();
}
