/** The script on every page. Its exports are the global `lsq`, which the figures' scripts use. */

import { figureNamed, register, startFigures } from "../../../lsq/widgets/_web/hosts/page";
import * as kit from "../../../lsq/widgets/_web/kit";
import { startChecks } from "./checks";
import { startFinding } from "./find/start";
import { startHomework } from "./homework/start";
import { startPractice } from "./practice/start";
import { startSteps } from "./steps";
import { startTasks } from "./tasks";
import { startEditors } from "./python/editor";
import { startProgress } from "./progress/page";
import { isShelf, serveAsShelf } from "./progress/shelves";
import { migrate } from "./progress/storage";
import { startMenu, startScrollBoxes, startThemeButton } from "./chrome";

export { fetched, fetchModule } from "../../../lsq/widgets/_web/hosts/later";
export { kit, register };
export const python = () => import("./python/calling");

document.addEventListener("DOMContentLoaded", () => {
  migrate();
  if (isShelf()) return serveAsShelf();
  startMenu();
  startThemeButton();
  startChecks();
  startEditors();
  startProgress();
  startFigures();
  startTasks();
  if (document.querySelector(".lsq-words"))
    void import("../../../lsq/widgets/_web/hosts/prose").then((m) => m.startProse(figureNamed));
  startSteps();
  startPractice();
  startHomework();
  startFinding();
  startScrollBoxes();
});
