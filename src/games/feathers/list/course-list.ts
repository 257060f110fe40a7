import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { medalFor } from '../../../core/medals';
import { withDefaults } from '../../../core/options';
import { newRun } from '../../../core/run';
import { WEEKDAYS } from '../../../core/week';
import { type LevelBest, levelBests } from '../../../data/bests';
import { bestRuns } from '../../../data/records';
import type { Save } from '../../../data/saves';
import { storeChanged } from '../../../data/store';
import { watch } from '../../../ui/controllers/effect';
import { PageElement } from '../../../ui/element';
import type { Link } from '../../../ui/navigation';
import { listOfLevels, tile, tileGroup } from '../../../ui/pages/levels';
import { page } from '../../../ui/pages/page';
import { savedRunLinks, usualWayBack } from '../../../ui/saved-runs';
import { latestInfo } from '../../catalog';
import { randomCourseAt, shortCourseAt, TODAYS_COURSE } from '../addresses';
import { info, KIND_NAMES, type KindName, WEEK } from '../info';
import { isLesson, LESSONS } from '../learning';
import { drawFlights } from '../rules/drawing';
import { KINDS } from '../rules/kinds';
import { shortCourse } from '../rules/short-courses';
import { thumbnail } from './thumbnail';

export const listScreen = listOfLevels({
  title: 'Feathers',
  content: html`<course-list></course-list>`,
});

const GROUPS = [
  { title: 'Learn to fly', levels: LESSONS },
  { title: 'One best route', levels: [9, 10, 11, 12, 13, 14, 15, 16] },
  { title: 'Wind and feathers', levels: [17, 18, 19, 20, 21, 22, 23, 24] },
];

function shortCourseTile(level: number, earned: LevelBest | undefined): TemplateResult {
  const { name, start, par } = shortCourse(level);
  return tile({
    id: String(level),
    address: shortCourseAt(level),
    picture: thumbnail(start),
    name: isLesson(level) ? name : `${level} ${name}`,
    figures: [...(earned ? [`Best ${earned.best.score}`] : []), `Par ${par}`],
    medal: earned?.medal ?? 0,
  });
}

/** Its picture is only a sample of the kind, which needs no search. */
function kindTile(course: KindName, weekday: number): TemplateResult {
  const game = latestInfo(info.id);
  const options = withDefaults(game.options, { course });
  const [best] = bestRuns(newRun(game, options, 0));
  const sample = drawFlights(weekday, KINDS[course]).next().value;
  return tile({
    id: course,
    address: randomCourseAt(course),
    picture: thumbnail(sample),
    name: KIND_NAMES[course],
    figures: [`${WEEKDAYS[weekday]}s`, `${KINDS[course].turns} turns`],
    medal: best ? medalFor(game, options, best) : 0,
  });
}

function wayBack(save: Save): Link | undefined {
  const level = Number(save.run.options.level);
  if (!level || save.origin) return usualWayBack(save);
  return { label: `Continue ${shortCourse(level).name}`, address: shortCourseAt(level) };
}

@customElement('course-list')
export class CourseList extends PageElement {
  constructor() {
    super();
    watch(this, () => storeChanged);
  }

  protected override render(): TemplateResult {
    const byLevel = levelBests(info.id);
    const group = ({ title, levels }: (typeof GROUPS)[number]): TemplateResult =>
      tileGroup(
        title,
        levels.map((level) => shortCourseTile(level, byLevel.get(level))),
      );
    const kinds = tileGroup('A new course of any kind', WEEK.map(kindTile));
    return page(
      'Feathers',
      html`${savedRunLinks(info.id, wayBack)}${GROUPS.map(group)}${kinds}`,
      html`<button data-go=${TODAYS_COURSE}>Today's course</button>`,
    );
  }
}
