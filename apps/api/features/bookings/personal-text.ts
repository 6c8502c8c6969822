/** Free text in a request may be about a person, so it is encrypted under their key before any rule sees it. */
import type { Answering } from '#libs/domain/questions/answers.js';
import type { Vault } from '#libs/privacy/vault.js';

export interface PersonalText extends Answering {
  readonly note?: string;
  readonly reason?: string;
  readonly agreedTotal?: { readonly reason?: string };
}

export const hasPersonalText = ({ note, reason, agreedTotal, answers }: PersonalText) =>
  Boolean(note || reason || agreedTotal?.reason || answers);

export async function encryptPersonalText<Input extends PersonalText>(
  vault: Vault,
  customerId: string,
  input: Input,
): Promise<Input> {
  const encrypt = async (text?: string) => text && vault.encrypt(customerId, text);
  const { note, reason, agreedTotal } = input;
  return {
    ...input,
    // Answers have to be checked against their questions first, so the rules encrypt those.
    encrypt: input.answers && (await vault.encrypter(customerId)),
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
