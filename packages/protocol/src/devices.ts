import { z } from 'zod';

const secret = z.string().min(1).max(200);

export const deviceLinkSchema = z.object({
  code: z.string().describe('Good for one use. The page for people is /continue#<code>'),
  expiresIn: z.int().describe('In seconds'),
});
export type DeviceLink = z.infer<typeof deviceLinkSchema>;

export const deviceLinkRequestSchema = z.object({ code: secret });
export const deviceLinkOwnerSchema = z.object({ user: z.object({ id: z.string(), name: z.string() }) });

export const adoptionRequestSchema = z.object({ token: secret.describe("The guest's") });
export const adoptionSchema = z.object({
  moved: z.array(z.string()).describe("The matches that are now the account's"),
  left: z
    .array(z.string())
    .describe('The matches between the guest and the account, which stay with the guest'),
});
export type Adoption = z.infer<typeof adoptionSchema>;
