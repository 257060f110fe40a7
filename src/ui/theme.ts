/** Any name but `dark` and `light` leaves the choice to the system. */
export function applyTheme(theme: string): void {
  const { dataset } = document.documentElement;
  if (dataset.theme === theme) return;
  dataset.theme = theme;
  // The browser's own bars take the colour of the first tag whose `media` matches.
  for (const tag of document.querySelectorAll<HTMLMetaElement>('meta[data-scheme]')) {
    const { scheme } = tag.dataset;
    const chosen = scheme === theme ? 'all' : 'not all';
    tag.media =
      theme === 'dark' || theme === 'light' ? chosen : `(prefers-color-scheme: ${scheme})`;
  }
}
