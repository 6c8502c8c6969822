/** What other features may use of this one. */
export { OutOfStepFinder } from './out-of-step-finder.js';
export { OutOfStepModule } from './out-of-step.module.js';
export { OutOfStepBooking, outOfStepNote, OutOfStepNote } from './out-of-step.schemas.js';
