// It has a script tag of its own, so that the texts come while the other modules still do.

import { settings } from "./settings.js";
import { loadTexts } from "./text.js";

export const textsArrived = loadTexts(settings.language).then(
  () => true,
  () => false,
);
