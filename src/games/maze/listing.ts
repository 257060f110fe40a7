import type { Listing } from '../listing';
import { info } from './info';

export default {
  id: info.id,
  title: 'Maze',
  versions: [info],
  rules: async () => [(await import('./rules/game')).maze],
  cabinet: async () => (await import('./maze-cabinet')).mazeCabinet,
  autopilot: async () => (await import('./bots/autopilot')).mazeAutopilot,
  pages: { maze: () => import('./page'), editor: () => import('./editor/editor-screen') },
} satisfies Listing;
