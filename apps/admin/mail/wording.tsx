import { Button, Code, Grid, Group, Stack, Text, Textarea } from '@mantine/core';
import { use } from 'react';
import { useNavigate, useParams } from 'react-router';
import { LANGUAGE_CODES, LANGUAGES } from '../../../libs/languages/languages.js';
import { api } from '../api/client.js';
import { useGet } from '../api/hooks.js';
import { useMay } from '../api/session.js';
import type { Answer } from '../api/types.js';
import { oneOf } from '../ui/address.js';
import { Choice } from '../ui/choice.js';
import { EditForm } from '../ui/edit-form.js';
import { TextField } from '../ui/fields.js';
import { FormContext, useField } from '../ui/form-state.js';
import { words } from '../ui/format.js';
import { Page, Panel } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { MailPreview, type Parts, type Which } from './preview.js';

const ROUTE = '/v1/mail-wordings/{kind}/{language}';

type Wording = Answer<typeof ROUTE>;

const PARTS = ['subject', 'heading', 'opening', 'closing'] as const;

const partsOf = ({ defaults, ...own }: Wording): Parts => ({
  subject: own.subject ?? defaults.subject,
  heading: own.heading ?? defaults.heading,
  opening: own.opening ?? defaults.opening,
  closing: own.closing,
});

/** A part that is left as it was stays the default, and so follows any later improvement of that. */
const changedOf = (parts: Parts, defaults: Parts): Parts =>
  Object.fromEntries(
    PARTS.filter((part) => parts[part]?.trim() && parts[part] !== defaults[part]).map((part) => [
      part,
      parts[part],
    ]),
  );

export default function MailWording() {
  const params = useParams();
  const navigate = useNavigate();
  const settings = useGet('/v1/settings');
  const list = useGet('/v1/mail-wordings');
  return (
    <Page
      title="Wording"
      back={['Messages', '/messages']}
      about="Put a message in your own words. Its amounts, deadlines, links and tickets are always added."
    >
      <Loaded query={settings}>
        {({ business }) => (
          <Loaded query={list}>
            {({ items }) => {
              const { kind, rewordedIn } = items.find((each) => each.kind === params.kind) ?? items[0]!;
              const language = oneOf(LANGUAGE_CODES, params.language ?? business?.language) ?? 'en';
              const marked = (label: string, isReworded: boolean) =>
                isReworded ? `${label} (reworded)` : label;
              return (
                <>
                  <Group>
                    <Choice
                      label="Message"
                      flex="0 1 18rem"
                      value={kind}
                      data={items.map((each) => ({
                        value: each.kind,
                        label: marked(words(each.kind), each.rewordedIn.includes(language)),
                      }))}
                      onChange={(chosen) => void navigate(`/messages/wording/${chosen ?? kind}/${language}`)}
                    />
                    <Choice
                      label="Language"
                      flex="0 1 14rem"
                      value={language}
                      data={LANGUAGE_CODES.map((value) => ({
                        value,
                        label: marked(LANGUAGES[value].englishName, rewordedIn.includes(value)),
                      }))}
                      onChange={(chosen) => void navigate(`/messages/wording/${kind}/${chosen ?? language}`)}
                    />
                  </Group>
                  <Editor key={`${kind} ${language}`} kind={kind} language={language} />
                </>
              );
            }}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}

function Editor(path: Which) {
  const canWrite = useMay('business.manage');
  return (
    <Loaded query={useGet(ROUTE, { path })}>
      {(wording) => (
        <EditForm
          label="Save wording"
          done="The wording was saved"
          readOnly={!canWrite}
          read={() => api.GET(ROUTE, { params: { path } })}
          bodyOf={partsOf}
          write={(parts, api, headers) =>
            api.PUT(ROUTE, { params: { path }, headers, body: changedOf(parts, wording.defaults) })
          }
        >
          {(parts) => (
            <Grid>
              <Grid.Col span={{ base: 12, md: 5 }}>
                <Fields {...wording} isDefault={!Object.keys(changedOf(parts, wording.defaults)).length} />
              </Grid.Col>
              <Grid.Col span={{ base: 12, md: 7 }}>
                <MailPreview which={path} parts={changedOf(parts, wording.defaults)} />
              </Grid.Col>
            </Grid>
          )}
        </EditForm>
      )}
    </Loaded>
  );
}

function Fields({ defaults, placeholders, language, isDefault }: Wording & { isDefault: boolean }) {
  const form = use(FormContext)!;
  return (
    <Panel title="Your words">
      <Stack>
        <TextField name="subject" label="Subject" placeholder={defaults.subject} lang={language} />
        <TextField name="heading" label="Heading" placeholder={defaults.heading} lang={language} />
        <Paragraphs name="opening" label="Opening" placeholder={defaults.opening} lang={language} />
        <Paragraphs
          name="closing"
          label="Closing"
          placeholder="Such as what to bring, or where to park"
          lang={language}
        />
        <Group gap={6}>
          <Text size="xs" c="dimmed">
            Filled in for each customer:
          </Text>
          {placeholders.map((name) => (
            <Code key={name}>{`{${name}}`}</Code>
          ))}
        </Group>
        <Button
          variant="default"
          w="fit-content"
          disabled={isDefault}
          onClick={() => form.setValues({ ...defaults, closing: undefined })}
        >
          Use the default wording
        </Button>
      </Stack>
    </Panel>
  );
}

function Paragraphs({ name, ...props }: { name: string; label: string; placeholder: string; lang: string }) {
  const { value = '', set, error } = useField<string>(name);
  return (
    <Textarea
      {...props}
      autosize
      minRows={4}
      value={value}
      error={error}
      onChange={({ target }) => set(target.value || undefined)}
    />
  );
}
