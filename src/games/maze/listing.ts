import type { Listing } from '../listing';
import { terms } from './terms';

export default {
  id: terms.id,
  title: 'Maze',
  versions: [terms],
  rules: async () => [(await import('./rules/game')).maze],
  cabinet: async () => (await import('./maze-cabinet')).mazeCabinet,
  autopilot: async () => (await import('./bots/autopilot')).mazeAutopilot,
  pages: { maze: () => import('./page'), editor: () => import('./editor/editor-screen') },
} satisfies Listing;
