import { z } from 'zod';
import { idSchema, nextOffsetSchema, offsetQuerySchema, seatSchema } from './matches.ts';
import { tallySchema } from './profiles.ts';

export const personSchema = seatSchema
  .extend({
    id: z.string(),
    presence: z.enum(['offline', 'online', 'playing']).describe('`offline` too for somebody who hides it'),
    watch: z.string().nullable().describe('The live match that they are playing, if it is public'),
    challengeable: z.boolean().describe('Whether they take a challenge from the caller'),
  })
  .meta({ id: 'Person' });
export type Person = z.infer<typeof personSchema>;

export const searchQuerySchema = offsetQuerySchema.extend({
  q: z
    .string()
    .max(200)
    .default('')
    .describe('The starts of words in a name, in any case, with or without accents'),
});

export const peopleSchema = z.object({ users: z.array(personSchema), next: nextOffsetSchema });
export type People = z.infer<typeof peopleSchema>;

export const onlineCountSchema = z.object({
  others: z.int().describe('Guests and accounts on the site, but for the caller and those who hide'),
});

export const onlineSchema = peopleSchema.extend(onlineCountSchema.shape);
export type Online = z.infer<typeof onlineSchema>;

export const friendsSchema = z.object({
  friends: z.array(personSchema),
  received: z.array(personSchema).describe("Those who wait for the caller's answer"),
  sent: z.array(personSchema),
  recent: z.array(personSchema).describe('Accounts that the caller has played lately, and who are not above'),
});
export type Friends = z.infer<typeof friendsSchema>;

export const friendshipSchema = z.object({ friendship: z.enum(['none', 'sent', 'received', 'friends']) });
export type Friendship = z.infer<typeof friendshipSchema>['friendship'];

export const relationSchema = friendshipSchema.extend({
  person: personSchema,
  reachable: z.boolean(),
  record: tallySchema.describe("The caller's results against them, rated or not"),
});
export type Relation = z.infer<typeof relationSchema>;

export const preferencesSchema = z.object({
  hidePresence: z.boolean(),
  friendsOnly: z.boolean().describe('Take challenges from friends only'),
  language: z
    .string()
    .regex(/^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}$/)
    .describe("For the link previews of the user's matches"),
});
export type Preferences = z.infer<typeof preferencesSchema>;

export const reachQuerySchema = z.object({
  users: z
    .string()
    .default('')
    .transform((ids) => ids.split(',').filter(Boolean))
    .pipe(z.array(idSchema).max(100))
    .describe('Up to 100 ids, with commas between'),
});

export const unreachableSchema = z.object({ unreachable: z.array(z.string()) });
