import { html, type TemplateResult } from 'lit';
import '../app-notices';
import { MENU } from '../navigation';
import './pages.css';

/** The frame of a screen that is reached from the menu. */
export function page(title: string, content: unknown, buttons?: unknown): TemplateResult {
  return html`<main class="page">
    <h1 class="title" tabindex="-1">${title}</h1>
    ${content}
    <footer>
      <app-notices></app-notices>
      <div class="buttons"><button data-go=${MENU}>Menu</button>${buttons}</div>
    </footer>
  </main>`;
}
