import { Button, Group, TextInput } from '@mantine/core';
import { useState } from 'react';
import type { Booking } from '../api/types.js';
import { ActionButton, useAction } from '../ui/action.js';
import { setPromoCode } from './shop.js';

export function PromoCodeEntry({ booking }: { booking: Booking }) {
  const [typed, setTyped] = useState('');
  const { mutate, isPending } = useAction((code: string, api) => setPromoCode(api, booking, code));
  if (booking.promoCode) {
    return (
      <ActionButton
        w="fit-content"
        run={(api) => setPromoCode(api, booking, '')}
        done="The code was taken off"
      >
        Remove {booking.promoCode}
      </ActionButton>
    );
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        mutate(typed);
      }}
    >
      <Group gap="xs" align="flex-end">
        <TextInput
          label="Promo code"
          autoComplete="off"
          flex={1}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" variant="default" loading={isPending} disabled={!typed.trim()}>
          Apply
        </Button>
      </Group>
    </form>
  );
}
