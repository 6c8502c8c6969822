import { Injectable } from '@nestjs/common';
import type { Decision } from '#libs/domain/decision-context.js';
import { type NextStep, ReadLane } from '#libs/event-store/read-lane.js';
import { StateReader } from '#libs/event-store/state-reader.js';

/** The way to current states for those who only look. Unlike `CommandRunner.read`, it makes way for sales, and may be refused. */
@Injectable()
export class Browsing {
  constructor(
    private readonly lane: ReadLane,
    private readonly reader: StateReader,
  ) {}

  read<Result>(look: Decision<Result>): Promise<Result> {
    return this.inSteps((read) => read(look));
  }

  /** For long work, which awaits `nextStep` every millisecond or so. */
  inSteps<Result>(work: (read: Browsing['read'], nextStep: NextStep) => Promise<Result>): Promise<Result> {
    return this.lane.run((nextStep) => work((look) => this.reader.read(look, nextStep), nextStep));
  }
}
