import { Box, Grid, Group, Image, luminance, Paper, Stack, Text } from '@mantine/core';
import { LANGUAGE_CODES, LANGUAGES } from '../../../libs/languages/languages.js';
import { api } from '../api/client.js';
import { useMay } from '../api/session.js';
import type { Answer, Offering } from '../api/types.js';
import { EditForm } from '../ui/edit-form.js';
import { FieldRow } from '../ui/field-groups.js';
import { LongTextField, SelectField, TextField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { Panel } from '../ui/page.js';
import { LogoField, pictureAddress } from './picture-fields.js';

type Settings = Omit<Answer<'/v1/settings'>, 'effectiveTimeZone'>;
type Business = NonNullable<Settings['business']>;

const HEX_COLOUR = /^#[\da-f]{6}$/i;

/** That of a site which has chosen none. */
const PLAIN_COLOUR = '#17181c';

const shownColour = (typed = '') => (HEX_COLOUR.test(typed) ? typed : PLAIN_COLOUR);

/** Above this, white text has less than the contrast of 4.5 that makes it readable. */
const MAX_LUMINANCE_UNDER_WHITE = 0.183;

const LANGUAGE_OPTIONS = LANGUAGE_CODES.map((value) => ({ value, label: LANGUAGES[value].englishName }));

export function Brand({ example }: { example?: Offering }) {
  const canManage = useMay('business.manage');
  return (
    <Panel title="Your business" about="Customers see this on the site, in mail and on tickets.">
      <EditForm<Settings, Settings>
        label="Save business"
        done="The business was saved"
        readOnly={!canManage}
        read={() => api.GET('/v1/settings')}
        bodyOf={(settings) => ({ business: {}, ...settings, effectiveTimeZone: undefined })}
        write={(body, api, headers) => api.PUT('/v1/settings', { headers, body })}
      >
        {({ business = {} }) => (
          <Grid gap="xl">
            <Grid.Col span={{ base: 12, md: 7 }}>
              <BrandFields />
            </Grid.Col>
            <Grid.Col span={{ base: 12, md: 5 }} miw={0}>
              <Look business={business} example={example} />
            </Grid.Col>
          </Grid>
        )}
      </EditForm>
    </Panel>
  );
}

function BrandFields() {
  const colour = useField<string>('business.colour');
  const picker = (
    <input
      type="color"
      aria-label="Pick a colour"
      value={shownColour(colour.value)}
      onChange={({ target }) => colour.set(target.value)}
      style={{ width: 26, height: 26, padding: 0, border: 0, background: 'none', cursor: 'pointer' }}
    />
  );
  return (
    <Stack>
      <TextField name="business.name" label="Business name" />
      <LogoField name="business.logo" />
      <FieldRow>
        <TextField name="business.colour" label="Colour" placeholder={PLAIN_COLOUR} leftSection={picker} />
        <SelectField
          name="business.language"
          label="Your language"
          placeholder="English"
          data={LANGUAGE_OPTIONS}
        />
      </FieldRow>
      <FieldRow>
        <TextField name="business.email" label="Public email" type="email" />
        <TextField name="business.phone" label="Phone" type="tel" />
      </FieldRow>
      <LongTextField name="business.address" label="Address" minRows={2} />
      <FieldRow>
        <TextField name="business.termsUrl" label="Link to your terms" placeholder="https://" />
        <TextField name="business.privacyUrl" label="Link to your privacy notice" placeholder="https://" />
      </FieldRow>
    </Stack>
  );
}

/** A sketch of the site that follows the form as it is typed. */
function Look({ business, example }: { business: Business; example?: Offering }) {
  const { name, logo, email, phone } = business;
  const colour = shownColour(business.colour);
  const cover = example?.pictures?.[0];
  return (
    <Paper
      withBorder
      role="img"
      aria-label="How the site will look"
      shadow="sm"
      bg="white"
      c="black"
      maw={420}
    >
      <Group gap="xs" p="sm" wrap="nowrap">
        {logo && (
          <Image
            src={pictureAddress(logo)}
            alt=""
            h={28}
            w="auto"
            maw={120}
            flex="none"
            fit="contain"
            radius="sm"
          />
        )}
        <Text fw={650} truncate>
          {name ?? 'Your business'}
        </Text>
      </Group>
      {cover ? (
        <Image src={pictureAddress(cover.id)} alt="" h={170} />
      ) : (
        <Box h={110} bg={colour} opacity={0.15} />
      )}
      <Stack gap="xs" p="sm">
        <Text fw={650} size="lg" truncate>
          {example?.name ?? 'An offering'}
        </Text>
        <Text size="xs" c="gray.7" lineClamp={2}>
          {example?.description}
        </Text>
        <Text
          ta="center"
          fw={600}
          p="xs"
          bdrs="md"
          bg={colour}
          c={luminance(colour) > MAX_LUMINANCE_UNDER_WHITE ? 'black' : 'white'}
        >
          Book
        </Text>
        <Text size="xs" c="gray.7" ta="center" truncate>
          {[email, phone].filter(Boolean).join(' · ')}
        </Text>
      </Stack>
    </Paper>
  );
}
