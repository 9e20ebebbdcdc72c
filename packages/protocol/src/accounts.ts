import { z } from 'zod';
import {
  isReservedUsername,
  normalizeUsername,
  findUsernameViolation,
  type UsernameViolation,
} from './usernames.ts';
import { inviteSchema, sessionSchema } from './users.ts';
import { createUserTextSchema } from './text.ts';
import {
  MAX_NAME_LENGTH,
  MAX_PASSWORD_LENGTH,
  MAX_USERNAME_LENGTH,
  MIN_PASSWORD_LENGTH,
  MIN_USERNAME_LENGTH,
} from './constants.ts';

const USERNAME_ERRORS: Record<UsernameViolation, string> = {
  length: `must have ${MIN_USERNAME_LENGTH} to ${MAX_USERNAME_LENGTH} characters`,
  characters: "must begin with a letter or a digit, and hold only those, single spaces and . _ - '",
  scripts: 'must be written in one script',
  reserved: 'could be taken for a bot, a moderator or the site itself',
};

export const createUsernameSchema = (isBot: boolean): z.ZodString =>
  z
    .string()
    .overwrite(normalizeUsername)
    .superRefine((name, context) => {
      const violation = findUsernameViolation(name, isBot);
      if (violation) context.addIssue(USERNAME_ERRORS[violation]);
    })
    .describe(`It ${USERNAME_ERRORS.length}, and ${USERNAME_ERRORS.characters}`);

/** A password to verify. It has no minimum length, so a short one fails as wrong and not as malformed. */
const givenPassword = z.string().max(MAX_PASSWORD_LENGTH);

const newPassword = givenPassword
  .refine(
    (text) => [...text].length >= MIN_PASSWORD_LENGTH,
    `must have at least ${MIN_PASSWORD_LENGTH} characters`,
  )
  .describe(`At least ${MIN_PASSWORD_LENGTH} characters of any kind, and not a common password`);

const givenText = z.string().max(200);

export const registerRequestSchema = z
  .object({
    username: createUsernameSchema(true),
    password: newPassword,
    invite: inviteSchema,
    bot: z.boolean().default(false).describe('Makes a new bot account, whose name may contain "bot"'),
  })
  .refine(({ username, bot }) => bot || !isReservedUsername(username), {
    path: ['username'],
    message: USERNAME_ERRORS.reserved,
  });

const guestTokenSchema = givenText
  .optional()
  .describe('Merges this guest into the account, as `POST /me/adoptions` does');

export const loginRequestSchema = z.object({
  username: givenText,
  password: givenPassword,
  device: givenText.optional().describe('From an earlier sign-in. It gives this device guesses of its own'),
  guestToken: guestTokenSchema,
});
export type LoginRequest = z.infer<typeof loginRequestSchema>;

export const recoverRequestSchema = z.object({
  username: givenText,
  recoveryCode: givenText,
  password: newPassword,
  guestToken: guestTokenSchema,
});
export type RecoverRequest = z.infer<typeof recoverRequestSchema>;

export const passwordRequestSchema = z.object({ password: givenPassword, newPassword });
export const confirmRequestSchema = z.object({ password: givenPassword });
export const deleteRequestSchema = z.object({
  password: givenPassword.optional().describe('A guest has none'),
});

export const deviceSchema = z.object({ device: z.string() });
export const recoveryCodeSchema = z.object({
  recoveryCode: z.string().describe('Shown once, and good for one use'),
});

export const loginSchema = sessionSchema.extend(deviceSchema.shape);
export type Login = z.infer<typeof loginSchema>;

export const registrationSchema = loginSchema.extend(recoveryCodeSchema.shape);
export type Registration = z.infer<typeof registrationSchema>;

export const emptyResponseSchema = z.object({});

export const apiTokenSchema = z.object({ id: z.string(), label: z.string(), createdAt: z.iso.datetime() });
export type ApiToken = z.infer<typeof apiTokenSchema>;

export const apiTokenRequestSchema = confirmRequestSchema.extend({
  label: createUserTextSchema(MAX_NAME_LENGTH),
});
