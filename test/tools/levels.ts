// Proves the level files of each game, and gathers them for the app.
import { gatherShortCourses } from './feathers-levels';
import { gatherMazes } from './maze-levels';

gatherMazes();
gatherShortCourses();
