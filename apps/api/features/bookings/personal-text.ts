/** Free text in a request may be about a person, so it is encrypted under their key before any rule sees it. */
import type { Vault } from '#libs/privacy/vault.js';

export interface PersonalText {
  readonly note?: string;
  readonly reason?: string;
  readonly agreedTotal?: { readonly reason?: string };
}

export const hasPersonalText = ({ note, reason, agreedTotal }: PersonalText) =>
  Boolean(note ?? reason ?? agreedTotal?.reason);

export async function encryptPersonalText<Input extends PersonalText>(
  vault: Vault,
  customerId: string,
  input: Input,
): Promise<Input> {
  const encrypt = async (text?: string) => text && vault.encrypt(customerId, text);
  const { note, reason, agreedTotal } = input;
  return {
    ...input,
    note: await encrypt(note),
    reason: await encrypt(reason),
    agreedTotal: agreedTotal && { ...agreedTotal, reason: await encrypt(agreedTotal.reason) },
  };
}

/** For a preview. The text changes no outcome, and encrypting it could store a new key. */
export const withoutPersonalText = <Input extends PersonalText>(input: Input): Input => ({
  ...input,
  note: undefined,
  reason: undefined,
  agreedTotal: input.agreedTotal && { ...input.agreedTotal, reason: undefined },
});
