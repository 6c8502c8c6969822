import type { DecisionContext } from '#libs/domain/decision-context.js';
import {
  PLACEHOLDERS,
  REWORDABLE_KINDS,
  type Rewording,
  rewordingOf,
  rewordMail,
} from '#libs/domain/mail/rewording.js';
import { settingsOf } from '#libs/domain/settings/settings.js';
import { LANGUAGE_CODES } from '#libs/languages/languages.js';
import { defaultsOf, letterOf } from '#libs/notifications/draft.js';
import { letterheadOf } from '#libs/notifications/letter.js';
import { contentOf } from '#libs/notifications/mail-content.js';
import { sampleDraft } from '#libs/notifications/sample.js';
import { translatorFor } from '#libs/notifications/translator.js';
import { Command, Query, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { etagOf } from '../../platform/core/preconditions.js';
import type { Edit, Saved, Tagged } from '../../platform/http/editing.js';
import type { MailPreview, Which, WordingList, WordingView } from './wording.schemas.js';

const sampleOf = (context: DecisionContext, { kind, language }: Which) =>
  sampleDraft(kind, translatorFor(language), settingsOf(context).timeZone ?? 'UTC', context.now);

function tagged(context: DecisionContext, which: Which): Tagged<WordingView> {
  const { subject, heading, opening, closing } = rewordingOf(context, which.kind, which.language);
  const own = { subject, heading, opening, closing };
  const defaults = defaultsOf(sampleOf(context, which));
  return { view: { ...which, ...own, defaults, placeholders: [...PLACEHOLDERS] }, etag: etagOf(own) };
}

@Command()
export class RewordMail {
  constructor(private readonly runner: CommandRunner) {}

  execute({
    request,
    which,
    edit,
  }: WithRequest<{ which: Which; edit: Edit<Rewording> }>): Promise<Saved<WordingView>> {
    return this.runner.commit(request, (context) => {
      rewordMail(context, which.kind, which.language, edit(request, tagged(context, which)));
      return { created: false, ...tagged(context, which) };
    });
  }
}

@Query()
export class GetWording {
  constructor(private readonly runner: CommandRunner) {}

  execute({ which }: { which: Which }): Promise<Tagged<WordingView>> {
    return this.runner.read((context) => tagged(context, which));
  }
}

@Query()
export class ListWordings {
  constructor(private readonly runner: CommandRunner) {}

  execute(): Promise<WordingList> {
    return this.runner.read((context) => ({
      items: REWORDABLE_KINDS.map((kind) => ({
        kind,
        rewordedIn: LANGUAGE_CODES.filter((language) =>
          Object.values(rewordingOf(context, kind, language)).some(Boolean),
        ),
      })),
      next: null,
    }));
  }
}

@Query()
export class PreviewMail {
  constructor(private readonly runner: CommandRunner) {}

  execute({ which, rewording }: { which: Which; rewording: Rewording }): Promise<MailPreview> {
    return this.runner.read((context) => {
      const draft = { ...sampleOf(context, which), rewording };
      // Its addresses are relative, so that the dashboard can show it wherever that is reached.
      const business = letterheadOf(settingsOf(context).business, '');
      const { subject, text, html } = contentOf(
        letterOf(draft, { business, name: draft.t.say('sample.customer'), urls: ['/guest/example'] }),
      );
      return { subject, text, html };
    });
  }
}
