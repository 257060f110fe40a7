import type { Plugin } from 'vite';

const PICTURE = { file: 'preview.png', width: '1200', height: '630' };

/** Chat apps want the picture's absolute address, which only the build can be told. */
function pictureAt(site: string | undefined): string {
  if (!site) return PICTURE.file;
  if (!/^https?:\/\//.test(site) || !URL.canParse(site))
    throw new Error(`SITE_URL is not an address like https://example.org/arcade/: ${site}`);
  return new URL(PICTURE.file, site.replace(/\/?$/, '/')).href;
}

/** Adds the Open Graph tags from which chat apps make a link's preview. */
export function linkPreview(site: string | undefined): Plugin {
  const properties = {
    type: 'website',
    title: 'ASCII Arcade',
    description: 'Small games drawn in text. Race a friend: no account, no adverts.',
    image: pictureAt(site),
    'image:width': PICTURE.width,
    'image:height': PICTURE.height,
  };
  return {
    name: 'link-preview',
    transformIndexHtml: () => [
      ...Object.entries(properties).map(([name, content]) => ({
        tag: 'meta',
        attrs: { property: `og:${name}`, content },
        injectTo: 'head' as const,
      })),
      {
        tag: 'meta',
        attrs: { name: 'twitter:card', content: 'summary_large_image' },
        injectTo: 'head',
      },
    ],
  };
}
