import { z } from 'zod';
import {
  confirmRequestSchema,
  deleteRequestSchema,
  deviceSchema,
  emptyResponseSchema,
  loginRequestSchema,
  loginSchema,
  passwordRequestSchema,
  recoverRequestSchema,
  recoveryCodeSchema,
  registerRequestSchema,
  registrationSchema,
} from '../accounts.ts';
import { sessionSchema } from '../users.ts';
import { CHANGES_LIMIT, type Contracts } from './contract.ts';

export const accountsContracts = {
  'POST /accounts': {
    summary: 'Register. A guest who calls it becomes that account',
    access: 'anyone',
    cookie: 'set',
    rateLimit: { name: 'registrations', points: 400, duration: 60, by: 'address' },
    outsiders: true,
    body: registerRequestSchema,
    status: 201,
    response: registrationSchema,
  },
  'POST /logins': {
    summary: 'Sign in',
    access: 'ignored',
    cookie: 'set',
    outsiders: true,
    body: loginRequestSchema,
    status: 201,
    response: loginSchema,
  },
  'POST /logins/restore': {
    summary: "Get the session that the browser's cookie names, if it has not ended",
    access: 'ignored',
    outsiders: true,
    idempotent: true,
    response: z.object({ session: sessionSchema.nullable() }),
  },
  'POST /recoveries': {
    summary: 'Set a new password with the recovery code or a reset code, and sign in',
    access: 'ignored',
    cookie: 'set',
    rateLimit: { name: 'recoveries', points: 20, duration: 60, by: 'address' },
    outsiders: true,
    body: recoverRequestSchema,
    status: 201,
    response: registrationSchema,
  },
  'DELETE /logins/current': {
    summary: 'Sign out here',
    access: 'user',
    cookie: 'clear',
    response: emptyResponseSchema,
  },
  'DELETE /logins': {
    summary: 'Sign out everywhere',
    access: 'user',
    cookie: 'clear',
    response: emptyResponseSchema,
  },
  'POST /me/password': {
    summary: 'Change the password, and sign out everywhere else',
    access: 'account',
    rateLimit: CHANGES_LIMIT,
    body: passwordRequestSchema,
    response: deviceSchema,
  },
  'POST /me/recovery-code': {
    summary: 'Replace the recovery code',
    access: 'account',
    rateLimit: CHANGES_LIMIT,
    body: confirmRequestSchema,
    response: recoveryCodeSchema,
  },
  'GET /me/data': {
    summary: 'All that is stored about the caller',
    access: 'user',
    rateLimit: { name: 'exports', points: 5, duration: 60, by: 'user' },
    response: z.looseObject({}),
  },
  'POST /me/deletion': {
    summary: 'Delete the caller for good. Their running matches are resigned',
    access: 'user',
    cookie: 'clear',
    body: deleteRequestSchema,
    response: emptyResponseSchema,
  },
} as const satisfies Contracts;
