import { matchSchema } from '../matches.ts';
import { ordersSchema, orderStatusSchema } from '../orders.ts';
import type { Contracts } from './contract.ts';

const ORDERS_LIMIT = { name: 'orders', points: 120, duration: 60, by: 'user' } as const;

export const ordersContracts = {
  'GET /matches/:id/orders': {
    summary: "Read the caller's standing orders, and why they were cancelled",
    access: 'user',
    visitors: true,
    response: orderStatusSchema,
  },
  'PUT /matches/:id/orders': {
    summary: "Replace the caller's standing orders. Orders for a Clash get 409 outside one",
    access: 'user',
    visitors: true,
    rateLimit: ORDERS_LIMIT,
    body: ordersSchema,
    response: matchSchema,
  },
  'DELETE /matches/:id/orders': {
    summary: "Remove the caller's standing orders, including a slow game's default of `forced`",
    access: 'user',
    visitors: true,
    rateLimit: ORDERS_LIMIT,
    response: matchSchema,
  },
} satisfies Contracts;
