// What a pasted chat has brought: its count of links, the strangers in it, and the links that can be opened.
import { html, nothing, type TemplateResult } from 'lit';
import { counted } from '../../core/plural';
import type { Sender } from '../../data/friends/friends';
import { me } from '../../data/friends/me';
import { isolated, type Label, labeller } from '../../data/friends/names';
import { isSamePerson } from '../../data/friends/person';
import { members, memberWho } from '../../data/friends/table';
import { datedResults } from '../../data/friends/weeks';
import { latestInfo, titleOf } from '../../games/catalog';
import type { ChatReport, OtherLink } from '../../play/pasted-chat';
import { dayWords } from '../dates';
import { askIfPlayer, befriend } from '../friends/adding';
import { nameTag } from '../friends/name-tag';
import { briefDayResult } from '../result-words';

/** The newest of each are shown. */
const MOST_STRANGERS = 40;
const MOST_OTHERS = 10;

const SORTS: Readonly<Record<keyof ChatReport['counts'], string>> = {
  new: 'with new results',
  known: 'already known',
  stranger: 'from strangers',
  damaged: 'damaged',
  newer: 'from a newer release',
  other: 'with no daily puzzle',
};

export function reportWords({ counts }: ChatReport): string {
  const sorts = Object.entries(SORTS) as [keyof typeof SORTS, string][];
  const total = sorts.reduce((sum, [sort]) => sum + counts[sort], 0);
  const parts = sorts.flatMap(([sort, words]) => (counts[sort] ? `${counts[sort]} ${words}` : []));
  return `${counted(total, 'link', 'links')}: ${parts.join(', ')}.`;
}

/** The latest result is how the player can tell, from the chat, which of two namesakes this is. */
function latestWords({ weeks }: Sender): string {
  const latest = datedResults(weeks)
    .sort((a, b) => a.day.localeCompare(b.day))
    .at(-1);
  if (!latest) return 'No results';
  const { game, day, result } = latest;
  return `${titleOf(game)}, ${isolated(dayWords(day))}: ${briefDayResult(latestInfo(game), result)}`;
}

/** The buttons stay once they have been used, so that the focus does too. */
function strangerRow(person: Sender, label: Label): TemplateResult {
  const member = memberWho(person);
  const isPlayer = isSamePerson(person, me());
  const isKnown = isPlayer || member !== undefined;
  const button = (words: string, act: () => void): TemplateResult =>
    html`<button
      aria-label="${words}: ${label.name}"
      aria-disabled=${isKnown}
      @click=${() => isKnown || act()}
    >
      ${words}
    </button>`;
  const asFriend = member && `Added as ${isolated(member.name)}`;
  return html`<div class="row stranger">
    <p>
      ${nameTag(label)}
      <small role="status">${isPlayer ? 'This is you' : (asFriend ?? latestWords(person))}</small>
    </p>
    <div class="buttons">
      ${button('Add friend', () => befriend(person))}
      ${button('This is me', () => askIfPlayer(person, label.name))}
    </div>
  </div>`;
}

function otherRow({ address, sender }: OtherLink, label: Label): TemplateResult {
  const words = label.name + (sender && `, from ${isolated(sender)}`);
  return html`<div class="row">
    <p>${words}</p>
    <button data-go=${address} aria-label="Open ${words}">Open</button>
  </div>`;
}

/** Gives what draws the report's rows. Their labels are fixed here, so that none changes as friends are added. */
export function reportRows({ strangers, others }: ChatReport): () => unknown {
  const [person, link] = [labeller(members().map(({ name }) => name)), labeller([])];
  const people = strangers.slice(0, MOST_STRANGERS).map((one) => [one, person(one.name)] as const);
  const links = others.slice(0, MOST_OTHERS).map((one) => otherRow(one, link(titleOf(one.game))));
  const list = (rows: readonly TemplateResult[]): unknown =>
    rows[0] ? html`<div>${rows}</div>` : nothing;
  return () => [list(people.map((one) => strangerRow(...one))), list(links)];
}
