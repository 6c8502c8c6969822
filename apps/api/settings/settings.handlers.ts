import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { changeSettings, type Settings, settingsOf } from '#libs/domain/settings.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';

export class ChangeSettings extends Command<Settings> {
  constructor(
    readonly call: Call,
    readonly settings: Settings,
  ) {
    super();
  }
}

@CommandHandler(ChangeSettings)
export class ChangeSettingsHandler {
  constructor(private readonly decider: Decider) {}

  execute({ call, settings }: ChangeSettings) {
    return this.decider.commit(call, (ledger) => changeSettings(ledger, settings));
  }
}

export class GetSettings extends Query<Settings> {}

@QueryHandler(GetSettings)
export class GetSettingsHandler {
  constructor(private readonly decider: Decider) {}

  execute() {
    return this.decider.read(settingsOf);
  }
}
