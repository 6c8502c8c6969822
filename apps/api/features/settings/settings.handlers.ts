import { changeSettings, type Settings, settingsOf } from '#libs/domain/settings/settings.js';
import { businessZone } from '#projections/catalogue/queries.js';
import { Command, Query, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { etagOf } from '../../platform/core/preconditions.js';
import { ReadModels } from '../../platform/core/read-models.js';
import type { Edit, Saved, Tagged } from '../../platform/http/editing.js';
import { Pictures } from '../pictures/index.js';
import type { SettingsView } from './settings.schemas.js';

const tagged = (view: Settings) => ({ view, etag: etagOf(view) });

@Command()
export class ChangeSettings {
  constructor(
    private readonly runner: CommandRunner,
    private readonly pictures: Pictures,
  ) {}

  async execute({ request, edit }: WithRequest<{ edit: Edit<Settings> }>): Promise<Saved<Settings>> {
    const added = await this.runner.prepare(request, (context) => {
      const before = settingsOf(context);
      const id = edit(request, tagged(before)).business?.logo;
      return id && id !== before.business?.logo ? [{ field: 'business.logo', id }] : [];
    });
    await this.pictures.requireUploaded(request.caller, added);
    return this.runner.commit(request, (context) => {
      const settings = edit(request, tagged(settingsOf(context)));
      return { created: false, ...tagged(changeSettings(context, settings)) };
    });
  }
}

@Query()
export class GetSettings {
  constructor(
    private readonly runner: CommandRunner,
    private readonly readModels: ReadModels,
  ) {}

  async execute({ request }: WithRequest): Promise<Tagged<SettingsView>> {
    const { view, etag } = tagged(await this.runner.read(settingsOf));
    const effectiveTimeZone = view.timeZone ?? (await businessZone(await this.readModels.current(request)));
    return { view: { ...view, effectiveTimeZone }, etag };
  }
}
