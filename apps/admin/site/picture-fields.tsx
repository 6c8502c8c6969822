import { ActionIcon, Button, FileButton, Group, Image, Input, Stack } from '@mantine/core';
import { IconArrowUp, IconPhotoPlus, IconTrash } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { use, useRef } from 'react';
import { api, Objection, unwrap } from '../api/client.js';
import type { Offering } from '../api/types.js';
import { explain } from '../ui/faults.js';
import { TextField } from '../ui/fields.js';
import { FormContext, useField } from '../ui/form-state.js';
import { type PictureKind, shrinkPicture } from './shrink-picture.js';

const MAX_PICTURES = 8;

export const pictureAddress = (id: string) => `/v1/pictures/${id}`;

async function upload(file: File, kind: PictureKind) {
  const picture = await shrinkPicture(file, kind);
  const headers = { 'content-type': picture.type };
  return (await unwrap(api.POST('/v1/pictures', { headers, body: '', bodySerializer: () => picture }))).id;
}

interface UploadProps {
  label: string;
  kind: PictureKind;
  /** How many files may be chosen. */
  room: number;
  onUploaded: (id: string) => void;
}

function UploadButton({ label, kind, room, onUploaded }: UploadProps) {
  const forget = useRef<() => void>(null);
  const { mutate, isPending, error } = useMutation({
    async mutationFn(files: File[]) {
      if (files.length > room) throw new Objection(`There is room for only ${room} more.`);
      for (const file of files) onUploaded(await upload(file, kind));
    },
    // Otherwise the same file could not be chosen again.
    onSettled: () => forget.current?.(),
  });
  return (
    <Stack gap={4} align="flex-start">
      <FileButton
        accept="image/*"
        multiple={room > 1}
        resetRef={forget}
        onChange={(chosen) => mutate([chosen ?? []].flat())}
      >
        {(props) => (
          <Button
            {...props}
            variant="default"
            size="xs"
            loading={isPending}
            disabled={!room}
            leftSection={<IconPhotoPlus size={14} />}
          >
            {label}
          </Button>
        )}
      </FileButton>
      {error && <Input.Error role="alert">{explain(error)}</Input.Error>}
    </Stack>
  );
}

export function LogoField({ name }: { name: string }) {
  const { value, set, error } = useField<string>(name);
  return (
    <Input.Wrapper label="Logo" labelElement="div" error={error}>
      <Group gap="xs" mt={4}>
        {value && (
          <Image src={pictureAddress(value)} alt="Your logo" h={44} w="auto" maw={160} fit="contain" />
        )}
        <UploadButton label={value ? 'Change logo' : 'Add a logo'} kind="logo" room={1} onUploaded={set} />
        {value && (
          <Button variant="default" size="xs" onClick={() => set(undefined)}>
            Remove logo
          </Button>
        )}
      </Group>
    </Input.Wrapper>
  );
}

type Pictures = NonNullable<Offering['pictures']>;

export function PicturesField() {
  const form = use(FormContext)!;
  const { value = [], set, error } = useField<Pictures>('pictures');
  /** The list may have changed while the picture was on its way. */
  function add(id: string) {
    const pictures = (form.getValues().pictures ?? []) as Pictures;
    if (!pictures.some((each) => each.id === id)) set([...pictures, { id }]);
  }
  return (
    <Input.Wrapper label="Pictures" labelElement="div" description="The first is the cover." error={error}>
      <Stack gap="xs" mt={6}>
        {value.map((picture, index) => (
          <Group key={picture.id} gap="sm" p="xs" wrap="nowrap" bg="var(--canvas)" bdrs="md">
            <Group flex={1} gap="sm" miw={0}>
              <Image src={pictureAddress(picture.id)} alt="" w={108} h={72} flex="none" radius="sm" />
              <TextField
                name={`pictures.${index}.alt`}
                label={`What picture ${index + 1} shows`}
                placeholder="For those who cannot see it"
                flex="1 1 12rem"
              />
            </Group>
            <Stack gap={2}>
              <ActionIcon
                variant="subtle"
                color="gray"
                aria-label={`Remove picture ${index + 1}`}
                onClick={() => set(value.length > 1 ? value.toSpliced(index, 1) : undefined)}
              >
                <IconTrash size={16} />
              </ActionIcon>
              {index > 0 && (
                <ActionIcon
                  variant="subtle"
                  color="gray"
                  aria-label={`Move picture ${index + 1} up`}
                  onClick={() => set(value.toSpliced(index - 1, 2, picture, value[index - 1]!))}
                >
                  <IconArrowUp size={16} />
                </ActionIcon>
              )}
            </Stack>
          </Group>
        ))}
        <UploadButton label="Add pictures" kind="photo" room={MAX_PICTURES - value.length} onUploaded={add} />
      </Stack>
    </Input.Wrapper>
  );
}
